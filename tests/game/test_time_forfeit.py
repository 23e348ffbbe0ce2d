import json
import random

import chess
import pytest

from houserules import Game
from houserules.ext import parse_betza
from tests.modifiers.kit import block
from tests.playing import board, ending
from tests.sandbox import rule, sandbox  # noqa: F401

LONE_KING = "Ke1 kh8 qa7"
DRAW, WIN = (None, "timeout"), ("white", "timeout")


def black_flags(game):
    game.forfeit("black")
    return ending(game)


@pytest.mark.parametrize(
    "presets",
    [
        [],
        ["atomic"],
        ["three-check"],
        ["wrap-board", "short-sliders"],
        ["double-move", "explosive-rook", "knight-immunity", "queen-splits"],
        ["atomic", "rook-warp"],
    ],
)
def test_a_lone_king_does_not_win_on_time(presets):
    assert black_flags(board(LONE_KING, *presets)) == DRAW


@pytest.mark.parametrize(
    "presets",
    [
        ["king-of-the-hill"],
        ["atomic", "king-of-the-hill"],
        ["piece-hp"],
        ["crazyhouse"],
        ["suicide-chess"],
        ["monster-rules"],
        ["capture-to-win"],
    ],
)
def test_a_lone_king_wins_on_time_where_it_could_have_won(presets):
    assert black_flags(board(LONE_KING, *presets)) == WIN


def test_a_lone_king_wins_on_time_against_a_side_with_no_king():
    assert black_flags(board("Ke1 qa7")) == WIN


@pytest.mark.usefixtures("sandbox")
@pytest.mark.parametrize(("scope", "result"), [("white", WIN), ("black", DRAW), ("both", DRAW)])
def test_a_king_that_outreaches_the_other_could_mate(scope, result):
    def modify_movement(self, ctx):
        ctx.lines += parse_betza("N")

    mounted = rule(modify_movement=modify_movement)
    assert black_flags(board(LONE_KING, f"{mounted}@{scope}")) == result


def test_a_profile_lets_a_lone_king_win_only_by_its_blocks():
    def profile(entry):
        wins = {"name": "Wins", "primitives": [block("on-capture", block("win-game"))]}
        return {"name": "Mine", "perType": [entry], "customModifiers": [wins]}

    longer = {"kind": "range-bonus", "pieceType": "queen", "value": -2}
    winning = {"kind": "custom", "pieceType": "king", "value": "wins"}
    assert black_flags(board(LONE_KING, profile=profile(longer))) == DRAW
    assert black_flags(board(LONE_KING, profile=profile(winning))) == WIN


def test_in_chess_the_verdict_is_that_of_python_chess():
    rng, verdicts = random.Random(0), set()
    for _ in range(400):
        theirs = chess.Board("K7/8/8/8/8/8/8/7k w - - 0 1")
        for square in rng.sample(range(8, 56), rng.randint(1, 4)):
            theirs.set_piece_at(square, chess.Piece.from_symbol(rng.choice("NNBBBRPnbbrqp")))
        if theirs.is_valid() and not theirs.is_game_over():
            expected = DRAW if theirs.has_insufficient_material(chess.WHITE) else WIN
            assert black_flags(Game(fen=theirs.fen())) == expected, theirs.fen()
            verdicts.add(expected)
    assert verdicts == {DRAW, WIN}


def test_a_draw_on_time_is_saved_as_one():
    game = board(LONE_KING)
    game.forfeit("black")
    assert str(game.result) == "Draw: Black ran out of time, and White cannot win."
    assert Game.from_json(game.to_json()).result == game.result


@pytest.mark.filterwarnings("error")
def test_a_game_that_was_saved_as_won_on_time_stays_won():
    saved = json.loads(board(LONE_KING).to_json())
    saved["actions"] = [{"type": "forfeit", "color": "black"}]
    saved["facts"]["actions"] = 1
    saved["facts"]["result"] = {"winner": "white", "reason": "timeout", "description": ""}
    assert ending(Game.from_json(json.dumps(saved))) == WIN
