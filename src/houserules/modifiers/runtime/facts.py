"""The hidden attributes in which pieces carry their modifiers.

None holds a piece's id, so positions that play alike hash alike.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from houserules.ext import Event, Piece

T = TypeVar("T")

Earned = tuple[tuple[str, str, float], ...]
"""(modifier id, attribute, amount). The shares are kept apart so that a swap can take one away."""

Grants = tuple[tuple[int, int | None], ...]
"""(ability, how many of the piece's turns are still to start, or None for good)."""

Auras = tuple[tuple[int, str, float], ...]
"""(ability, attribute, amount)."""

Given = tuple[tuple[str, str, Hashable], ...]
"""(preset id, kind id, value)."""

Surroundings = tuple[tuple[int, ...], Auras, Given]
"""What a piece has in this position only. First, the abilities that gates and targets lend it."""


@dataclass(frozen=True)
class Fact(Generic[T]):
    name: str
    default: T

    def of(self, piece: Piece) -> T:
        # Only `set` writes under this name, and it takes a T.
        return cast(T, piece.get(self.name)) or self.default

    def set(self, ctx: Event, piece: Piece, value: T) -> bool:
        """Whether that changed it."""
        if self.of(piece) == value:
            return False
        ctx.set(piece, self.name, None if value == self.default else value)
        return True

    def clear(self, ctx: Event, piece: Piece) -> None:
        self.set(ctx, piece, self.default)


# What a piece has come by.
SLOT = Fact("_Slot", 0)  # The number of its list of per-instance entries.
SEEDED: Fact[tuple[str, ...]] = Fact("_Seeded", ())  # Modifiers whose top-level blocks have run.
EARNED: Fact[Earned] = Fact("_Earned", ())
GRANTS: Fact[Grants] = Fact("_Grants", ())
SURROUNDINGS: Fact[Surroundings] = Fact("_Surroundings", ((), (), ()))

# What follows from those.
HELD: Fact[tuple[int, ...]] = Fact("_Held", ())  # Its abilities, in the order in which they act.
PROJECTS = Fact("_Projects", False)  # Whether it has a gate, an aura or a targeted block.

# The checks announced so far. An attacked royal piece has a number, which its attackers carry.
CHECKED = Fact("_Checked", 0)
CHECKS: Fact[tuple[int, ...]] = Fact("_Checks", ())
