"""Scratch space for judging one position: what each side attacks, and where its pawns stand."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import Geometry
from houserules.engine.state.piece import Piece


@final
class Bits:
    """A number that compiled code can change in place, as it cannot one in a list."""

    def __init__(self) -> None:
        self.bits = 0


@final
class Camp:
    """One side's."""

    def __init__(self, side: int, geometry: Geometry) -> None:
        self.side: Final = side
        # By square, the marks of the pieces that attack it: see `Appraisal.mark`.
        self.attacks: Final = [Bits() for _ in range(geometry.size)]
        # By file, with a spare at each edge, a bit for each rank that has a pawn.
        self.pawns: Final = [Bits() for _ in range(geometry.files + 2)]
        self.royal: Piece | None = None
        # The bits of its pieces' tables, royal ones aside, and how many of those are not pawns.
        self.tables = 0
        self.officers = 0
        # What its pieces bring to bear on the squares round the enemy's royal piece.
        self.menace = 0.0

    def clear(self) -> None:
        for square in self.attacks:
            square.bits = 0
        for file in self.pawns:
            file.bits = 0
        self.tables = self.officers = 0
        self.menace = 0.0
