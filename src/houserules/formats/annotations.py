"""What an annotator adds to a game: comments, NAGs and variations."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from houserules.errors import HouserulesError, NotationError
from houserules.formats.pgn_actions import without_actions
from houserules.notation.squares import SQUARE_PATTERN
from houserules.reading.limits import MAX_NESTING, too_deep

MAX_NAG = 255

ArrowColor = Literal["green", "red", "yellow", "blue"]

_COMMAND = re.compile(r"\[%(\w*+)([^\]]*+)\]?")
_CLOCK = re.compile(r"(?:(\d{1,6}):)?(\d{1,6}):(\d\d?(?:\.\d{1,9})?)")
_EVALUATION = re.compile(r"\+?(#[-+]?\d{1,6}|-?\d{0,6}\.\d{1,9}|-?\d{1,6})(,\d+)?")
_ARROW = re.compile(f"([GRYB])({SQUARE_PATTERN})({SQUARE_PATTERN})?")
_COLORS: dict[str, ArrowColor] = {"G": "green", "R": "red", "Y": "yellow", "B": "blue"}
# Of these commands, a comment can have only one.
_SINGLE = ("clk", "eval")
# ChessBase writes a mate as some 327 pawns.
_MOST_HUNDREDTHS = 30_000
_ONE_WORD = re.compile(r",?[^\s{}()\[\];$*,]+(?:(?<=\d)\([A-Z]\)[+#!?]*)?")


@dataclass(frozen=True)
class Annotation:
    """What is said of a half-move, or before the first one.

    `comment` is PGN's, with commands such as `[%clk 0:03:00]` in it. `nags` are PGN's numbers for
    marks: 1 is `!` and 2 is `?`. Each of the `variations` is played in place of the half-move.
    """

    comment: str = ""
    nags: Sequence[int] = ()
    variations: Sequence[Variation] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.comment, str):
            raise HouserulesError(f"a comment is text, not {self.comment!r}")
        nags, variations = _listed(self.nags, "nags"), _listed(self.variations, "variations")
        for nag in nags:
            if type(nag) is not int or not 0 <= nag <= MAX_NAG:
                raise HouserulesError(f"a NAG is a whole number from 0 to {MAX_NAG}, not {nag!r}")
        for variation in variations:
            if not isinstance(variation, Variation):
                raise HouserulesError(f"{variation!r} is not a Variation")
        object.__setattr__(self, "comment", self.comment.strip())
        object.__setattr__(self, "nags", tuple(dict.fromkeys(nags)))
        object.__setattr__(self, "variations", variations)

    def __bool__(self) -> bool:
        return bool(self.comment or self.nags or self.variations)

    def __add__(self, other: Annotation) -> Annotation:
        """Both together. The second's clock time or evaluation replaces the first's."""
        if not isinstance(other, Annotation):
            return NotImplemented
        stale = [name for name in _SINGLE if other._arguments(name)]
        kept = _COMMAND.sub(lambda found: "" if found[1] in stale else found[0], self.comment)
        return Annotation(
            f"{kept.strip()} {other.comment}",
            (*self.nags, *other.nags),
            (*self.variations, *(new for new in other.variations if new not in self.variations)),
        )

    @property
    def text(self) -> str:
        """The comment's words, without its commands or ChessBase's sign for a diagram."""
        parts = _COMMAND.split(without_actions(self.comment).replace("[#]", "[%]"))[::3]
        return " ".join(filter(None, map(str.strip, parts)))

    @property
    def clock(self) -> float | None:
        """The seconds that the mover had left, from `[%clk 0:03:00]`."""
        found = _CLOCK.fullmatch(next(iter(self._arguments("clk")), ""))
        return found and int(found[1] or 0) * 3600 + int(found[2]) * 60 + float(found[3])

    @property
    def evaluation(self) -> str | None:
        """For White, from `[%eval]`: pawns such as "-1.25", or a mate such as "#3"."""
        found = _EVALUATION.fullmatch(next(iter(self._arguments("eval")), ""))
        if found and found[2] and found[1].lstrip("-").isdigit():
            hundredths = int(found[1])  # So ChessBase writes it, before the search's depth.
            return f"{hundredths / 100:.2f}" if abs(hundredths) < _MOST_HUNDREDTHS else None
        return found and found[1]

    @property
    def arrows(self) -> list[tuple[ArrowColor, str, str]]:
        """Each one's colour and two squares, from `[%cal]`. A `[%csl]` circle has one twice."""
        drawn = ",".join(self._arguments("csl") + self._arguments("cal")).split(",")
        arrows = filter(None, map(_ARROW.fullmatch, drawn))
        return [(_COLORS[arrow[1]], arrow[2], arrow[3] or arrow[2]) for arrow in arrows]

    def _arguments(self, command: str) -> list[str]:
        """Without spaces, since some programs break a line anywhere."""
        found = _COMMAND.findall(self.comment)
        return ["".join(arguments.split()) for name, arguments in found if name == command]


@dataclass(frozen=True)
class Variation:
    """Half-moves that were not played, in SAN or UCI. They need not be legal.

    Its `annotations` are numbered as a game's are: 0 is before its first half-move.
    """

    moves: Sequence[str]
    annotations: Mapping[int, Annotation] = field(default_factory=dict, hash=False)
    _depth: int = field(default=1, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        moves = _listed(self.moves, "moves")
        for move in moves:
            if not (isinstance(move, str) and _ONE_WORD.fullmatch(move)):
                raise NotationError(f"{move!r} is not one half-move; give text such as 'e4'")
        if not isinstance(self.annotations, Mapping):
            raise HouserulesError("a variation's annotations are a dict, by half-move")
        for number, annotation in self.annotations.items():
            check_place(number, annotation, len(moves), "the variation")
        annotations = {number: each for number, each in sorted(self.annotations.items()) if each}
        inner = [line._depth for each in annotations.values() for line in each.variations]
        depth = 1 + max(inner, default=0)
        if depth > MAX_NESTING:
            raise too_deep("a variation")
        object.__setattr__(self, "moves", moves)
        object.__setattr__(self, "annotations", annotations)
        object.__setattr__(self, "_depth", depth)


def check_place(number: object, annotation: object, half_moves: int, line: str) -> None:
    """Raises unless this is an annotation, for a half-move that `line` has."""
    if not isinstance(annotation, Annotation):
        raise HouserulesError(f"{annotation!r} is not an Annotation")
    if type(number) is not int or not 0 <= number <= half_moves:
        raise HouserulesError(
            f"{line} has no half-move {number!r} to annotate; give one from 0 to {half_moves}"
        )


def _listed(given: object, name: str) -> tuple[object, ...]:
    if isinstance(given, str) or not isinstance(given, Sequence):
        raise HouserulesError(f"'{name}' is a list, not {given!r}")
    return tuple(given)
