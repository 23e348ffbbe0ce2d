import pytest

from houserules import Game
from houserules.testing import royals_of
from tests.playing import board, ending, play, promotions

ANY = "extinction-chess:target=any"


def test_a_side_loses_with_its_last_pawn():
    game = board("Ke1 Ra1 Ph2 ke8 pa5 pa7", "extinction-chess")
    assert game.play("Rxa5").lines == ("Black is down to the last pawn.",)
    play(game, "Kd8 Rxa7")
    assert ending(game) == ("white", "extinction")


def test_promoting_ones_last_pawn_loses_unless_the_capture_wins():
    game = board("Ke1 Pb7 kh5 ph7 ra8", ANY)
    game.play("b8=Q")
    assert ending(game) == ("black", "extinction")
    game.undo()
    game.play("bxa8=Q")
    assert ending(game) == ("white", "extinction")


def test_only_the_types_that_a_side_had_when_it_came_on_count():
    game = board("Ke1 Pa7 Pb2 ke5 rh8", ANY)
    play(game, "a8=Q Rxa8")
    assert game.result is None


@pytest.mark.parametrize("target", ["any", "king"])
def test_with_any_or_king_there_is_no_check_and_pawns_may_become_kings(target):
    game = board("Ke1 Pa7 Pb2 kh5 re7", f"extinction-chess:target={target}")
    assert not game.is_check() and "king" in promotions(game)
    play(game, "b3 Rxe1")
    assert ending(game) == ("black", "extinction")


def test_with_another_target_checkmate_stands():
    game = Game(presets=["extinction-chess:target=knight"])
    play(game, "f3 e5 g4 Qh4")
    assert ending(game) == ("black", "checkmate")


def test_a_royalty_preset_brings_check_back():
    game = Game(presets=[ANY, "coregal@white"])
    assert (royals_of(game, "white"), royals_of(game, "black")) == (["d1", "e1"], [])


def test_the_last_queen_dies_out_when_she_splits():
    game = board("Ke1 Qd1 kh8 nd5", "extinction-chess:target=queen", "queen-splits")
    game.play("Qxd5")
    assert ending(game) == ("black", "extinction")
