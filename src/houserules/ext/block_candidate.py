"""What a block is told when it is asked whether it could ever act.

All of it errs one way: what cannot be ruled out counts as possible. A block that is said to be
idle is left out of the words that the opponent reads, so that must never be said wrongly.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from houserules.engine.board.geometry import side_of
from houserules.engine.board.zones import Zones
from houserules.engine.rules.movement import Movement
from houserules.ext.block_trait import Bearer


@dataclass(frozen=True)
class Outlook:
    """What holds throughout one game."""

    squares: frozenset[str]
    """Those on which a piece can stand."""
    royal_types: frozenset[str]
    """The types that are royal, or can come to be, for both sides."""
    filled: frozenset[str]
    """The attributes to which something can give a value."""
    tested: frozenset[str]
    """The attributes that some condition reads."""
    weighs_blows: bool
    """Whether the size of a blow matters to some piece, as with hit points or a shield."""
    has_teleports: bool
    """Whether a piece can change squares other than by its own move."""
    slides_are_full: bool
    """Whether, under the presets alone, every slide reaches across the board."""
    has_one_shaper: bool
    """Whether at most one block or entry changes how pieces move."""
    only_entries_shape: bool
    """Whether no block, and no preset's modifier, changes how pieces move."""
    has_double_steps: bool
    zones: Zones
    replaces_moves: bool = False
    """Whether a block can take a piece's own lines away and give it others."""

    def zone(self, name: str, color: str) -> tuple[str, ...]:
        return self.zones.squares(name, side_of(color))


@dataclass(frozen=True, kw_only=True)
class Candidate(Bearer):
    """A piece that a block could come to act on, at the moment when it would."""

    game: Outlook
    native: Movement
    """How it moves under the presets alone."""
    may_castle: bool
    state: Literal["alive", "dying", "gone"] = "alive"
    """A dying piece still holds its square. An empty square stands as a piece that is gone."""
    has_stayed: bool = False
    """Whether it has made no move in this half-move."""
    full_health: float | None = None
    """Its hit points, where it is known to be unhurt."""
    roles: Mapping[str, tuple["Candidate", ...]] = field(default_factory=dict)
    """For a condition: who the attacker and the defender could be."""
