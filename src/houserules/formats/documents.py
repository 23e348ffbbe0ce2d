"""What a setup, its parts and a saved game look like as JSON. This loads pydantic.

The readers, the published schemas and the page's types all come from here. A part under
`Unread` is left to its own reader, which has its own class of error.
"""

from collections.abc import Mapping
from typing import Annotated, NotRequired, Required

from pydantic import BeforeValidator, Field
from typing_extensions import TypedDict

from houserules.engine.state.dice import ROLL_PATTERN
from houserules.errors import HouserulesError, LayoutError, PresetError, RuleError
from houserules.ext.preset import Scope
from houserules.formats.look import Look
from houserules.formats.piece_documents import Pieces, Zones
from houserules.notation.squares import COLORS, Color
from houserules.reading.fields import Unread, document
from houserules.reading.forms import Form, JsonObject
from houserules.reading.limits import MAX_ACTIONS, MAX_NESTING, MAX_SEED
from houserules.reading.values import Numeral, OneLine, Prose, Version, Versions, Whole, Word


def _sides(given: object) -> object:
    """Also `true` for both, one side by itself, and `{"white": true}`."""
    if isinstance(given, bool):
        return COLORS if given else ()
    if isinstance(given, Mapping) and all(isinstance(on, bool) for on in given.values()):
        return [color for color, on in given.items() if on]
    return [given] if isinstance(given, str) else given


_Sides = Annotated[list[Annotated[Color, Word]], BeforeValidator(_sides)]
_Ids = list[Annotated[str, Word]]
_OrEmpty = BeforeValidator(lambda given: given or {})


@document
class Layout(TypedDict):
    """A starting position, and the settings that go with it.

    `doubleStep` has the sides whose pawns may double-step, by default both. `promotions` are by
    default queen, rook, bishop, knight and any fairy type. `castler` holds the castling rights.
    `kingless` has the sides that are meant to have no royal piece.
    """

    fen: str
    version: NotRequired[Version]
    id: NotRequired[Annotated[str, Word]]
    name: NotRequired[str]
    description: NotRequired[str]
    doubleStep: NotRequired[_Sides]
    promotions: NotRequired[_Ids | None]
    castler: NotRequired[str]
    kingless: NotRequired[_Sides]
    suggestedPresets: NotRequired[_Ids]


@document
class PresetChoice(TypedDict):
    """A preset to switch on."""

    id: str
    scope: NotRequired[Unread[Scope]]
    options: NotRequired[Annotated[dict[str, object], _OrEmpty]]


class ActivePreset(TypedDict):
    id: str
    scope: Scope
    options: JsonObject


class HouseRule(TypedDict):
    """A house rule as it is written, with every default filled in."""

    version: int
    id: str
    name: str
    description: str
    scope: Scope
    blocks: list[JsonObject]


@document
class Deck(TypedDict):
    """House rules, of which each side in `scope` is dealt one in secret."""

    cards: list[Unread[HouseRule]]
    scope: NotRequired[Annotated[Scope, Word]]


class Variant(TypedDict, total=False):
    name: Annotated[str, Field(max_length=80), OneLine]
    description: Annotated[str, Field(max_length=1000), Prose]
    pieces: Unread[Pieces]
    zones: Unread[Zones]
    look: Unread[Look]
    deck: Unread[Deck]
    roll: Annotated[str, Field(pattern=f"^{ROLL_PATTERN}$")]


@document
class Setup(Variant, total=False):
    """All that a game starts from.

    `fen` replaces the layout's position. A preset may be text: `id[@scope][:option=value,...]`.
    `rules` are its house rules. `roll` records what chance decided at the start of one game.
    """

    version: Version
    layout: Unread[str | Layout]
    fen: str | None
    presets: Unread[list[str | PresetChoice]]
    rules: Unread[list[HouseRule]]
    profile: Unread[JsonObject | None]
    seed: Annotated[int, Field(ge=-MAX_SEED, le=MAX_SEED), Numeral] | None


class FullSetup(Variant):
    """A setup as it is written, with every default filled in."""

    version: int
    layout: str | Layout
    fen: str | None
    presets: list[ActivePreset]
    rules: NotRequired[list[HouseRule]]
    profile: JsonObject | None
    seed: int | None


@document
class SavedAnnotation(TypedDict):
    """`at` is the number of a half-move, or 0 for before the first.

    Inside a variation it goes on with that variation's index, from 0, and a half-move of it.
    """

    at: Annotated[list[Whole], Field(min_length=1, max_length=2 * MAX_NESTING + 1)]
    comment: NotRequired[str]
    nags: NotRequired[list[Whole]]
    variations: NotRequired[list[list[str]]]


@document
class SavedGame(TypedDict):
    """`rules` are those in force at the end. `facts` are the position that a replay must reach.

    Each action has a `type`, and one of the type `move` has the `move` in UCI. `tags` are PGN's.
    """

    version: NotRequired[Annotated[int, Versions(2)]]
    setup: Unread[Setup]
    actions: Annotated[list[dict[str, object]], Field(max_length=MAX_ACTIONS)]
    rules: Unread[JsonObject]
    facts: Unread[JsonObject]
    tags: NotRequired[Annotated[dict[str, str], _OrEmpty]]
    annotations: NotRequired[list[SavedAnnotation]]


# Only `move` is needed to replay a move. The rest is for one that cannot be replayed.
SavedMove = TypedDict(
    "SavedMove",
    {
        "type": str,
        "move": str,
        "time": object,
        "san": str,
        "color": Required[Annotated[Color, Word]],
        "piece": str,
        "from": str,
        "to": str,
        "turnNumber": Whole,
        "victim": str,
        "victimDied": bool,
        "promotion": str,
        "castling": bool,
        "enPassant": bool,
        "check": bool,
        "mate": bool,
        "action": str,
        "roll": str,
    },
    total=False,
)

LAYOUT: Form[Layout] = Form(Layout, LayoutError, "the layout")
PRESET_CHOICE: Form[PresetChoice] = Form(PresetChoice, PresetError, "the preset")
DECK: Form[Deck] = Form(Deck, RuleError, "the deck")
SETUP: Form[Setup] = Form(Setup, HouserulesError, "the setup")
SAVED_GAME: Form[SavedGame] = Form(SavedGame, HouserulesError, "the saved game")
SAVED_MOVE: Form[SavedMove] = Form(document(SavedMove), HouserulesError, "a saved move")
