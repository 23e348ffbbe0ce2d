"""A recipe: a sentence with blanks, and the blocks that say it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from textwrap import shorten

from pydantic import Field, JsonValue

from houserules.errors import HouserulesError
from houserules.ext.piece_type import PIECE_TYPES
from houserules.house.recipes.blanks import INVALID, AnyBlank, Option, PieceBlank, Stock
from houserules.modifiers.words import capitalised
from houserules.reading.fields import Fields
from houserules.reading.forms import JsonObject

BRACKETS = re.compile(r"\[([^\[\]]+)\]")
_WHOLE_VALUE = re.compile(rf"{BRACKETS.pattern}(?:\.(\w+))?")
_SPREAD = "..."
_LONGEST_NAME = 120


@dataclass(frozen=True)
class Mention:
    """What some words in brackets are: a blank, one of its options, and a form of that."""

    blank: str
    key: str
    form: str
    is_capital: bool


class Recipe(Fields):
    """A house rule with blanks. Each blank goes by the words that first stand in its brackets.

    `presets` are those that the rule needs beside it, and `note` becomes its description.
    """

    id: str = Field(pattern="^[a-z0-9-]+$")
    topic: str
    sentence: str
    note: str = ""
    keywords: tuple[str, ...] = ()
    presets: tuple[str, ...] = ()
    blanks: dict[str, AnyBlank] = Field(default_factory=dict)
    blocks: tuple[JsonValue, ...] = Field(repr=False)

    def fill(self, values: Sequence[str | None], stock: Stock) -> "Filled":
        """`values` follow the order of `blanks`. One that is None or left out is the usual one.

        Raises HouserulesError for a value that its blank cannot take in this game.
        """
        if len(values) > len(self.blanks):
            fault = f"“{self.sentence}” has no blank for {values[len(self.blanks)]!r}"
            raise HouserulesError(fault, code=INVALID)
        given, chosen = dict(zip(self.blanks, values, strict=False)), {}
        for name, blank in self.blanks.items():
            value, usual = given.get(name), self._usual[name]
            chosen[name] = blank.option(value, stock) if value else blank.nearest(usual, stock)
        return Filled(self, chosen)

    def saying(self, sentence: str, stock: Stock) -> "Filled | None":
        """The filling whose sentence this is, if there is one."""
        pattern, names = "", []
        for number, text in enumerate(BRACKETS.split(self.sentence)):
            if number % 2:
                names.append(self.mention(text).blank)
            pattern += (
                f"({self.blanks[names[-1]].pattern(stock)})" if number % 2 else re.escape(text)
            )
        found = re.fullmatch(pattern, sentence, re.IGNORECASE)
        if found is None:
            return None
        said = dict(zip(names, found.groups(), strict=True))
        return self.fill([said[name] for name in self.blanks], stock)

    def mention(self, words: str) -> Mention:
        """Raises HouserulesError unless the words are a form of some blank's usual option."""
        own = self._usual.get(words)
        for name, option in [(words, own)] if own else self._usual.items():
            for form, text in option.forms.items():
                if text.lower() == words.lower():
                    is_capital = words[0].isupper() and not text[0].isupper()
                    return Mention(name, option.key, form, is_capital)
        raise HouserulesError(f"[{words}] is none of the recipe's blanks", code=INVALID)

    @cached_property
    def _usual(self) -> dict[str, Option]:
        stock = Stock(tuple(PIECE_TYPES.ids()))
        return {name: blank.option(name, stock) for name, blank in self.blanks.items()}


@dataclass(frozen=True)
class Filled:
    """A recipe, with an option for each of its blanks."""

    recipe: Recipe
    chosen: dict[str, Option]

    @property
    def sentence(self) -> str:
        return self._said(self.recipe.sentence)

    @property
    def note(self) -> str:
        return self._said(self.recipe.note)

    @property
    def rule(self) -> JsonObject:
        """The house rule, named by the sentence."""
        name = shorten(self.sentence, _LONGEST_NAME, placeholder="…")
        blocks = self._put(list(self.recipe.blocks))
        return {"name": name, "description": self.note, "blocks": blocks}

    def words(self, mention: Mention, option: Option | None = None) -> str:
        """How the sentence says an option at this place, by default the chosen one."""
        blank, form = self.recipe.blanks[mention.blank], mention.form
        count = blank.count if isinstance(blank, PieceBlank) else None
        if count and mention == self.recipe.mention(mention.blank):
            form = "one" if self.chosen[count].value == 1 else "many"
        text = (option or self.chosen[mention.blank]).forms[form]
        return capitalised(text) if mention.is_capital else text

    def _said(self, text: str) -> str:
        return BRACKETS.sub(lambda found: self.words(self.recipe.mention(found[1])), text)

    def _put(self, template: JsonValue) -> JsonValue:
        """The JSON with the blanks' values in it, and without what that leaves null."""
        if isinstance(template, str):
            return self._value(template)
        if isinstance(template, list):
            items: list[JsonValue] = []
            for each in template:
                item = self._put(each)
                items += item if isinstance(each, str) and isinstance(item, list) else [item]
            return [item for item in items if item is not None]
        if isinstance(template, dict):
            members: JsonObject = {}
            for key, each in template.items():
                value = self._put(each)
                members |= value if key == _SPREAD and isinstance(value, dict) else {key: value}
            return {key: value for key, value in members.items() if value is not None}
        return template

    def _value(self, text: str) -> JsonValue:
        whole = _WHOLE_VALUE.fullmatch(text)
        if whole is None:
            return self._said(text)
        value = self._put(self.chosen[self.recipe.mention(whole[1]).blank].value)
        return value.get(whole[2]) if whole[2] and isinstance(value, dict) else value
