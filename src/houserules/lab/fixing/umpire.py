"""Ending a game that is long decided. It saves the half of a game that tells nothing new."""

from houserules.bot.thought import Thought
from houserules.notation.squares import Color

DECIDED = "decided"
"""The reason of a game that the umpire ended."""

_LEAD = 400
_HALF_MOVES = 6


class Umpire:
    """Hears what the bot thinks before each move of one game.

    A lead counts only if it was won in play. A side that starts with less may have rules that
    make up for it, and the further behind it starts, the less the bot's score is to be trusted.
    """

    def __init__(self) -> None:
        self._start: int | None = None
        self._leaders: list[Color | None] = []

    def winner(self, mover: Color, thought: Thought) -> Color | None:
        lead = thought.score if mover == "white" else -thought.score
        leader: Color = "white" if lead > 0 else "black"
        if thought.wins_in is not None:
            return leader
        if self._start is None:
            self._start = lead
        gained = lead - self._start if lead > 0 else self._start - lead
        is_clear = min(abs(lead), gained) >= _LEAD + abs(self._start) // 2
        self._leaders.append(leader if is_clear else None)
        return leader if self._leaders[-_HALF_MOVES:] == [leader] * _HALF_MOVES else None
