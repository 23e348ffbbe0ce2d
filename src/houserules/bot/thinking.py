"""Choosing a move: the search is run one half-move deeper each time, until its budget is spent."""

import math
import random
import time
from collections.abc import Callable, Collection

from houserules.bot.root import Root
from houserules.bot.search.alpha_beta import Search
from houserules.bot.search.budget import UNLIMITED, Budget, BudgetSpentError
from houserules.bot.search.oversight import Eyesight
from houserules.bot.search.tools import Tools
from houserules.bot.search.transpositions import DEFAULT_MEGABYTES
from houserules.bot.thought import Line, Thought
from houserules.engine.board.move import Move
from houserules.engine.moves import sight
from houserules.errors import HouserulesError, WorkLimitError
from houserules.game.game import Game, match_of
from houserules.game.play.match import Match

MAX_DEPTH = 40
AS_GOOD = 8
"""Moves within so many hundredths of a pawn count as equal, so that play varies with the seed."""


def think(
    game: Game,
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    depth: int = MAX_DEPTH,
    lines: int = 1,
    seed: int | str | None = None,
    whim: int = 0,
    carelessness: int = 0,
    is_thorough: bool = False,
    among: Collection[Move] = (),
    knows_all: bool = False,
    megabytes: int = DEFAULT_MEGABYTES,
    is_stopped: Callable[[], bool] = lambda: False,
    on_depth: Callable[[Thought], object] = lambda thought: None,
) -> Thought:
    """Searches the game as the side to move knows it, until the first of its limits.

    Each move gets a random bonus of up to `whim`, which makes play varied. It never outweighs a
    proven win or loss. `carelessness` is how many moves in 100 the search overlooks, for either
    side. `among` narrows the choice to these moves. An only move is hardly searched, unless it
    `is_thorough`. `knows_all` lifts fog and secrets, for looking back at a game. `megabytes` bounds
    the table of positions that it has met.
    """
    _check_limits(seconds, nodes, lines, seed)
    if game.result is not None:
        raise HouserulesError(f"The game is over. {game.result}", code="GAME_OVER")
    deadline = None if seconds is None else time.monotonic() + seconds
    budget = Budget(min(nodes or UNLIMITED, UNLIMITED), deadline, is_stopped)
    moves = [move for move in game.legal_moves() if not among or move in among]
    match, chance = match_of(game), random.Random(seed)
    is_hidden = match.has_secrets() and not knows_all
    known = _as_known(game) if is_hidden else match_of(game.copy())
    eyes = Eyesight(carelessness, chance.getrandbits(32))

    def search_of(searched: Match, share: int) -> Search:
        tools = Tools(searched.position, budget, eyes)
        return Search(tools, searched.trail(), max(1, megabytes // share))

    if is_hidden and sight.is_in_fog(match.position, match.position.side):
        from houserules.bot.fog.sampling import Sampler  # Slow to import.

        moves = eyes.noticed(known.position, moves)
        root: Root | Sampler = Sampler(match, known, moves, search_of, chance, whim, lines, nodes)
    elif playable := [move for move in moves if move.owner is None or move in known.moves]:
        playable = eyes.noticed(known.position, playable)
        root = Root(search_of(known, 1), playable, chance, whim, lines)
    else:  # The opponent's secret rule has given it every move that it has.
        return Thought((Line((chance.choice(sorted(moves, key=Move.uci)),), 0),), 0, 0)

    def found() -> Thought:
        thought = Thought(tuple(root.lines), root.depth, budget.nodes)
        return thought.unproven() if is_hidden or carelessness or known.dice.was_missed else thought

    try:
        root.glance()
        for reach in range(1, min(depth, MAX_DEPTH) + 1):
            root.deepen(reach)
            on_depth(found())
            if root.is_settled or (len(moves) == 1 and not is_thorough):
                break
    except (BudgetSpentError, WorkLimitError):
        pass  # The usual way to end, or a line that costs too much. The best move so far stands.
    return found()


def _as_known(game: Game) -> Match:
    """A copy with only what the side to move knows."""
    from houserules.game.secrets import known_to  # Slow to import.

    return known_to(match_of(game), game.turn)


def _check_limits(seconds: object, nodes: object, lines: object, seed: object) -> None:
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
        raise HouserulesError(f"seconds must be a number above 0, not {seconds!r}")
    if nodes is not None and not (isinstance(nodes, int) and nodes > 0):
        raise HouserulesError(f"nodes must be a whole number above 0, not {nodes!r}")
    if not (isinstance(lines, int) and lines > 0):
        raise HouserulesError(f"lines must be a whole number above 0, not {lines!r}")
    if not isinstance(seed, int | str | None):
        raise HouserulesError(f"the seed must be a whole number, not {seed!r}")
