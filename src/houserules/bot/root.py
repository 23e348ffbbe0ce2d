"""The first move of every line, where the whole board is in sight."""

import random

from houserules.bot.search.alpha_beta import Search
from houserules.bot.search.scores import INFINITE, PROVEN
from houserules.bot.thought import Line
from houserules.engine.board.move import Move
from houserules.errors import WorkLimitError


class Root:
    """The moves to choose from, best first, and the `count` best lines so far."""

    def __init__(
        self, search: Search, moves: list[Move], chance: random.Random, whim: int, count: int
    ) -> None:
        self._search = search
        self._count = count
        self._moves = sorted(moves, key=Move.uci)
        chance.shuffle(self._moves)
        self._bonus = {move: chance.randint(0, whim) for move in self._moves}
        self.lines = [Line((self._moves[0],), 0)]
        self.depth = 0

    @property
    def is_settled(self) -> bool:
        """Whether every line is a forced ending, and a deeper search is unlikely to shorten one."""
        return all(
            line.wins_in is not None and 2 * abs(line.wins_in) - 1 <= self.depth
            for line in self.lines
        )

    def glance(self) -> None:
        """Orders the moves at first sight, and drops any that need too much work to play."""
        seen: list[Line] = []
        try:
            for move in self._moves:
                try:
                    seen.append(Line((move,), self._search.glance(move)))
                except WorkLimitError:
                    self._search.unwind()
        finally:
            seen.sort(key=self._liking, reverse=True)
            self._moves = [line.moves[0] for line in seen] or self._moves
            self.lines = seen[: self._count] or self.lines

    def deepen(self, depth: int) -> None:
        """A line counts as soon as it is found, so an unfinished pass is not wasted."""
        earlier = {line.moves[0]: line for line in self.lines}
        found: list[Line] = []
        for place, move in enumerate(self._moves):
            needed = self._needed(move, found)
            expected = earlier.pop(move).score if move in earlier else None
            score = self._search.examine(move, depth, needed, expected, place)
            if score > needed:
                found.append(Line(tuple(self._search.line_of(move)), score))
                found.sort(key=self._liking, reverse=True)
                # A line of the last pass stands in until its turn comes, behind those of this one.
                cap = found[-1].score
                waiting = [Line(each.moves, min(each.score, cap)) for each in earlier.values()]
                self.lines, self.depth = (found + waiting)[: self._count], depth
        best = [line.moves[0] for line in found]
        self._moves = best + [move for move in self._moves if move not in best]

    def _needed(self, move: Move, found: list[Line]) -> int:
        """The score that the move must beat to be among the best."""
        if len(found) < self._count:
            return -INFINITE
        last = self._liking(found[self._count - 1])
        return last if abs(last) >= PROVEN else last - self._bonus[move]

    def _liking(self, line: Line) -> int:
        return line.score + (0 if abs(line.score) >= PROVEN else self._bonus[line.moves[0]])
