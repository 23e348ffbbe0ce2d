"""Frozen files with house rules open with the meaning that they were written with."""

import json
from pathlib import Path

import pytest

from houserules import Game, read_pgn
from houserules.game.files import snapshot
from houserules.game.files.opening import read_document

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVED = (FIXTURES / "saved_game_with_rules_v2.json").read_text()
MOVES = "e4 d5 @g8:freeze exd5 -- Nf3 Qxd5 @h6:plant -- @a3:plant @f3:freeze e5 @a3:plant".split()

pytestmark = pytest.mark.filterwarnings("error")


def test_the_setup():
    setup = read_document(FIXTURES / "setup_with_rules_v1.json").content
    game = Game.from_setup(setup)
    for move in "Nf3 e5 Nxe5 pass Nxf7 @f7:freeze a6 pass a5 Nxh8".split():
        game.play(move)
    assert game.result.winner == "white" and "Tally" in game.result.description
    assert game.fen().startswith("rnbqkbnN/1ppp1*pp/8/p3*3/8/5*2/PPPPPPPP/RNBQKB*R b")


def without_a_replay():
    """As a server opens it."""
    return Game._of(snapshot.load(json.loads(SAVED)))


@pytest.mark.parametrize(
    ("opened", "moves"),
    [
        (lambda: Game.from_json(SAVED), MOVES),
        (lambda: next(read_pgn(FIXTURES / "game_with_rules_v1.pgn")), MOVES),
        (without_a_replay, []),
    ],
    ids=["saved", "pgn", "facts"],
)
def test_the_game_goes_on(opened, moves):
    game = opened()
    assert [record.san for record in game.move_log] == moves
    assert game.fen() == "rnb1kbnr/ppp2ppp/8/3qp3/8/5N2/PPPP1PPP/RNBQKB*R w KQkq - 0 5"
    assert "Frost" in game.why_illegal("Nxe5")
    for move in ("freeze b8", "a4", "plant h6"):
        game.play(move)
    assert game.presets == [] and "Idle knights" in game.why_illegal("Nf6")
    for move in "Qxf3 @h6:plant".split():
        game.play(move)
    assert "used up" in game.why_illegal("freeze g8")
    for move in "a5 @h6:plant Qxf2".split():
        game.play(move)
    assert game.result.winner == "black" and "Tally" in game.result.description
