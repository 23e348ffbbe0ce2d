"""Seeded random games, compared with python-chess after every half-move."""

import random

import chess
import pytest

from houserules import Game

REASONS = {
    chess.Termination.CHECKMATE: "checkmate",
    chess.Termination.STALEMATE: "stalemate",
    chess.Termination.INSUFFICIENT_MATERIAL: "insufficient-material",
    chess.Termination.SEVENTYFIVE_MOVES: "move-clock",
    chess.Termination.FIVEFOLD_REPETITION: "repetition",
}
WINNERS = {chess.WHITE: "white", chess.BLACK: "black", None: None}


def play_side_by_side(game, board, rng):
    while (outcome := board.outcome()) is None:
        assert game.result is None
        assert sorted(m.uci() for m in game.legal_moves()) == sorted(map(str, board.legal_moves))
        assert game.fen() == board.fen()
        assert game.is_check() == board.is_check()
        assert game.can_claim_draw() == (board.is_repetition(3) or board.is_fifty_moves())
        moves = list(board.legal_moves)
        rare = [m for m in moves if board.is_castling(m) or board.is_en_passant(m)]
        move = rng.choice(rare if rare and rng.random() < 0.5 else moves)
        san = board.san(move)
        assert game.play(rng.choice([san, move.uci()])).san == san
        board.push(move)
    assert game.legal_moves() == []
    assert game.result.winner == WINNERS[outcome.winner]
    # python-chess looks at the material before it looks for stalemate.
    assert game.result.reason == (
        "stalemate" if board.is_stalemate() else REASONS[outcome.termination]
    )


@pytest.mark.parametrize("seed", range(8))
def test_chess(seed):
    play_side_by_side(Game(), chess.Board(), random.Random(seed))


@pytest.mark.parametrize("seed", range(8))
def test_chess960(seed):
    rng = random.Random(seed)
    number = rng.randrange(960)
    play_side_by_side(Game("chess960", seed=number), chess.Board.from_chess960_pos(number), rng)


def test_every_chess960_start_has_its_scharnagl_number():
    for number in range(960):
        assert Game("chess960", seed=number).fen() == chess.Board.from_chess960_pos(number).fen()
