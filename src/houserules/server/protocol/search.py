"""The bodies of the routes that find rules and fill recipes."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from houserules.game.views.shapes.rules import ActivePreset, Color, HouseRule, JsonObject
from houserules.server.protocol.client import Incoming, UncheckedObject, UncheckedSetup, Word

_Text = Annotated[str, Field(max_length=1000)]


class SavedRule(Incoming):
    id: Word
    name: _Text
    description: _Text


class SearchQuery(Incoming, TypedDict):
    """`setup` has the pieces and zones that the words may name. `saved` are searched too."""

    text: Annotated[str, Field(max_length=200)]
    setup: NotRequired[UncheckedSetup]
    saved: NotRequired[Annotated[list[SavedRule], Field(max_length=50)]]


class SearchHit(TypedDict):
    """`values` are for a recipe's blanks, and `options` for a preset's.

    `side` is the one side that the words name. A `variant` with `ownBoard` is more than rules: it
    has a position, pieces or a profile of its own.
    """

    kind: Literal["preset", "variant", "recipe", "saved"]
    id: str
    title: str
    description: str
    topic: NotRequired[str]
    values: NotRequired[list[str]]
    options: NotRequired[JsonObject]
    side: NotRequired[Color]
    ownBoard: NotRequired[bool]


class RecipeQuery(Incoming, TypedDict):
    """`values` go into the blanks from left to right. The rest keep their usual ones."""

    recipe: Word
    values: NotRequired[Annotated[list[_Text], Field(max_length=16)]]
    setup: NotRequired[UncheckedSetup]


class BlankChoice(TypedDict):
    value: str
    label: str


class SentenceBlank(TypedDict):
    """The blank with the number `index`. One that `takesSquares` also takes such as `d4 e5`."""

    index: int
    label: str
    choices: list[BlankChoice]
    takesSquares: bool


class FilledRecipe(TypedDict):
    """`parts` are the sentence. `presets` are those that the rule needs beside it.

    A sentence that `namesASide` says itself whom it is for, and so keeps the scope of both sides.
    """

    parts: list[str | SentenceBlank]
    values: list[str]
    rule: HouseRule
    presets: list[ActivePreset]
    namesASide: bool


class OriginQuery(Incoming, TypedDict):
    rule: UncheckedObject
    setup: NotRequired[UncheckedSetup]


class RuleOrigin(TypedDict):
    recipe: str
    values: list[str]
