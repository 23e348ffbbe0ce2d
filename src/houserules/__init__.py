"""Chess where the players make the rules.

This is the player's API. Rule authors use `houserules.ext`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from houserules.engine.board.move import Move
from houserules.engine.values import Effect, Result
from houserules.errors import HouserulesError, IllegalMoveError
from houserules.ext.layout import Layout
from houserules.formats.annotations import Annotation, Variation
from houserules.game.game import Game
from houserules.game.records import MoveRecord, PieceView, View

if TYPE_CHECKING:
    from houserules.game.files.pgn_reader import read_pgn
    from houserules.game.play.house_rules import validate_rules
    from houserules.game.play.profiles import validate_profile
    from houserules.game.recipes import load_recipe, recipes
    from houserules.modifiers import Profile, narrate
    from houserules.variants import load_variant

__all__ = [
    "Annotation",
    "Effect",
    "Game",
    "HouserulesError",
    "IllegalMoveError",
    "Layout",
    "Move",
    "MoveRecord",
    "PieceView",
    "Profile",
    "Result",
    "Variation",
    "View",
    "load_recipe",
    "load_variant",
    "narrate",
    "read_pgn",
    "recipes",
    "validate_profile",
    "validate_rules",
]

# Names whose modules are slow to import, and so load on first use.
_LAZY = {
    "Profile": "houserules.modifiers",
    "load_recipe": "houserules.game.recipes",
    "load_variant": "houserules.variants",
    "narrate": "houserules.modifiers",
    "read_pgn": "houserules.game.files.pgn_reader",
    "recipes": "houserules.game.recipes",
    "validate_profile": "houserules.game.play.profiles",
    "validate_rules": "houserules.game.play.house_rules",
}

if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelt name.

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'houserules' has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)
