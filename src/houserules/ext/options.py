"""A preset's options. Each is a class attribute, and reads as its value on an instance."""

import re
from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Generic, Self, TypeVar, overload

from houserules.engine.board.zones import Zones
from houserules.errors import HouserulesError, unknown
from houserules.ext.names import names_in_scope
from houserules.notation.squares import COLORS, SQUARE_PATTERN, Color, parse_square, square_name

T = TypeVar("T")

Wording = tuple[str, str]
"""A preset's name and its description."""


class Option(Generic[T]):
    """The base of the option types. `parse` takes a JSON value, or text from the command line.

    An `implicit` option goes unsaid while it has its default, in titles and in saved setups. So a
    preset can gain one and still be written as before.
    """

    def __init__(self, default: T, *, label: str, help: str = "", implicit: bool = False) -> None:
        self.default = default
        self.label = label
        self.help = help
        self.implicit = implicit

    @overload
    def __get__(self, preset: None, owner: type) -> Self: ...
    @overload
    def __get__(self, preset: object, owner: type) -> T: ...
    def __get__(self, preset: object, owner: type) -> Self | T:
        # An instance keeps its value in its own dict, which comes before this.
        return self if preset is None else self.default

    def parse(self, given: object) -> T:
        """The value. Raises HouserulesError with what the value must be."""
        raise NotImplementedError

    def schema(self) -> dict[str, object]:
        """The JSON Schema from which the page builds a form."""
        default = list(self.default) if isinstance(self.default, tuple) else self.default
        return {"title": self.label, "description": self.help, "default": default}

    def check_board(self, value: T, files: int, ranks: int) -> None:
        """Raises HouserulesError if the value cannot hold on a board of this size."""

    def on_board(self, value: T, zones: Zones) -> T:
        """The value as hooks read it in a game with these zones."""
        return value

    def words(self, value: T) -> str:
        return str(value)

    def wording(self, value: T) -> Wording | None:
        """What the preset is called with this value and what it then does, if the option says."""
        return None


class IntOption(Option[int]):
    """A whole number. Where the preset's name or description states it, `wording` gives the two
    for any value.
    """

    def __init__(
        self,
        default: int,
        *,
        minimum: int,
        maximum: int,
        label: str,
        help: str = "",
        implicit: bool = False,
        wording: Callable[[int], Wording] | None = None,
    ) -> None:
        super().__init__(default, label=label, help=help, implicit=implicit)
        self.minimum = minimum
        self.maximum = maximum
        self._wording = wording

    def parse(self, given: object) -> int:
        text = str(given).strip() if isinstance(given, int | float | str) else ""
        whole = re.fullmatch(r"([+-]?[0-9]{1,9})(\.0*)?", text)
        if whole is None or not self.minimum <= int(whole[1]) <= self.maximum:
            raise HouserulesError(
                f"must be a whole number from {self.minimum} to {self.maximum}, not {given!r}"
            )
        return int(whole[1])

    def schema(self) -> dict[str, object]:
        limits = {"minimum": self.minimum, "maximum": self.maximum}
        schema = {**super().schema(), "type": "integer", **limits}
        if self._wording is not None:
            values = range(self.minimum, self.maximum + 1)
            schema["x-wordings"] = {str(value): self._wording(value) for value in values}
        return schema

    def wording(self, value: int) -> Wording | None:
        return None if self._wording is None else self._wording(value)


class BoolOption(Option[bool]):
    def parse(self, given: object) -> bool:
        text = str(given).strip().lower()
        if text not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
            raise HouserulesError(f"must be true or false, not {given!r}")
        return text in ("true", "yes", "on", "1")

    def schema(self) -> dict[str, object]:
        return {**super().schema(), "type": "boolean"}

    def words(self, value: bool) -> str:
        return "yes" if value else "no"


class ChoiceOption(Option[str]):
    """One of the lower-case words in `choices`, each with its label."""

    def __init__(
        self,
        default: str,
        *,
        choices: dict[str, str],
        label: str,
        help: str = "",
        implicit: bool = False,
    ) -> None:
        super().__init__(default, label=label, help=help, implicit=implicit)
        self.choices = choices

    def parse(self, given: object) -> str:
        text = str(given).strip().lower()
        if text not in self.choices:
            raise HouserulesError(f"names an {unknown('choice', text, self.choices)}")
        return text

    def schema(self) -> dict[str, object]:
        choices = {"enum": list(self.choices), "x-labels": self.choices}
        return {**super().schema(), "type": "string", **choices}

    def words(self, value: str) -> str:
        return self.choices[value]


class PieceTypeOption(Option[str]):
    """The id of a piece type, or one of the words in `also`, each with its label."""

    def __init__(
        self,
        default: str,
        *,
        label: str,
        help: str = "",
        also: dict[str, str] | None = None,
        implicit: bool = False,
    ) -> None:
        super().__init__(default, label=label, help=help, implicit=implicit)
        self.also = also or {}

    def parse(self, given: object) -> str:
        text = str(given).strip().lower()
        pieces = names_in_scope().pieces
        if text not in self.also and pieces.find(text) is None:
            known = [*self.also, *pieces.ids()]
            raise HouserulesError(f"names an {unknown('piece type', text, known)}")
        return text

    def schema(self) -> dict[str, object]:
        return {**super().schema(), "type": "string", "format": "piece-type", "x-also": self.also}


class PieceTypesOption(Option[tuple[str, ...]]):
    """The ids of some piece types, each once and in order. As text they are joined by `+`."""

    def parse(self, given: object) -> tuple[str, ...]:
        parts = re.findall(r"[^\s+,]+", given) if isinstance(given, str) else given
        if not isinstance(parts, list | tuple):
            raise HouserulesError(f"must be a list of piece types, as rook+pawn is, not {given!r}")
        return tuple(sorted(set(map(PieceTypeOption("", label="").parse, parts))))

    def schema(self) -> dict[str, object]:
        items = {"type": "string", "format": "piece-type"}
        return {**super().schema(), "type": "array", "items": items, "uniqueItems": True}

    def words(self, value: tuple[str, ...]) -> str:
        return ", ".join(value) or "none"


class Squares(tuple[str, ...]):
    """The value of a `SquaresOption`: every square that it names, for either side."""

    _by_color: Mapping[str, tuple[str, ...]] = MappingProxyType({})

    def of(self, color: Color) -> tuple[str, ...]:
        """The squares that hold for one side. They differ only where a zone is named."""
        return self._by_color.get(color, self)


class SquaresOption(Option[Squares]):
    """A set of squares and zones. As text they are joined by `+`.

    A hook reads it as squares alone, in square order, with each zone replaced by its own.
    """

    def __init__(
        self, default: tuple[str, ...], *, label: str, help: str = "", implicit: bool = False
    ) -> None:
        super().__init__(Squares(default), label=label, help=help, implicit=implicit)

    def parse(self, given: object) -> Squares:
        parts = re.findall(r"[^\s+,]+", given) if isinstance(given, str) else given
        if not isinstance(parts, list | tuple):
            raise HouserulesError(f"must be a list of squares, such as d4+e4, not {given!r}")
        known = names_in_scope().zone_names()
        zones = {str(part).strip().lower() for part in parts}.intersection(known)
        squares = [part for part in parts if str(part).strip().lower() not in zones]
        for word in squares:
            if isinstance(word, str) and re.fullmatch("[A-Za-z-]{3,}", word):
                raise HouserulesError(f"must be a list of squares; {unknown('zone', word, known)}")
        try:
            return Squares((*_in_order(squares), *sorted(zones)))
        except HouserulesError as error:
            raise HouserulesError(f"must be a list of squares: {error}") from None

    def schema(self) -> dict[str, object]:
        items = {"type": "string", "format": "square", "x-zones": True}
        return {**super().schema(), "type": "array", "items": items, "uniqueItems": True}

    def check_board(self, value: Squares, files: int, ranks: int) -> None:
        for square in filter(_is_square, value):
            file, rank = parse_square(square)
            if file >= files or rank >= ranks:
                raise HouserulesError(f"names {square}, which is not on this {files}x{ranks} board")

    def on_board(self, value: Squares, zones: Zones) -> Squares:
        by_color = {
            str(color): _in_order(
                square
                for name in value
                for square in ((name,) if _is_square(name) else zones.squares(name, side))
            )
            for side, color in enumerate(COLORS)
        }
        squares = Squares(_in_order(square for each in by_color.values() for square in each))
        squares._by_color = by_color
        return squares

    def words(self, value: Squares) -> str:
        return ", ".join(name if _is_square(name) else name.replace("-", " ") for name in value)


def _is_square(name: str) -> bool:
    return re.fullmatch(SQUARE_PATTERN, name) is not None


def _in_order(squares: Iterable[object]) -> tuple[str, ...]:
    places = {parse_square(square)[::-1] for square in squares}
    return tuple(square_name(file, rank) for rank, file in sorted(places))
