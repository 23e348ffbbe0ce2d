"""The five strengths at which the bot plays people."""

from dataclasses import dataclass

from houserules.bot.thinking import AS_GOOD, think
from houserules.engine.board.move import Move
from houserules.game.game import Game


@dataclass(frozen=True)
class Level:
    name: str
    nodes: int
    carelessness: int
    """How many moves in 100 it overlooks."""
    whim: int
    """The largest random bonus that a move can get, in hundredths of a pawn, for variety."""

    def choose(
        self, game: Game, *, seconds: float | None = None, seed: int | str | None = None
    ) -> Move:
        return think(
            game,
            seconds=seconds,
            nodes=self.nodes,
            seed=seed,
            whim=self.whim,
            carelessness=self.carelessness,
        ).move


LEVELS = {
    1: Level("Beginner", 100, 45, 30),
    2: Level("Casual", 400, 18, 25),
    3: Level("Steady", 1_500, 5, 15),
    4: Level("Strong", 10_000, 0, AS_GOOD),
    5: Level("Fierce", 150_000, 0, AS_GOOD),
}
DEFAULT_LEVEL = 2
HINT_LEVEL = 5
# Under heavy rules a level's nodes take longer than a person will wait.
PATIENCE_SECONDS = 3.0
