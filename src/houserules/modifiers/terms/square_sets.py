"""Squares by what is on them, and sets of squares put together."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.values import Opening
from houserules.ext.registry import register
from houserules.ext.scene import SIDES, Scene
from houserules.ext.telling import Telling
from houserules.ext.term import SquaresTerm
from houserules.ext.term_kind import Param, TermKind, side_param
from houserules.modifiers import words
from houserules.modifiers.terms import values
from houserules.modifiers.terms.phrasing import in_a_row, square_noun
from houserules.modifiers.terms.piece_squares import in_order

Mark = tuple[str, str, int, int]
"""Its name, its square, the side that made it, and that side's turns left, or 0 for good."""

MARKS: Final = "marks"
"""The name in a rule's state of all its marks, in order."""


def marks_in(scene: Scene) -> tuple[Mark, ...]:
    marks = scene.recall(MARKS)
    return marks if isinstance(marks, tuple) else ()


@final
class Empty(SquaresTerm):
    def has(self, scene: Scene, index: int) -> bool:
        return scene.position.is_free(index)

    def describe(self, telling: Telling) -> str:
        return "an empty square"


register(TermKind("empty", "Empty squares", "The squares with no piece and no hole.", Empty))


@final
class Marked(SquaresTerm):
    def __init__(self, name: str, side: str | None) -> None:
        self.name: Final = name
        self._told: Final = side
        self._side: Final = -1 if side is None else SIDES[side]

    def indexes(self, scene: Scene) -> list[int]:
        indexes, found = scene.position.geometry.indexes, []
        for name, square, side, _ in marks_in(scene):
            if name == self.name and (self._side < 0 or side == scene.side_of(self._side)):
                found.append(indexes[square])
        scene.position.spend(len(found) // 8)
        return in_order(found)

    def is_quick_to_list(self) -> bool:
        return True

    def describe(self, telling: Telling) -> str:
        maker = "" if self._told is None else f" by {telling.side(self._told)}"
        return f"a square marked {words.quoted(self.name)}{maker}"


register(
    TermKind(
        "marked",
        "Marked squares",
        "The squares that this rule has marked with a name.",
        Marked,
        (Param("name", "Mark", values.NAME), side_param(None, "Marked by")),
        {"name": "Ice"},
        needs=("marks",),
    )
)


@final
class Overlap(SquaresTerm):
    def __init__(self, of: list[SquaresTerm]) -> None:
        self._of: Final = of

    def indexes(self, scene: Scene) -> list[int]:
        found = self._of[0].indexes(scene)
        for part in self._of[1:]:
            found = [index for index in found if part.has(scene, index)]
        return found

    def has(self, scene: Scene, index: int) -> bool:
        for part in self._of:
            if not part.has(scene, index):
                return False
        return True

    def bound(self, opening: Opening, you: int) -> frozenset[str] | None:
        for part in self._of:
            if (bound := part.bound(opening, you)) is not None:
                return bound
        return None

    def describe(self, telling: Telling) -> str:
        return square_noun(self, telling, "a")


@final
class Union(SquaresTerm):
    def __init__(self, of: list[SquaresTerm]) -> None:
        self._of: Final = of

    def indexes(self, scene: Scene) -> list[int]:
        """Part by part, so that a block that takes the first free square prefers the first."""
        return list(dict.fromkeys([index for part in self._of for index in part.indexes(scene)]))

    def has(self, scene: Scene, index: int) -> bool:
        for part in self._of:
            if part.has(scene, index):
                return True
        return False

    def describe(self, telling: Telling) -> str:
        return in_a_row(
            [(part, _enclosed(part, part.describe(telling))) for part in self._of], " or else "
        )

    def place(self, telling: Telling) -> str:
        places = " or ".join([_enclosed(part, part.place(telling)) for part in self._of])
        return f"either {places}" if len(self._of) > 1 else places


@final
class Outside(SquaresTerm):
    def __init__(self, of: SquaresTerm) -> None:
        self._of: Final = of

    def has(self, scene: Scene, index: int) -> bool:
        return not self._of.has(scene, index)

    def describe(self, telling: Telling) -> str:
        return f"a square {self.place(telling)}"

    def place(self, telling: Telling) -> str:
        told = self._of.place(telling)
        if told.startswith("in ") and " or " not in told:
            return f"outside {told.removeprefix('in ')}"
        return f"not {_enclosed(self._of, told)}"


def _enclosed(part: SquaresTerm, told: str) -> str:
    return f"({told})" if isinstance(part, Union) or " or " in told else told


register(
    TermKind(
        "overlap",
        "All of these at once",
        "The squares that belong to every one of these sets.",
        Overlap,
        (Param("of", "Squares", SquaresTerm, is_list=True),),
        {"of": [{"type": "empty"}, ["own-half"]]},
    )
)
register(
    TermKind(
        "union",
        "Any of these",
        "The squares of all these sets. Where one square is wanted, the earlier sets come first.",
        Union,
        (Param("of", "Squares", SquaresTerm, is_list=True),),
        {"of": [["centre"], ["corners"]]},
    )
)
register(
    TermKind(
        "outside",
        "Anywhere but",
        "Every square but these.",
        Outside,
        (Param("of", "But", SquaresTerm),),
        {"of": ["rim"]},
    )
)
