"""What a side in fog remembers: which enemy pieces it believes are left, and where it saw them.

It follows from that side's views alone. It is kept with the game's facts, so that a game which is
opened from a snapshot has it too.
"""

from typing import NamedTuple

from houserules.engine.board.geometry import BLACK, WHITE
from houserules.engine.moves import sight
from houserules.engine.rules.role import Role
from houserules.engine.state.position import Position
from houserules.engine.values import UNHASHED
from houserules.formats.setup import Setup
from houserules.notation.squares import COLORS

NAMES = [f"_memory.{UNHASHED}{color}" for color in COLORS]
LONG_AGO = 40


class Sighting(NamedTuple):
    type: str
    square: int
    age: int = 0
    """The half-moves that the enemy has played since, up to `LONG_AGO`."""
    has_left: bool = False
    """Whether its square has been seen without it."""


def in_sight(position: Position, side: int) -> frozenset[int] | None:
    """The squares that a side in fog sees, by index."""
    squares = sight.squares(position, side)
    return None if squares is None else frozenset(map(position.geometry.index, squares))


def recalled(setup: Setup, position: Position, side: int) -> list[Sighting]:
    """The enemy's pieces as `side` believes them to be, those in sight among them."""
    stored = position.state.get(NAMES[side])
    if isinstance(stored, tuple):
        return [Sighting(*each) for each in stored]
    expected = expected_by(setup, position, side) if _may_be_in_fog(position, side) else []
    return revised(position, side, expected, in_sight(position, side))


def aged(memory: list[Sighting]) -> list[Sighting]:
    """The memory, once the enemy has played one more half-move."""
    return [each._replace(age=min(each.age + 1, LONG_AGO)) for each in memory]


class Recollection:
    """Built before a real action, so that a side which fog falls on remembers what it saw."""

    def __init__(self, setup: Setup, position: Position) -> None:
        self._position = position
        self._before = [recalled(setup, position, side) for side in (WHITE, BLACK)]

    def update(self, mover: int | None) -> None:
        """Writes in the action's frame. `mover` is None for an action that is no move."""
        position = self._position
        for side, before in enumerate(self._before):
            if _may_be_in_fog(position, side):
                if mover == 1 - side:
                    before = aged(before)
                after = revised(position, side, before, in_sight(position, side))
                position.set_fact(None, NAMES[side], tuple(map(tuple, after)))
            elif NAMES[side] in position.state:
                position.set_fact(None, NAMES[side], None)


def _may_be_in_fog(position: Position, side: int) -> bool:
    return bool(position.rules.sides[side].hides_board)


def expected_by(setup: Setup, position: Position, side: int) -> list[Sighting]:
    """The layout's army. A FEN may hold what the side never saw, so there it expects its own."""
    geometry, age = position.geometry, min(setup.start.move_number - 1, LONG_AGO)
    armies: list[list[Sighting]] = [[], []]
    for square, letter in setup.start.letters.items():
        kind = setup.types[letter.lower()]
        if not position.rules.species(kind).traits.neutral:
            armies[letter.islower()].append(Sighting(kind, geometry.index(square), age))
    if setup.fen is None:
        return armies[1 - side]
    files, last = geometry.files, geometry.ranks - 1
    mirrored = [
        each._replace(square=geometry.at(each.square % files, last - each.square // files))
        for each in armies[side]
    ]
    home = geometry.at(files // 2, last if side == WHITE else 0)
    royal = {each.type for each in armies[1 - side] if _role(position, side, each).is_royal}
    lacking = royal - {each.type for each in mirrored}
    return mirrored + [Sighting(kind, home, age) for kind in sorted(lacking)]


def revised(
    position: Position, side: int, memory: list[Sighting], squares: frozenset[int] | None
) -> list[Sighting]:
    """The memory, made to agree with the squares that the side sees now. None is all of them."""
    seen = [
        Sighting(piece.type, square)
        for square in (range(position.geometry.size) if squares is None else sorted(squares))
        if (piece := position.board[square]) is not None and piece.side == 1 - side
    ]
    if squares is None:
        return seen
    new, missing = seen.copy(), []
    for each in memory:
        if (same := Sighting(each.type, each.square)) in new:
            new.remove(same)
        elif each.square not in squares:
            missing.append(each)
        elif each.age > 0 or _is_last_royal(position, side, each, memory):
            missing.append(each._replace(has_left=True))
        # Any other is gone although its side has not moved, so it was taken.
    for each in new:
        if (former := _former_self(position, side, each, missing)) is not None:
            missing.remove(former)
    return sorted(seen + missing)


def _former_self(
    position: Position, side: int, seen: Sighting, missing: list[Sighting]
) -> Sighting | None:
    """Which piece one that has come into sight is most likely to be: its like, or one promoted."""
    alike = [each for each in missing if each.type == seen.type]
    promoted = [each for each in missing if seen.type in _promotions(_role(position, side, each))]
    files = position.geometry.files

    def doubt(each: Sighting) -> tuple[bool, int, int]:
        across = abs(each.square % files - seen.square % files)
        return each.age == 0, across - each.has_left, abs(each.square - seen.square)

    return min(alike or promoted, key=doubt, default=None)


def _promotions(role: Role) -> list[str]:
    return role.promotions if role.promotes else []


def _is_last_royal(position: Position, side: int, one: Sighting, memory: list[Sighting]) -> bool:
    return [each for each in memory if _role(position, side, each).is_royal] == [one]


def _role(position: Position, side: int, sighting: Sighting) -> Role:
    return position.rules.role(sighting.type, 1 - side)
