"""What the search has learnt about the states that it has met."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.search.scores import PROVEN
from houserules.engine.board.move import Move

AT_LEAST: Final = 1
AT_MOST: Final = 2
EXACTLY: Final = AT_LEAST | AT_MOST
NO_MOVE: Final = 0
DEFAULT_MEGABYTES: Final = 160

# Two integers and their place in the dict, at the moment when that is copied to a larger one.
_ENTRY_BYTES: Final = 160
_SCORE_OFFSET: Final = 1 << 21


def code_of(move: Move) -> int:
    """A number that finds the move again in another list. A rare clash only spoils the order."""
    choice = move.drop or move.promotion or move.gate
    letter = 0 if choice is None else (ord(choice[0]) + len(choice) * 32) & 255
    if move.gate is not None and move.gate_index != move.origin:
        letter ^= 16  # Castling has a second gate, the partner's square.
    return letter << 16 | (move.origin + 2) << 8 | move.target + 1


def has_code(move: Move, code: int) -> bool:
    return code & 255 == move.target + 1 and code_of(move) == code


@final
class Transpositions:
    """An entry is one number, which the garbage collector need not visit. 0 means none."""

    def __init__(self, megabytes: int) -> None:
        self._capacity: Final = (megabytes << 20) // _ENTRY_BYTES
        self._entries: Final[dict[int, int]] = {}

    def find(self, key: int) -> int:
        return self._entries.get(key, 0)

    def store(self, key: int, depth: int, bound: int, score: int, ply: int, move: int) -> None:
        if len(self._entries) >= self._capacity:
            self._entries.clear()
        stored = _shifted(score, ply) + _SCORE_OFFSET
        self._entries[key] = stored << 34 | move << 10 | depth << 2 | bound


def settles(entry: int, alpha: int, beta: int, ply: int) -> bool:
    """Whether its score answers a search between these bounds."""
    score, bound = score_in(entry, ply), entry & EXACTLY
    if bound == AT_LEAST:
        return score >= beta
    return bound == EXACTLY or score <= alpha


def depth_in(entry: int) -> int:
    return entry >> 2 & 255


def move_in(entry: int) -> int:
    return entry >> 10 & 0xFFFFFF


def score_in(entry: int, ply: int) -> int:
    return _shifted((entry >> 34) - _SCORE_OFFSET, -ply)


def _shifted(score: int, ply: int) -> int:
    """A forced win is stored as its distance from the state, not from the root."""
    if score >= PROVEN:
        return score + ply
    return score - ply if score <= -PROVEN else score
