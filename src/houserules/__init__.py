"""Chess where the players make the rules.

This is the player's API. Rule authors use `houserules.ext`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from houserules.engine.move import Move
from houserules.engine.values import Effect, Result
from houserules.errors import HouserulesError, IllegalMoveError
from houserules.ext.layout import Layout
from houserules.game.game import Game
from houserules.game.records import MoveRecord, PieceView

if TYPE_CHECKING:
    from houserules.game.pgn_reader import read_pgn

__all__ = [
    "Effect",
    "Game",
    "HouserulesError",
    "IllegalMoveError",
    "Layout",
    "Move",
    "MoveRecord",
    "PieceView",
    "Result",
    "read_pgn",
]

# Names whose modules are slow to import, and so load on first use.
_LAZY = {
    "read_pgn": "houserules.game.pgn_reader",
}

if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelt name.

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'houserules' has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)
