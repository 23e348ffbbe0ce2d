"""The library's games as setups."""

import json
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from houserules.variants import catalogue
from houserules.variants.definitions import definition
from houserules.variants.dress import dress_of, look_of
from houserules.variants.ini import translate
from houserules.variants.ini.draft import Json
from houserules.variants.looks import with_board

_HEADING = ("version", "name", "description")


@dataclass(frozen=True)
class Variant:
    name: str
    setup: Json
    caveats: tuple[str, ...] = ()
    """A sentence for each rule of the game that is not followed. The description ends with them."""


def variant_names() -> tuple[str, ...]:
    """The name of each game of the library, in alphabetical order."""
    return tuple(sorted(entry.name for entry in catalogue.entries()))


def library_game(entry: catalogue.Entry) -> Variant:
    return deepcopy(_game(entry))


@cache
def _game(entry: catalogue.Entry) -> Variant:
    name = entry.name
    if stored := stored_setup(name):
        return headed(name, entry.title, entry.line, stored, ())
    rules = definition(name)
    translation = translate(rules, dress_of(rules, name))
    setup = with_board(translation.setup, look_of(name))
    return headed(name, entry.title, entry.line, setup, translation.caveats)


def stored_setup(name: str) -> Json | None:
    """None for a game that is written as an INI section, which is slow to translate."""
    stored = files(__package__) / "setups" / f"{name}.json"
    return json.loads(stored.read_bytes()) if stored.is_file() else None


def headed(name: str, title: str, line: str, setup: Json, caveats: tuple[str, ...]) -> Variant:
    """The caveats join the description, so that they go wherever the setup goes."""
    heading = {
        "version": setup["version"],
        "name": title,
        "description": " ".join((line, *caveats)),
    }
    return Variant(name, heading | without_heading(setup), caveats)


def without_heading(setup: Json) -> Json:
    return {key: value for key, value in setup.items() if key not in _HEADING}
