"""Seeded random games of the fairy variants agree with Fairy-Stockfish."""

from random import Random

import pyffish
import pytest

from houserules import Game
from tests.playing import seeds

VARIANTS = {
    "berolina": ("classic", ["berolina-pawns"]),
    "coregal": ("classic", ["coregal"]),
    "knightmate": ("knightmate", ["knightmate-rules:knight_castles=true"]),
    "extinction": ("classic", ["extinction-chess:target=any"]),
    "capablanca": ("capablanca", []),
}
# In its Knightmate the royal knight is K, and the ordinary king is M.
KNIGHTMATE_LETTERS = str.maketrans("KkMm", "NnKk")
MAX_HALF_MOVES = 160
# pyffish sets its variant up anew for each call, so it is asked about every third position.
STRIDE = 3


def ours(variant, text):
    return text.translate(KNIGHTMATE_LETTERS) if variant == "knightmate" else text


def theirs(variant, move):
    return move.uci().replace("k", "m") if variant == "knightmate" else move.uci()


def chosen(moves, rng):
    rare = [move for move in moves if move.promotion or move.is_castling or move.is_en_passant]
    return rng.choice(rare if rare and rng.random() < 0.5 else moves)


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize("variant", VARIANTS)
def test_moves_positions_and_results_agree(variant, seed):
    layout, presets = VARIANTS[variant]
    game, played = Game(layout, presets=presets), []
    position = (variant, pyffish.start_fen(variant), played)
    rng = Random(f"{variant} {seed}")
    while game.result is None and len(played) < MAX_HALF_MOVES:
        moves = sorted(game.legal_moves(), key=str)
        if len(played) % STRIDE == seed % STRIDE or game.is_check():
            listed = sorted(ours(variant, move) for move in pyffish.legal_moves(*position))
            assert [move.uci() for move in moves] == listed, game.fen()
        move = chosen(moves, rng)
        played.append(theirs(variant, move))
        game.play(move)
    placement, turn, castling = pyffish.get_fen(*position).split()[:3]
    assert game.fen().split()[:3] == [ours(variant, placement), turn, castling]
    if game.result is None:
        assert pyffish.legal_moves(*position)
    elif game.result.reason in ("checkmate", "stalemate", "extinction"):
        assert not pyffish.legal_moves(*position), game.fen()
        value = pyffish.game_result(*position)
        sign = 0 if game.result.winner is None else 1 if game.result.winner == game.turn else -1
        last = game.move_log[-1]
        # Where a promotion by capture wipes out a type on each side, the mover wins here.
        if not (variant == "extinction" and last.promotion and last.victim):
            assert (value > 0) - (value < 0) == sign, game.fen()
