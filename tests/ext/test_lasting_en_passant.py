"""En passant as in Marseillais chess."""

import pytest

from houserules import Game
from houserules.engine.state_key import state_key
from houserules.game.game import match_of
from houserules.testing import check_preset
from tests.playing import board, play, squares, standing
from tests.sandbox import rule

PIECES = "Ke1 Pb2 Pg2 ke8 pa4 ph4"


@pytest.fixture
def lasting():
    return rule(keeps_en_passant_open=lambda self, ctx: True)


def passing(game):
    return {move.to_square for move in game.legal_moves() if move.is_en_passant}


@pytest.mark.parametrize(
    ("moves", "open_squares"),
    [
        ("b4 Kd1", "b3"),
        ("b4 g4", "b3 g3"),
        ("b4 b5", ""),
        ("b4 g4 axb3", "g3"),
        ("b4 g4 Kd8", ""),
        ("b4 Kd1 Kd8 Ke8 Ke1 Kd1", ""),
    ],
)
def test_each_step_of_a_turn_is_open_until_the_answer_does_something_else(
    lasting, moves, open_squares
):
    game = board(PIECES, "double-move", lasting)
    play(game, moves)
    assert passing(game) == passing(game.copy()) == squares(open_squares)


def test_both_pawns_can_be_taken(lasting):
    game = board(PIECES, "double-move", lasting)
    play(game, "b4 g4 hxg3 axb3")
    assert standing(game) == {"Ke1", "ke8", "pb3", "pg3"}


def test_a_step_that_the_answer_left_open_closes_with_that_turn(lasting):
    game = board(PIECES, "double-move@white", lasting)
    play(game, "b4 g4 axb3 Kd1 Ke1")
    assert passing(game) == set()


def test_it_goes_by_the_side_that_stepped(lasting):
    game = board(PIECES, "double-move", f"{lasting}@black")
    play(game, "b4 g4")
    assert passing(game) == {"g3"}


def test_a_piece_on_the_skipped_square_is_taken_instead(lasting):
    game = board(f"{PIECES} Nc1", "double-move", lasting)
    play(game, "b4 Nb3 axb3")
    assert "Pb4" in standing(game)


@pytest.mark.parametrize(
    ("pieces", "others", "moves", "field"),
    [
        (PIECES, [], "g4 b4", "b3g3"),
        ("Ke1 Pa2 Pg2 ke8 pb4 pf4", ["berolina-pawns"], "a2c4 g2e4", "b3c4f3e4"),
    ],
)
def test_the_fen_names_every_open_step(lasting, pieces, others, moves, field):
    game = board(pieces, "double-move", lasting, *others)
    play(game, moves)
    again = Game(fen=game.fen(), presets=game.presets)
    assert game.fen().split()[3] == field and again.fen() == game.fen()
    assert len(passing(again)) == 2


def test_the_state_key_tells_which_steps_are_open(lasting):
    def key(field):
        fen = f"4k3/8/8/8/pP4Pp/8/8/4K3 b - {field}"
        match = match_of(Game(fen=fen, presets=["double-move", lasting]))
        return state_key(match.position, match.moves)

    assert key("b3g3") == key("g3b3")
    assert len({key(field) for field in ("-", "b3", "g3", "b3g3")}) == 4


def test_it_keeps_the_engines_promises(lasting):
    setup = {"fen": "k3/pppp/4/1P1P/p1p1/4/PPPP/K3 w"}
    check_preset(lasting, presets=["double-move"], setup=setup, games=3, half_moves=12)
