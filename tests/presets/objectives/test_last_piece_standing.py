import pytest

from houserules import Game
from tests.playing import board, ending, play


def test_taking_every_piece_wins():
    game = board("Ke1 Ra1 ka5", "last-piece-standing")
    assert game.play("Rxa5").lines == ("Pieces left: White 2, Black 0.",)
    assert ending(game) == ("white", "no-pieces")


def test_a_side_with_no_move_loses():
    game = board("Pa3 pa5", "last-piece-standing")
    game.play("a4")
    assert ending(game) == ("white", "no-moves")


@pytest.mark.parametrize(
    ("pieces", "result"),
    [("Ka1 kh8 ph5", ("black", "more-pieces")), ("Ka1 kh8", (None, "repetition"))],
)
def test_a_repetition_goes_to_the_side_with_more_pieces(pieces, result):
    game = board(pieces, "last-piece-standing")
    play(game, "Kb1 Kg8 Ka1 Kh8 " * 2)
    game.claim_draw()
    assert ending(game) == result


def test_so_does_the_clock():
    game = Game(fen="4k3/8/8/8/8/8/8/R3K3 w - - 149 90", presets=["last-piece-standing"])
    game.play("Ra2")
    assert ending(game) == ("white", "more-pieces")


def test_with_a_double_move_having_no_second_move_does_not_lose():
    game = board("Pa3 pa5 kh8", "last-piece-standing", "double-move")
    game.play("a4")
    assert game.result is None
    play(game, "Kg8 Kh8")
    assert ending(game) == ("black", "no-moves")
