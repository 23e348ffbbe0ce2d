"""python-chess reads the PGN that we write, and we read its, in every variant that lichess has."""

import io
import random

import chess.pgn
import chess.variant
import pytest

from houserules import Game, read_pgn
from tests.playing import as_we_mark

VARIANTS = {
    "Standard": {},
    "Chess960": {"layout": "chess960"},
    "Antichess": {"presets": ["suicide-chess"]},
    "Atomic": {"presets": ["atomic"]},
    "Crazyhouse": {"presets": ["crazyhouse"]},
    "Horde": {"layout": "horde"},
    "King of the Hill": {"presets": ["king-of-the-hill"]},
    "Racing Kings": {"layout": "racing-kings", "presets": ["racing-kings"]},
    "Three-check": {"presets": ["three-check"]},
}
LENGTH = 120

each_variant = pytest.mark.parametrize("variant", VARIANTS)
each_seed = pytest.mark.parametrize("seed", range(4))


def wander(game, rng, half_moves):
    for _ in range(half_moves):
        if moves := game.legal_moves():
            game.play(rng.choice(sorted(moves, key=str)))
    return game


@each_variant
@each_seed
def test_python_chess_reads_our_pgn(variant, seed):
    rng = random.Random(seed)
    game = Game(**VARIANTS[variant], seed=rng.randrange(960))
    if seed % 2:
        game = Game(**VARIANTS[variant], fen=wander(game, rng, 9).fen())
    wander(game, rng, LENGTH)

    theirs = chess.pgn.read_game(io.StringIO(game.to_pgn()))
    assert not theirs.errors
    assert theirs.headers.get("Variant", "Standard") == variant
    board = theirs.board()
    assert [as_we_mark(board.san_and_push(move), board) for move in theirs.mainline_moves()] == [
        record.san for record in game.move_log
    ]
    assert board.fen() == game.fen()
    assert board.result() == theirs.headers["Result"]


@each_variant
@each_seed
def test_we_read_the_pgn_of_python_chess(variant, seed):
    rng = random.Random(seed)
    if variant == "Chess960":
        board = chess.Board.from_chess960_pos(rng.randrange(960))
    else:
        board = chess.variant.find_variant(variant)()
    while board.ply() < LENGTH and not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
        if seed % 2 and board.ply() == 9:
            board.clear_stack()
    theirs = chess.pgn.Game.from_board(board)

    (game,) = read_pgn(io.StringIO(str(theirs)))
    assert game.fen() == board.fen()
    assert len(game.move_log) == len(board.move_stack)
    assert game.to_pgn().split()[-1] == board.result()
