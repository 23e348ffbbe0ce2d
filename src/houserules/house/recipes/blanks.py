"""The kinds of blank, and what each can be filled with in a given game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from houserules.errors import HouserulesError, unknown
from houserules.ext.names import Names
from houserules.house.recipes.grammar import Forms, noun_forms, number_forms, place_forms
from houserules.notation.direction_words import listed
from houserules.notation.squares import SQUARE_PATTERN, parse_square
from houserules.reading.fields import Fields

INVALID = "RECIPE_INVALID"
_MOST_NAMED_SQUARES = 4
_SQUARES = f"(?:on )?{SQUARE_PATTERN}(?:(?:[, ]+| or ){SQUARE_PATTERN})*"


@dataclass(frozen=True)
class Stock:
    """What a game has to fill blanks with. `types` are those that it starts with or promotes to."""

    types: tuple[str, ...]
    names: Names = field(default_factory=Names)
    files: int = 8
    ranks: int = 8


@dataclass(frozen=True)
class Option:
    """One way to fill a blank. `key` chooses it, and `value` goes into the blocks."""

    key: str
    value: JsonValue = field(compare=False)
    forms: Forms = field(compare=False)
    synonyms: tuple[str, ...] = ()

    @property
    def spellings(self) -> list[str]:
        return [each.lower() for each in (self.key, *self.forms.values(), *self.synonyms)]


class Blank(Fields):
    """`choices` are labelled values, as in `{"capture | take": ...}`, where `take` is a synonym."""

    label: str
    choices: dict[str, JsonValue] = Field(default_factory=dict)

    def options(self, stock: Stock) -> list[Option]:
        options = list(self._usual_options(stock))
        for labels, value in self.choices.items():
            label, *synonyms = (each.strip() for each in labels.split("|"))
            options.append(Option(label, value, self._forms(label), tuple(synonyms)))
        return options

    def option(self, given: str, stock: Stock) -> Option:
        """The option with this key, or else these words. Raises HouserulesError."""
        options, text = self.options(stock), " ".join(given.lower().split())
        found = [each for each in options if each.key.lower() == text]
        found += [each for each in options if text in each.spellings]
        if not found:
            raise HouserulesError(self._refusal(given, options), code=INVALID)
        return found[0]

    def nearest(self, usual: Option, stock: Stock) -> Option:
        """The usual option, or what takes its place in a game that lacks it."""
        try:
            return self.option(usual.key, stock)
        except HouserulesError:
            return self.options(stock)[0]

    def pattern(self, stock: Stock) -> str:
        """A regular expression for all the words that `option` takes."""
        return "|".join(re.escape(each) for o in self.options(stock) for each in o.forms.values())

    def _usual_options(self, stock: Stock) -> Iterator[Option]:
        return iter(())

    def _forms(self, label: str) -> Forms:
        return {"label": label}

    def _refusal(self, given: str, options: list[Option]) -> str:
        return unknown(self.label.lower(), given, [each.key for each in options])


class ChoiceBlank(Blank):
    type: Literal["choice"]
    label: str = "Choice"


class PieceBlank(Blank):
    """A type of the game's, other than those that are or count as one of `but`.

    `any` adds "any piece", whose value is null, and `fairy` the types that the game is without.
    `count` is the number blank with which a plural must agree.
    """

    type: Literal["piece"]
    label: str = "Piece"
    any: bool = False
    but: tuple[str, ...] = ()
    fairy: bool = False
    count: str | None = None

    def nearest(self, usual: Option, stock: Stock) -> Option:
        pieces, key = stock.names.pieces, usual.key

        def likeness(option: Option) -> tuple[bool, ...]:
            if pieces.find(option.key) is None:
                return (option.key == key,)
            traits = pieces.species(option.key).traits
            return option.key == key, key in (traits.counts_as or ()), not traits.royal

        return max(self.options(stock), key=likeness)

    def _usual_options(self, stock: Stock) -> Iterator[Option]:
        pieces = stock.names.pieces
        offered = dict.fromkeys([*stock.types, *(pieces.ids() if self.fairy else ())])
        allowed = [
            each
            for each in map(pieces.species, offered)
            if not {each.id, *(each.traits.counts_as or ())} & set(self.but)
        ]
        # A game of kings alone must still have something to choose.
        for each in allowed or map(pieces.species, offered):
            yield Option(each.id, each.id, noun_forms(each.name.lower()))
        if self.any:
            yield Option("any", None, noun_forms("piece"))

    def _forms(self, label: str) -> Forms:
        return noun_forms(label)


class NumberBlank(Blank):
    """`unit` is the noun that it counts, where that is inside the brackets: `[three turns]`."""

    type: Literal["number"]
    label: str = "Number"
    least: int = Field(1, alias="from")
    most: int = Field(alias="to")
    unit: str | None = None

    def _usual_options(self, stock: Stock) -> Iterator[Option]:
        for amount in range(self.least, self.most + 1):
            yield Option(str(amount), amount, number_forms(amount, self.unit))

    def _forms(self, label: str) -> Forms:
        return dict.fromkeys(number_forms(1, self.unit), label)

    def _refusal(self, given: str, options: list[Option]) -> str:
        return f"{given[:60]!r} will not do; give a whole number from {self.least} to {self.most}"


class SquaresBlank(Blank):
    """A zone of the game's, or any squares of its board, whose key is like `d4 e5`."""

    type: Literal["squares"]
    label: str = "Squares"

    def option(self, given: str, stock: Stock) -> Option:
        if not re.fullmatch(_SQUARES, given.strip().lower()):
            return super().option(given, stock)
        squares = list(dict.fromkeys(re.findall(SQUARE_PATTERN, given.lower())))
        for square in squares:
            file, rank = parse_square(square)
            if file >= stock.files or rank >= stock.ranks:
                raise HouserulesError(f"{square} is not on this board", code=INVALID)
        is_short = len(squares) <= _MOST_NAMED_SQUARES
        place = listed(squares) if is_short else f"the {len(squares)} chosen squares"
        return Option(" ".join(squares), list(squares), place_forms(place))

    def pattern(self, stock: Stock) -> str:
        return f"{super().pattern(stock)}|{_SQUARES}"

    def _usual_options(self, stock: Stock) -> Iterator[Option]:
        for zone in stock.names.zone_names():
            words = zone.removeprefix("the-").replace("own-half", "home-half").replace("-", " ")
            yield Option(zone, zone, place_forms(f"the {words}"))

    def _forms(self, label: str) -> Forms:
        return place_forms(label)


AnyBlank = Annotated[
    ChoiceBlank | PieceBlank | NumberBlank | SquaresBlank, Field(discriminator="type")
]
