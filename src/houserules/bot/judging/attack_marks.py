"""Scratch space for judging one position: which kinds of piece attack each square."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from houserules.engine.board.geometry import WHITE

# A side's marks: one for each level of piece, weakest first, and one for a second attacker.
PAWN: Final = 1
LIGHT: Final = 2
HEAVY: Final = 4
GREAT: Final = 8
ROYAL: Final = 16
TWICE: Final = 64
# No two of these are neighbours, so Black's fit between White's.
_SAVED: Final = PAWN | ROYAL | TWICE


@final
class Cell:
    """One square. It is an object because compiled code changes an attribute faster than a list."""

    def __init__(self) -> None:
        self.white: i64 = 0
        self.black: i64 = 0
        # The bits of the attackers' movement tables, whichever side they are of. Only officers'.
        self.tables = 0

    def of(self, side: int) -> i64:
        return self.white if side == WHITE else self.black

    def mark(self, side: int, level: i64, table: int) -> None:
        self.tables |= table
        if side == WHITE:
            self.white |= level | TWICE if self.white else level
        else:
            self.black |= level | TWICE if self.black else level


def clear(cells: list[Cell]) -> None:
    for cell in cells:
        cell.white = cell.black = cell.tables = 0


def saved(cells: list[Cell]) -> bytes:
    """A byte for each cell, which may have been marked only by pawns and royal pieces."""
    return bytes([cell.white | cell.black << 1 for cell in cells])


def restore(cells: list[Cell], marks: bytes) -> None:
    for index, cell in enumerate(cells):
        mark: i64 = marks[index]
        cell.white, cell.black, cell.tables = mark & _SAVED, mark >> 1 & _SAVED, 0
