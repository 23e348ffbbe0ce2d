import pytest

from houserules import Game, HouserulesError
from tests.playing import board, ending, play


def test_the_first_promotion_wins():
    game = board("Pa7 ph2", "first-promotion-wins")
    assert game.play("a8=N").lines == ("White promotes first.",)
    assert ending(game) == ("white", "first-promotion")


def test_there_is_no_check_and_a_king_is_just_a_piece():
    game = board("Ke1 Pa2 ke8 re7", "first-promotion-wins")
    assert not game.is_check()
    play(game, "a4 Rxe1")
    assert game.result is None


def test_with_hit_points_a_pawn_that_only_wounds_has_not_promoted():
    game = board("Pb7 ra8 ph7", "first-promotion-wins", "piece-hp")
    assert "White promotes first." not in game.play("bxa8=Q").lines
    assert game.result is None


def test_it_conflicts_with_the_royalty_presets():
    with pytest.raises(HouserulesError, match="conflicts"):
        Game(presets=["first-promotion-wins", "coregal@black"])
