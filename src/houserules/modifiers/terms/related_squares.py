"""Squares by how they lie from others. Where the rules join the board's edges, these wrap too."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import BLACK
from houserules.engine.board.move import NOWHERE
from houserules.engine.moves.relations import bears_on
from houserules.engine.tables.compass import DIRECTIONS
from houserules.ext.registry import register
from houserules.ext.scene import Scene
from houserules.ext.telling import Telling
from houserules.ext.term import PiecesTerm, SquaresTerm
from houserules.ext.term_kind import Param, TermKind, one_of
from houserules.modifiers import words
from houserules.modifiers.terms import values
from houserules.modifiers.terms.phrasing import closed, first_thing, thing
from houserules.modifiers.terms.piece_squares import on_the_board

_OWN_WAYS: Final = {"forward": 0, "right": 2, "backward": 4, "left": 6}


def _heading(scene: Scene, origin: int, direction: str, reference: SquaresTerm | None) -> int:
    """One of the compass's directions from this square, or NOWHERE.

    "Away" and "toward" go by the nearest square of `reference`, or else by the scene's own piece.
    """
    if direction in _OWN_WAYS:
        return (_OWN_WAYS[direction] + (4 if scene.side == BLACK else 0)) % 8
    if direction in ("up", "down"):
        return 0 if direction == "up" else 4
    compass, files = scene.position.rules.compass(scene.side), scene.position.geometry.files
    own = [] if scene.piece is None else [scene.piece.index]
    distances = compass.distances(origin)
    others = [
        (distances[index], index)
        for index in (own if reference is None else reference.indexes(scene))
        if index != origin
    ]
    if not others:
        return NOWHERE
    other = min(others)[1]
    toward = compass.direction(origin, other)
    if toward == NOWHERE:
        across = compass.direction(origin, origin - origin % files + other % files)
        toward = DIRECTIONS.index((DIRECTIONS[across][0], 1 if other > origin else -1))
    return toward if direction == "toward" else (toward + 4) % 8


def way_from(
    scene: Scene, origin: int, direction: str, reference: SquaresTerm | None
) -> list[int] | None:
    """The squares from this one to the edge, or None if the direction has no meaning there."""
    way = _heading(scene, origin, direction, reference)
    return None if way == NOWHERE else scene.position.rules.compass(scene.side).rays[origin][way]


def meets_an_edge(scene: Scene, origin: int, direction: str, reference: SquaresTerm | None) -> bool:
    """Whether that way leads off the board, and not round it."""
    way = _heading(scene, origin, direction, reference)
    rays = scene.position.rules.compass(scene.side).rays
    return way != NOWHERE and not rays[[origin, *rays[origin][way]][-1]][way]


def heading_words(telling: Telling, direction: str, reference: SquaresTerm | None) -> str:
    told = values.DIRECTIONS[direction]
    told = told[0].lower() + told[1:]
    if direction in ("away", "toward"):
        return f"{told} {telling.again if reference is None else thing(reference, telling)}"
    is_own_view = direction in _OWN_WAYS and telling.each
    return f"{told} (from {telling.whose('you')} point of view)" if is_own_view else told


@final
class Offset(SquaresTerm):
    def __init__(self, of: SquaresTerm, forward: int, right: int) -> None:
        self._of: Final = of
        self._forward: Final = forward
        self._right: Final = right

    def indexes(self, scene: Scene) -> list[int]:
        compass, sign = scene.position.rules.compass(scene.side), 1 - 2 * scene.side
        right, up = self._right * sign, self._forward * sign
        return on_the_board(
            scene, [compass.offset(index, right, up) for index in self._of.indexes(scene)]
        )

    def is_quick_to_list(self) -> bool:
        return True

    def describe(self, telling: Telling) -> str:
        ahead, aside = abs(self._forward), abs(self._right)
        ways = (
            [f"{ahead} {'behind' if self._forward < 0 else 'ahead of'}"]
            if ahead or not aside
            else []
        )
        if aside:
            ways.append(f"{aside} to the {'left' if self._right < 0 else 'right'} of")
        told = (
            " and ".join(ways).replace("1 ", "just ", 1)
            if ahead + aside == 1
            else " and ".join(ways)
        )
        return f"the square {told} {thing(self._of, telling)}"


register(
    TermKind(
        "offset",
        "So far ahead or aside",
        "The square so many steps from another, as you see the board. Below 0 is back, or left.",
        Offset,
        (
            Param("of", "From", SquaresTerm, "each"),
            Param("forward", "Ahead", values.SHIFT, 0),
            Param("right", "To the right", values.SHIFT, 0),
        ),
        {"forward": 1},
    )
)


@final
class Slide(SquaresTerm):
    def __init__(self, of: SquaresTerm, direction: str, reference: SquaresTerm | None) -> None:
        self._of: Final = of
        self._direction: Final = direction
        self._reference: Final = reference
        if direction in ("away", "toward") and reference is None:
            self.needs = frozenset(["self"])

    def indexes(self, scene: Scene) -> list[int]:
        position, ends = scene.position, []
        for origin in self._of.indexes(scene):
            end = NOWHERE
            for index in way_from(scene, origin, self._direction, self._reference) or []:
                if not position.is_free(index):
                    break
                end = index
            ends.append(end)
        return on_the_board(scene, ends)

    def is_quick_to_list(self) -> bool:
        return True

    def describe(self, telling: Telling) -> str:
        way = heading_words(telling, self._direction, self._reference)
        way = way if self._reference is None else closed(self._reference, way)
        return f"the square at the end of a slide {way} from {thing(self._of, telling)}"


register(
    TermKind(
        "slide",
        "The end of a slide",
        "The last empty square in one direction, before a piece, a hole or the edge.",
        Slide,
        (
            Param("of", "From", SquaresTerm, "each"),
            Param("direction", "Direction", values.DIRECTION),
            Param("reference", "Away from, or toward", SquaresTerm, None),
        ),
        {"direction": "forward"},
    )
)


@final
class Between(SquaresTerm):
    def __init__(self, one: SquaresTerm, other: SquaresTerm) -> None:
        self._one: Final = one
        self._other: Final = other

    def indexes(self, scene: Scene) -> list[int]:
        compass, ends = scene.position.rules.compass(scene.side), self._other.indexes(scene)
        found: list[int] = []
        for start in self._one.indexes(scene):
            scene.position.spend(1 + len(ends) // 4)
            for end in ends:
                way = compass.direction(start, end)
                if way != NOWHERE:
                    ray = compass.rays[start][way]
                    found += ray[: ray.index(end)]
        return on_the_board(scene, found)

    def is_quick_to_list(self) -> bool:
        return True

    def describe(self, telling: Telling) -> str:
        return f"a square {self.place(telling)}"

    def place(self, telling: Telling) -> str:
        return f"between {first_thing(self._one, telling)} and {thing(self._other, telling)}"


register(
    TermKind(
        "between",
        "Between two",
        "The squares between two that are on one rank, file or diagonal.",
        Between,
        (Param("one", "Between", SquaresTerm), Param("other", "And", SquaresTerm)),
        {"one": ["a1"], "other": ["h8"]},
    )
)


@final
class Around(SquaresTerm):
    def __init__(self, of: SquaresTerm, within: int, itself: bool) -> None:
        self._of: Final = of
        self._within: Final = within
        self._itself: Final = itself

    def indexes(self, scene: Scene) -> list[int]:
        compass, found = scene.position.rules.compass(scene.side), []
        for centre in self._of.indexes(scene):
            scene.position.spend(1)
            for index in compass.around(centre, self._within).indexes:
                if self._itself or index != centre:
                    found.append(index)
        return on_the_board(scene, found)

    def has(self, scene: Scene, index: int) -> bool:
        area = scene.position.rules.compass(scene.side).around(index, self._within)
        scene.position.spend(1 + len(area.indexes) // 16)
        is_hole = scene.position.geometry.is_hole
        for centre in area.indexes:
            if (self._itself or centre != index) and not is_hole[centre]:
                if self._of.has(scene, centre):
                    return True
        return False

    def is_quick_to_list(self) -> bool:
        return True

    def describe(self, telling: Telling) -> str:
        return f"a square {self.place(telling)}"

    def place(self, telling: Telling) -> str:
        near = "beside" if self._within == 1 else f"within {words.count(self._within, 'square')} of"
        return f"{'on or ' if self._itself else ''}{near} {thing(self._of, telling)}"


register(
    TermKind(
        "around",
        "Near",
        "The squares within so many king steps of a piece or a square.",
        Around,
        (
            Param("of", "Near", SquaresTerm, "each"),
            Param("within", "Within", values.STEPS, 1),
            Param("itself", "Its own square too", bool, False),
        ),
        {"of": {"type": "pieces", "types": "king"}},
    )
)

_LIKENESSES: Final = {
    "line": "In line with",
    "file": "On the same file as",
    "rank": "On the same rank as",
    "diagonal": "On a diagonal with",
    "colour": "On the same colour of square as",
}


@final
class Alike(SquaresTerm):
    def __init__(self, by: str, of: SquaresTerm) -> None:
        self._by: Final = by
        self._of: Final = of

    def has(self, scene: Scene, index: int) -> bool:
        return self._is_like(scene, index, self._of.indexes(scene))

    def indexes(self, scene: Scene) -> list[int]:
        geometry, others = scene.position.geometry, self._of.indexes(scene)
        scene.position.spend(1 + len(others))
        everywhere = [index for index in range(geometry.size) if not geometry.is_hole[index]]
        return [index for index in everywhere if self._is_like(scene, index, others)]

    def _is_like(self, scene: Scene, index: int, others: list[int]) -> bool:
        by, files = self._by, scene.position.geometry.files
        for other in others:
            across, up = other % files - index % files, other // files - index // files
            if by == "colour":
                is_like = (across + up) % 2 == 0
            elif by == "file" or by == "rank":
                is_like = (across if by == "file" else up) == 0
            elif by == "line" and (across == 0 or up == 0):
                is_like = other != index
            else:
                rays = scene.position.rules.compass(scene.side).rays[index]
                is_like = (
                    other in rays[1] or other in rays[3] or other in rays[5] or other in rays[7]
                )
            if is_like:
                return True
        return False

    def describe(self, telling: Telling) -> str:
        if self._by == "colour":
            return f"a square of the same colour as {self._of.describe(telling.later())}"
        return f"a square {self.place(telling)}"

    def place(self, telling: Telling) -> str:
        return f"{_LIKENESSES[self._by].lower()} {thing(self._of, telling)}"


register(
    TermKind(
        "alike",
        "In line with",
        "The squares on the file, rank, diagonals or colour of another, whatever stands between. "
        "Its file, rank and colour include that square itself.",
        Alike,
        (Param("by", "How", one_of(_LIKENESSES)), Param("of", "With", SquaresTerm, "each")),
        {"by": "line", "of": {"type": "pieces", "types": "king"}},
    )
)


@final
class Attacked(SquaresTerm):
    def __init__(self, by: PiecesTerm) -> None:
        self._by: Final = by

    def has(self, scene: Scene, index: int) -> bool:
        position = scene.position
        position.spend(1)
        for side in range(2):
            for piece in position.armies[side]:
                if bears_on(position, piece, index, scene.is_steady):
                    if self._by.includes(scene, piece):
                        return True
        return False

    def describe(self, telling: Telling) -> str:
        return f"a square covered by {self._by.name(telling.later(), 'a')}"


register(
    TermKind(
        "attacked",
        "Attacked by",
        "The squares on which these pieces could capture an enemy, whatever stands there now.",
        Attacked,
        (Param("by", "By", PiecesTerm),),
        {"by": {"type": "pieces", "side": "opponent"}},
        needs=("attacks",),
    )
)
