"""The places where a game's moves can run, and how much work each of them takes on.

A move waits only for moves of its own lane. One that turns out to be too much for its lane is
given up there, and done again in the next.
"""

from collections.abc import Mapping
from math import inf

from msgspec import Struct

from houserules.engine.tables.table import SHELF
from houserules.game.files.stored_match import Stored
from houserules.game.play.match import WORK_LIMIT, Match

_STOCK_KEYS = {"version", "name", "description", "layout", "presets", "seed", "roll"}


class Weight(Struct, frozen=True):
    """What it takes to open a game, in counts, since a time would depend on who has met it before.

    `operations` list its legal moves, `landings` are those of its pieces' movement tables, and
    `characters` those of its rules. Chess has no operations, and some 8,000 landings.
    """

    operations: float
    landings: float
    characters: float


class Lane(Struct, frozen=True):
    """It takes games up to `weight`, whose commands average up to `seconds` of CPU time.

    A command is given up past the weight's operations, or past `squares` traced for new tables.
    """

    weight: Weight
    seconds: float
    squares: float

    def takes(self, weight: Weight, seconds: float = 0) -> bool:
        most = self.weight
        return (
            weight.operations <= most.operations
            and weight.landings <= most.landings
            and weight.characters <= most.characters
            and seconds <= self.seconds
        )


LOOP = Lane(Weight(1500, 30_000, 16_000), 0.008, 6000)
BRISK = Lane(Weight(12_000, 100_000, 100_000), 0.06, 150_000)
HEAVY = Lane(Weight(WORK_LIMIT, inf, inf), inf, inf)


class TooMuchTracing(BaseException):
    """Not an `Exception`, so that no rule is blamed for it. The finished tables stay cached."""


class TracingFor:
    """Inside it, new tables count against a lane's `squares`. Every move enters one."""

    def __init__(self, lane: Lane) -> None:
        self._left = lane.squares

    def __enter__(self) -> None:
        SHELF.on_tracing = self._count

    def __exit__(self, *fault: object) -> None:
        SHELF.on_tracing = None

    def _count(self, squares: int) -> None:
        self._left -= squares
        if self._left < 0:
            raise TooMuchTracing


def weight_of(match: Match, characters: float) -> Weight:
    return Weight(match.listing_work, match.landings(), characters)


def weight_after_move(match: Match, before: Weight) -> Weight:
    """For a game that forgot its past at `before`."""
    if match.listing_work == before.operations and not match.position.roles_changed():
        return before
    return weight_of(match, before.characters)


def is_standard(setup: Mapping[str, object], rules: Stored) -> bool:
    """Whether a game is only a registered layout and presets, and so cannot be made costly.

    `rules` are those in force and those that wait, as they are stored.
    """
    given = {key for key, value in setup.items() if value}
    is_stock = given <= _STOCK_KEYS and isinstance(setup.get("layout", "classic"), str)
    has_more = rules.get("rules") or rules.get("profile")
    return is_stock and not has_more and rules.get("pending", {}).keys() <= {"presets"}
