"""The bot's searches, within what a review may spend."""

import time
from collections.abc import Collection
from dataclasses import dataclass

from houserules.bot.thinking import think
from houserules.bot.thought import Line, Thought
from houserules.engine.board.move import Move
from houserules.game.game import Game

_SEED = 0
_MEGABYTES = 8


@dataclass(frozen=True)
class Effort:
    """What one search may take. `seconds` are the CPU's, so a busy machine finds the same."""

    nodes: int
    seconds: float

    def times(self, factor: float) -> "Effort":
        return Effort(max(1, int(self.nodes * factor)), self.seconds * factor)

    def best(self, game: Game, *, knows_all: bool = False) -> Line:
        return self._think(game, (), knows_all).lines[0]

    def compare(self, game: Game, moves: Collection[Move]) -> dict[Move, Line]:
        """A line for each move that could be searched, all to one depth and on the same guesses."""
        return {line.moves[0]: line for line in self._think(game, moves, False).lines}

    def _think(self, game: Game, among: Collection[Move], knows_all: bool) -> Thought:
        deadline, whole_passes = time.process_time() + self.seconds, list[Thought]()
        latest = think(
            game,
            nodes=self.nodes,
            seed=_SEED,
            among=among,
            lines=len(among) or 1,
            is_thorough=True,
            knows_all=knows_all,
            megabytes=_MEGABYTES,
            is_stopped=lambda: time.process_time() > deadline,
            on_depth=whole_passes.append,
        )
        return whole_passes[-1] if among and whole_passes else latest
