"""Scratch space for judging one position: which kinds of piece attack each square."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import WHITE

# A side's marks: one for each level of piece, weakest first, and one for a second attacker.
PAWN: Final = 1
LIGHT: Final = 2
HEAVY: Final = 4
GREAT: Final = 8
ROYAL: Final = 16
TWICE: Final = 32


@final
class Cell:
    """One square. It is an object because compiled code changes an attribute faster than a list."""

    def __init__(self) -> None:
        self.white = 0
        self.black = 0
        # The bits of the attackers' movement tables, whichever side they are of. Only officers'.
        self.tables = 0

    def of(self, side: int) -> int:
        return self.white if side == WHITE else self.black

    def mark(self, side: int, level: int, table: int) -> None:
        self.tables |= table
        if side == WHITE:
            self.white |= level | TWICE if self.white else level
        else:
            self.black |= level | TWICE if self.black else level


def clear(cells: list[Cell]) -> None:
    for cell in cells:
        cell.white = cell.black = cell.tables = 0


def saved(cells: list[Cell]) -> list[int]:
    """The marks, as numbers, which the garbage collector need not visit."""
    numbers = []
    for index, cell in enumerate(cells):
        if cell.white or cell.black:
            numbers.append(index << 12 | cell.white << 6 | cell.black)
    return numbers


def restore(cells: list[Cell], numbers: list[int]) -> None:
    for number in numbers:
        cell = cells[number >> 12]
        cell.white, cell.black = number >> 6 & 63, number & 63
