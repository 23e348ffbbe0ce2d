"""What a piece is worth, judged by its movement table alone. The weakest in chess is about 100."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from houserules.engine.board.geometry import Geometry
from houserules.engine.rules.role import Role
from houserules.engine.tables.table import MAX_CACHED, SHELF, Step, Table

# These are fitted so that the orthodox pieces come out near their usual values.
_EMPTY: Final = 0.72
_QUIET_SHARE: Final = 1 / 3
_PER_SQUARE: Final = 53.0
_PER_SQUARE_SQUARED: Final = 0.85
_COLOUR_BOUND: Final = 0.9
_HOPE_OF_PROMOTION: Final = 25
# Moves that a function makes are not in the table, so such a piece counts as a minor one at least.
_UNKNOWN: Final = 300


def worth_of(role: Role, geometry: Geometry) -> int:
    worth = _table_worth(role.table, geometry) + (_HOPE_OF_PROMOTION if role.promotes else 0)
    if role.own_generator is not None or (role.override_piece_moves and not role.resets_clock):
        return max(worth, _UNKNOWN)
    return worth


@lru_cache(maxsize=MAX_CACHED)
def mobilities(table: Table) -> list[float]:
    """By origin, how many squares a piece can expect to reach on a board in mid-game."""
    return [_mobility(first) for first in table.first]


def landings(table: Table, origin: int) -> list[int]:
    """The squares on which some board would let a move from `origin` end."""
    steps = _in_order(table.first[origin])
    return [step.square for step in steps if step.quiet is not None or step.capture is not None]


@lru_cache(maxsize=MAX_CACHED)
def _table_worth(table: Table, geometry: Geometry) -> int:
    mobility = sum(mobilities(table)) / max(1, geometry.is_hole.count(False))
    worth = _PER_SQUARE * mobility + _PER_SQUARE_SQUARED * mobility * mobility
    return int(worth * _COLOUR_BOUND if is_colour_bound(table, geometry) else worth)


def is_colour_bound(table: Table, geometry: Geometry) -> bool:
    files = geometry.files
    for origin, first in enumerate(table.first):
        for step in _in_order(first):
            distance = step.square // files + step.square % files - origin // files - origin % files
            if distance % 2 and (step.quiet is not None or step.capture is not None):
                return False
    return True


def _mobility(first: Step | None) -> float:
    """Passes the chance of getting there from step to step. A square counts once, by any route."""
    if first is None:
        return 0.0
    chances: dict[Step, float] = {first: 1.0}
    quiet: dict[int, float] = {}
    capture: dict[int, float] = {}
    for step in _in_order(first):
        chance = chances[step]
        if step.quiet is not None:
            quiet[step.square] = _either(quiet.get(step.square, 0.0), chance)
        if step.capture is not None:
            capture[step.square] = _either(capture.get(step.square, 0.0), chance)
        if step.if_empty is not None:
            chances[step.if_empty] = chances.get(step.if_empty, 0.0) + chance * _EMPTY
        if step.if_taken is not None:
            chances[step.if_taken] = chances.get(step.if_taken, 0.0) + chance * (1 - _EMPTY)
    return sum(quiet.values()) * _QUIET_SHARE + sum(capture.values()) * (1 - _QUIET_SHARE)


def _either(one: float, other: float) -> float:
    return one + other - one * other


def _in_order(first: Step | None) -> list[Step]:
    """The steps, each after all that lead to it."""
    if first is None:
        return []
    waiting: dict[Step, int] = {}
    unseen = [first]
    while unseen:
        for step in _successors(unseen.pop()):
            if step not in waiting:
                unseen.append(step)
            waiting[step] = waiting.get(step, 0) + 1
    ordered = [first]
    done = 0
    while done < len(ordered):
        for step in _successors(ordered[done]):
            waiting[step] -= 1
            if waiting[step] == 0:
                ordered.append(step)
        done += 1
    return ordered


def _successors(step: Step) -> list[Step]:
    return [onward for onward in (step.if_empty, step.if_taken) if onward is not None]


SHELF.also_empties(mobilities.cache_clear)
SHELF.also_empties(_table_worth.cache_clear)
