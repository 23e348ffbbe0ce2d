import pytest

from houserules import Game, HouserulesError
from houserules.testing import type_of
from tests.playing import board, squares, targets


def test_a_diagonal_reflects_at_all_edges_at_most_twice():
    game = board("Ka1 Be4 Pd5 Pd3 Pf3 kb6", "bouncing-pieces-2")
    assert targets(game, "e4") == squares("f5 g6 h7 g8 f7 e6")
    assert game.play("Be6").lines == ("The bishop bounces off the edge.",)
    game = board("Kh1 Bb1 Pa2 kb6", "bouncing-pieces-2")
    assert targets(game, "b1") == squares("c2 d3 e4 f5 g6 h7 g8 f7 e6 d5 c4 b3")


def test_a_third_edge_ends_the_line():
    game = board("Kh1 Bd2 Pc1 Pe1 Pc3 ka8", "bouncing-pieces-2")
    assert targets(game, "d2") == squares("e3 f4 g5 h6 g7 f8 e7 d6 c5 b4 a3")


def test_a_corner_ends_the_line():
    assert targets(board("Kh1 Ba1 ka8", "bouncing-pieces-2"), "a1") == squares(
        "b2 c3 d4 e5 f6 g7 h8"
    )


def test_a_bounced_capture_splits_the_queen():
    game = board("Ka1 Qe4 kb7 Pd5 nf7", "bouncing-pieces-2", "queen-splits")
    game.play("Qxf7")
    assert (type_of(game, "f7"), type_of(game, "f8")) == ("rook", "bishop")


def test_it_conflicts_with_the_other_bouncing():
    with pytest.raises(HouserulesError, match="conflicts"):
        Game(presets=["bouncing-pieces", "bouncing-pieces-2"])
