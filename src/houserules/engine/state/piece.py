"""A piece in play."""

from __future__ import annotations

from typing import Final, cast, final

from houserules.engine.board.geometry import OWNERS
from houserules.engine.board.move import NOWHERE, Move
from houserules.engine.rules.role import Role
from houserules.notation.squares import Color


@final
class Piece:
    """A piece. Hooks read `id`, `type`, `color`, `square`, `home`, `moved`, `alive`, `died`,
    `is_a`, `get`, `number` and `attributes`, none of which they can write: they change a piece
    through their context. The rest is the engine's.

    A dead piece is no part of the game any more, but a hook that holds it can still read it.
    """

    def __init__(self, piece_id: int, role: Role, side: int, index: int, names: list[str]) -> None:
        self.id: Final = piece_id
        self.side = side
        # Rules meet a neutral piece only where they ask for one, or where one has been moved.
        self.color = cast(Color, OWNERS[side])
        self.role = role
        self.index = index
        self.has_moved = False
        self.is_on_board = False
        self.is_doomed = False
        # Where it began the game; NOWHERE for a piece that was spawned later.
        self.home_index = NOWHERE
        self.facts: Final[dict[str, object]] = {}
        self.names: Final = names
        # Caches: its place in its army, the hash of `facts` and of those that are not derived
        # (or -1), and see `royalty.royals`.
        self.slot = 0
        self.facts_key = 0
        self.source_key = 0
        self.counted_royal = False
        # Its share of `state_key`, and a sum of all that the share was worked out from.
        self.share = 0
        self.share_of = -1

    @property
    def type(self) -> str:
        return self.role.type

    @property
    def square(self) -> str:
        return self.names[self.index]

    @property
    def home(self) -> str | None:
        """The square on which it began the game, unless it was spawned later."""
        return None if self.home_index == NOWHERE else self.names[self.home_index]

    @property
    def moved(self) -> bool:
        return self.has_moved

    @property
    def alive(self) -> bool:
        return self.is_on_board

    @property
    def died(self) -> bool:
        """True from its `on_before_death` hooks on, when nothing saves or changes it any more."""
        return self.is_doomed

    def is_a(self, piece_type: str) -> bool:
        """Whether rules for this type apply: it is one, or counts as one."""
        return piece_type == self.role.type or piece_type in self.role.counts_as

    def get(self, attribute: str) -> object:
        """The attribute's value, or None where it is unset."""
        return self.facts.get(attribute)

    def number(self, attribute: str) -> float:
        """The attribute as a number, or 0 where it is unset."""
        value = self.facts.get(attribute)
        if isinstance(value, int):
            return float(value)
        return value if isinstance(value, float) else 0.0

    def attributes(self) -> dict[str, object]:
        """A copy of all its attributes."""
        return dict(self.facts)

    def _join(self, side: int, role: Role) -> None:
        self.side, self.color, self.role = side, cast(Color, OWNERS[side]), role

    def __repr__(self) -> str:
        return f"<{self.color} {self.type} on {self.square}>"


@final
class CastlingRight:
    """A piece that may be castled with, and for each type the piece that would hold the right.

    Which type counts is up to the rules of the moment. A right lasts while both have not moved.
    """

    def __init__(self, partner: Piece, holders: dict[str, Piece]) -> None:
        self.partner: Final = partner
        self.holders: Final = holders


@final
class Stepper:
    """A piece that this step has left open to en passant, and the last before it that still is."""

    def __init__(self, piece: Piece, step: Move, earlier: Stepper | None) -> None:
        self.piece: Final = piece
        self.side: Final = piece.side
        self.step: Final = step
        self.earlier: Final = earlier
