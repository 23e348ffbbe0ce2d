"""Seeded random games of the lichess variants agree with python-chess at every half-move."""

from random import Random

import chess
import chess.variant
import pytest

from houserules import Game
from tests.playing import as_we_mark, seeds

VARIANTS = {
    "horde": ("horde", []),
    "antichess": ("classic", ["suicide-chess"]),
    "atomic": ("classic", ["atomic"]),
    "kingofthehill": ("classic", ["king-of-the-hill"]),
    "3check": ("classic", ["three-check"]),
    "racingkings": ("racing-kings", ["racing-kings"]),
    "crazyhouse": ("classic", ["crazyhouse"]),
}
MAX_HALF_MOVES = 250


def outcome_of(board):
    outcome = board.outcome()
    if outcome is None:
        return None
    # Antichess plays on with bishops that can never meet, until the clock draws.
    if board.uci_variant == "antichess" and board.is_insufficient_material():
        if not (board.is_variant_end() or board.is_stalemate()):
            return "dead position"
    return "draw" if outcome.winner is None else chess.COLOR_NAMES[outcome.winner]


def chosen(board, moves, rng):
    """Any move, but the rare kinds more often than chance would have them."""
    rare = [m for m in moves if m.promotion or board.is_castling(m) or board.is_en_passant(m)]
    return rng.choice(rare if rare and rng.random() < 0.5 else moves)


@pytest.mark.parametrize("seed", seeds(4))
@pytest.mark.parametrize("variant", VARIANTS)
def test_moves_results_fen_and_san_agree(variant, seed):
    layout, presets = VARIANTS[variant]
    game, board = Game(layout, presets=presets), chess.variant.find_variant(variant)()
    rng = Random(f"{variant} {seed}")
    for _ in range(MAX_HALF_MOVES):
        fen, outcome = board.fen(), outcome_of(board)
        assert game.fen() == fen
        if outcome == "dead position":
            break
        assert (game.result and (game.result.winner or "draw")) == outcome, fen
        if outcome is not None:
            break
        moves = sorted(board.legal_moves, key=chess.Move.uci)
        assert sorted(map(str, game.legal_moves())) == [move.uci() for move in moves], fen
        assert game.is_check() == board.is_check(), fen
        move = chosen(board, moves, rng)
        san = board.san_and_push(move)
        record = game.play(san)
        assert (record.uci, record.san) == (move.uci(), as_we_mark(san, board)), fen
    # The winner of an atomic game may be left in check, which no setup can show.
    if game.result is None or game.result.reason != "royal-loss":
        assert Game(layout, fen=game.fen(), presets=presets).fen() == game.fen()
