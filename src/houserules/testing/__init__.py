"""Helpers for testing a rule: small positions to play from, and a check by random games."""

from houserules.testing.boards import (
    clear_board,
    exists,
    game_with,
    hp_of,
    piece_at,
    place_piece,
    royals_of,
    type_of,
)
from houserules.testing.preset_check import check_preset

__all__ = [
    "check_preset",
    "clear_board",
    "exists",
    "game_with",
    "hp_of",
    "piece_at",
    "place_piece",
    "royals_of",
    "type_of",
]
