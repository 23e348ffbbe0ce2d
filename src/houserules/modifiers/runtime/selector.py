"""A block's target, ready to run."""

from __future__ import annotations

from typing import Final, final

from houserules.ext.term import PiecesTerm, SquaresTerm
from houserules.modifiers.targets import Target, term_of
from houserules.modifiers.terms.first_targets import OnSquares, Related


@final
class Selector:
    def __init__(self, target: Target) -> None:
        self.term: Final[PiecesTerm] = term_of(target)
        self.is_self: Final = isinstance(target, str) and target == "self"
        self.finds_allies: Final = isinstance(target, Related) and target.relation == "ally"
        # The squares by which it picks its pieces, for a block that acts on the empty ones too.
        self.squares: Final[SquaresTerm | None] = (
            target.listed if isinstance(target, OnSquares) else None
        )
