"""What a search has found."""

from dataclasses import dataclass, replace

from houserules.bot.search.scores import half_moves_to_end
from houserules.engine.board.move import Move

_DECISIVE = 10_000


@dataclass(frozen=True)
class Line:
    """A move, and the play that the bot expects after it.

    `score` is for the side that has the first move, in hundredths of a pawn.
    """

    moves: tuple[Move, ...]
    score: int

    @property
    def wins_in(self) -> int | None:
        """In half-moves, if the search has proved a win. For a loss it is negative."""
        distance = half_moves_to_end(self.score)
        return distance if distance is None or self.score > 0 else -distance


@dataclass(frozen=True)
class Thought:
    """The lines, best first. `move`, `score` and `wins_in` are those of the best."""

    lines: tuple[Line, ...]
    depth: int
    nodes: int

    @property
    def move(self) -> Move:
        return self.lines[0].moves[0]

    @property
    def score(self) -> int:
        return self.lines[0].score

    @property
    def wins_in(self) -> int | None:
        return self.lines[0].wins_in

    def unproven(self) -> "Thought":
        """For a search that had to leave something out.

        An ending is then only likely, and the moves after the first may not be there to play.
        """
        lines = [
            Line(line.moves[:1], max(-_DECISIVE, min(line.score, _DECISIVE))) for line in self.lines
        ]
        return replace(self, lines=tuple(lines))
