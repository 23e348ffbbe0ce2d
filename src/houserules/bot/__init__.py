"""A bot that plays any rules. It knows them only through the engine."""

from houserules.bot.thinking import AS_GOOD, think
from houserules.bot.thought import Line
from houserules.engine.board.move import Move
from houserules.game.game import Game

__all__ = ["Line", "analyse", "best_move"]


def best_move(
    game: Game, *, seconds: float | None = None, nodes: int | None = None, seed: int | None = None
) -> Move:
    """The best move that the bot finds for the side to move. The game is left as it was.

    It stops after `seconds` or after `nodes` positions, whichever comes first, and after one second
    if given neither. `seed` picks among equal moves, so `nodes` and `seed` fix the answer.
    Raises HouserulesError if the game is over.
    """
    if seconds is None and nodes is None:
        seconds = 1
    return think(game, seconds=seconds, nodes=nodes, seed=seed, whim=AS_GOOD).move


def analyse(
    game: Game,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    lines: int = 1,
    seed: int | None = None,
) -> list[Line]:
    """The best lines that the bot finds, best first, each with another first move.

    There are fewer than `lines` if there are fewer moves. The limits, which all lines share, and
    the rest are as for `best_move`.
    """
    if seconds is None and nodes is None:
        seconds = 1
    found = think(game, seconds=seconds, nodes=nodes, lines=lines, seed=seed, is_thorough=True)
    return list(found.lines)
