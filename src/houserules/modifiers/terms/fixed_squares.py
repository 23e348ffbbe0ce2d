"""Squares by where they lie on the board."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Final, final

from houserules.engine.board.geometry import Area
from houserules.engine.board.zones import Zones
from houserules.ext.access import Access
from houserules.ext.registry import register
from houserules.ext.scene import SIDES, Scene
from houserules.ext.telling import Telling, Zoned
from houserules.ext.term import NumberTerm, SquaresTerm
from houserules.ext.term_kind import Param, TermKind, side_param
from houserules.modifiers import words
from houserules.modifiers.terms import values
from houserules.notation.squares import FILE_LETTERS, SQUARE_PATTERN
from houserules.reading.fields import respelled


def is_zone(name: str) -> bool:
    return re.fullmatch(SQUARE_PATTERN, name) is None


@final
class _Areas:
    """What some names come to on one board, for White and for Black."""

    def __init__(self, zones: Zones, names: tuple[str, ...]) -> None:
        geometry = zones.geometry
        self.zones: Final = zones
        self.by_side: Final[list[Area]] = []
        for side in range(2):
            holds = [
                name in names and not geometry.is_hole[index]
                for index, name in enumerate(geometry.names)
            ]
            for name in filter(is_zone, names):
                for index in zones.indexes(name, side):
                    holds[index] = True
            self.by_side.append(Area(holds))


@final
class Listed(SquaresTerm):
    def __init__(self, names: tuple[str, ...], side: str) -> None:
        self.names: Final = names
        self._told: Final = side
        self._side: Final = SIDES[side]
        # For the board on which it was last read.
        self._areas: _Areas | None = None

    def _area(self, scene: Scene) -> Area:
        areas, zones = self._areas, scene.position.rules.zones
        if areas is None or areas.zones is not zones:
            areas = self._areas = _Areas(zones, self.names)
        return areas.by_side[scene.side_of(self._side)]

    def indexes(self, scene: Scene) -> list[int]:
        return self._area(scene).indexes

    def has(self, scene: Scene, index: int) -> bool:
        return self._area(scene).holds[index]

    def covers(self, square: str, board: Zoned, color: str) -> bool | None:
        if self._told != "you":
            return None
        return square in self.names or any(
            square in board.zone(name, color) for name in self.names if is_zone(name)
        )

    def describe(self, telling: Telling) -> str:
        names = [telling.zone(name, self._told) if is_zone(name) else name for name in self.names]
        return words.listed(names, "or")

    def place(self, telling: Telling) -> str:
        squares = [name for name in self.names if not is_zone(name)]
        parts = [f"on {words.listed(squares, 'or')}"] if squares else []
        for name in filter(is_zone, self.names):
            is_flat = name.endswith(("rank", "ranks", "rim", "squares"))
            parts.append(f"{'on' if is_flat else 'in'} {telling.zone(name, self._told)}")
        return " or ".join(parts)

    def what_it_reads(self) -> Access:
        return Access("square")


def _with_kind(given: object, kind: str) -> dict[str, object] | None:
    """The params of a filter as stored modifiers have it: `{"kind": ..., ...}`."""
    members = dict(respelled(given, frozenset({"kind"}))) if isinstance(given, Mapping) else {}
    return members if str(members.pop("kind", "")).strip().lower() == kind else None


def _listed(given: object) -> dict[str, object] | None:
    if isinstance(given, (list, tuple)):
        return {"squares": given}
    is_name = isinstance(given, str) and given.strip().lower() not in ("origin", "start")
    return {"squares": [given]} if is_name else _with_kind(given, "squares")


def _as_given(params: dict[str, object], given: object) -> object:
    names = params["squares"]
    if len(params) > 1 or not isinstance(names, list):
        return None
    if _with_kind(given, "squares") is not None:
        return {"kind": "squares", **params}
    return names[0] if isinstance(given, str) else names


register(
    TermKind(
        "squares",
        "These squares",
        "Squares and zones that you pick. A zone lies as one side sees it.",
        Listed,
        (Param("squares", "Squares", values.SQUARES), side_param(title="As seen by")),
        {"squares": ["centre"]},
        expand=_listed,
        shorten=_as_given,
    )
)


@final
class FileAndRank(SquaresTerm):
    def __init__(self, file: str | None, rank: int | None) -> None:
        self._file: Final = -1 if file is None else FILE_LETTERS.index(file)
        self._rank: Final = rank or 0

    def has(self, scene: Scene, index: int) -> bool:
        files = scene.position.geometry.files
        return self._fits(index % files, index // files + 1)

    def covers(self, square: str, board: Zoned, color: str) -> bool | None:
        return self._fits(FILE_LETTERS.index(square[0]), int(square[1:]))

    def _fits(self, file: int, rank: int) -> bool:
        return (self._file < 0 or file == self._file) and (self._rank == 0 or rank == self._rank)

    def describe(self, telling: Telling) -> str:
        if self._file < 0:
            return f"rank {self._rank}" if self._rank else "any square"
        file = FILE_LETTERS[self._file]
        return f"{file}{self._rank}" if self._rank else f"the {file}-file"

    def what_it_reads(self) -> Access:
        return Access("square")


register(
    TermKind(
        "file-and-rank",
        "A file or a rank",
        "By the board's own letters and numbers. With neither, every square.",
        FileAndRank,
        (Param("file", "File", values.FILE, None), Param("rank", "Rank", values.RANK, None)),
        {"rank": 5},
        expand=lambda given: _with_kind(given, "predicate"),
        shorten=lambda params, _: {"kind": "predicate", **params},
    )
)


@final
class Ranks(SquaresTerm):
    def __init__(self, first: NumberTerm, last: NumberTerm | None, side: str) -> None:
        self._first: Final = first
        self._last: Final = last
        self._told: Final = side
        self._side: Final = SIDES[side]

    def has(self, scene: Scene, index: int) -> bool:
        rank = scene.position.geometry.own_rank(index, scene.side_of(self._side)) + 1
        first = self._first.value(scene)
        return first <= rank <= (first if self._last is None else self._last.value(scene))

    def describe(self, telling: Telling) -> str:
        whose, first = telling.whose(self._told), bracketed(self._first, telling)
        if self._last is None:
            return (
                f"{whose} {words.ordinal(int(first))} rank"
                if first.isdigit()
                else f"{whose} rank {first}"
            )
        return f"{whose} ranks {first} to {bracketed(self._last, telling)}"


def bracketed(number: NumberTerm, telling: Telling) -> str:
    told = number.describe(telling)
    return f"({told})" if " " in told else told


register(
    TermKind(
        "ranks",
        "Ranks from a side's edge",
        "One rank or several, counted from 1 on a side's own edge.",
        Ranks,
        (
            Param("first", "Rank", NumberTerm),
            Param("last", "Up to rank", NumberTerm, None),
            side_param(title="Counted from the edge of"),
        ),
        {"first": 1, "last": 3},
    )
)


@final
class Ring(SquaresTerm):
    def __init__(self, number: NumberTerm) -> None:
        self._number: Final = number

    def has(self, scene: Scene, index: int) -> bool:
        geometry = scene.position.geometry
        file, rank = index % geometry.files, index // geometry.files
        depth = min(min(file, rank), min(geometry.files - 1 - file, geometry.ranks - 1 - rank))
        return depth + 1 == self._number.value(scene)

    def describe(self, telling: Telling) -> str:
        return f"ring {bracketed(self._number, telling)} from the board's edge"


register(
    TermKind(
        "ring",
        "A ring of the board",
        "Ring 1 is the rim, ring 2 lies just inside that, and so on.",
        Ring,
        (Param("number", "Ring", NumberTerm),),
        {"number": 2},
    )
)
