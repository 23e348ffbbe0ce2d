"""Chess where the players make the rules.

This is the player's API. Rule authors use `houserules.ext`.
"""

from houserules.engine.move import Move
from houserules.engine.values import Effect, Result
from houserules.errors import HouserulesError, IllegalMoveError
from houserules.ext.layout import Layout
from houserules.game.game import Game
from houserules.game.records import MoveRecord, PieceView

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
]
