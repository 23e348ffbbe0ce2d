"""Choosing a move in fog: by its mean score over positions that agree with what the side knows."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from houserules.bot.fog.guesses import Guess, guesser_for
from houserules.bot.fog.peril import Peril
from houserules.bot.search.alpha_beta import Search
from houserules.bot.search.scores import INFINITE, half_moves_to_end
from houserules.bot.thought import Line
from houserules.engine.board.move import Move
from houserules.errors import WorkLimitError
from houserules.game.play.match import Match
from houserules.game.secrets import known_to

_GUESSES = 32
_NODES_A_SAMPLE = 600
_FEWEST_SAMPLES, _USUAL_SAMPLES, _MOST_SAMPLES = 2, 8, 16
_FEWEST_CANDIDATES = 3
# An ending in one sample is only likely, so it counts as so much gained or lost.
_WIN = 1200
_LOSS = 2000
_WIN_AT_ONCE = 10_000


class _Sample:
    """One position that the game may be in. It was guessed `weight` times."""

    def __init__(self, match: Match, weight: int, search: Search) -> None:
        self.weight = weight
        self.scores: dict[Move, int] = {}
        self._legal = {move: move for move in match.moves}
        self._search = search
        self._standing = search.standing()

    def wins_at_once(self, move: Move) -> bool:
        return self.scores[move] == self._standing + _WIN_AT_ONCE

    def score(self, move: Move, depth: int) -> int:
        """A real move that this sample does not allow changes nothing, as far as it can tell."""
        own = self._legal.get(move)
        if own is None:
            return self._standing
        try:
            search = self._search
            score = search.examine(own, depth, -INFINITE, None, 0) if depth else search.glance(own)
        except WorkLimitError:
            self._search.unwind()
            return self._standing - _LOSS
        distance = half_moves_to_end(score)
        if distance is None:
            return self._standing + max(-_LOSS, min(score - self._standing, _LOSS))
        if score < 0:
            return self._standing - _LOSS - _LOSS // (distance + 1)
        return self._standing + (_WIN_AT_ONCE if distance == 1 else _WIN + _WIN // distance)


class Sampler:
    """The moves to choose from. Each pass goes deeper in every sample, with fewer of them."""

    def __init__(
        self,
        match: Match,
        known: Match,
        moves: list[Move],
        search_of: Callable[[Match, int], Search],
        chance: random.Random,
        whim: int,
        lines: int,
        nodes: int | None,
    ) -> None:
        """`known` is the match as the side to move knows it, with no guess.

        `search_of` starts the search of one of so many matches.
        """
        self._search_of = search_of
        self._count = lines
        self._moves = sorted(moves, key=Move.uci)
        chance.shuffle(self._moves)
        self._bonus = {move: chance.randint(0, whim) for move in self._moves}
        self.lines = [Line((self._moves[0],), 0)]
        self.depth = 0

        guesser = guesser_for(match, known)
        guesses = [guesser.guess(chance) for _ in range(_GUESSES)]
        peril = Peril(known.position, match.position.side, guesser.taken, guesses)
        self._risk = {move: int(_LOSS * peril.after(move)) for move in self._moves}
        count = _USUAL_SAMPLES if nodes is None else nodes // _NODES_A_SAMPLE
        count = max(_FEWEST_SAMPLES, min(count, _MOST_SAMPLES))
        self._unmade = self._make(match, guesses[:count])
        self._samples: list[_Sample] = []

    def _make(self, match: Match, guesses: list[Guess]) -> Iterator[_Sample]:
        """One at a time, since the budget may not last for all."""
        names = match.position.geometry.names
        written = [sorted((names[at], role.type) for at, role in each.items()) for each in guesses]
        for pieces, weight in Counter(map(tuple, written)).items():
            guessed = known_to(match, match.turn, pieces)
            yield _Sample(guessed, weight, self._search_of(guessed, len(guesses)))

    @property
    def is_settled(self) -> bool:
        return all(each.wins_at_once(self.lines[0].moves[0]) for each in self._samples)

    def glance(self) -> None:
        sample = next(self._unmade)
        self._samples.append(sample)
        for move in self._moves:
            sample.scores[move] = sample.score(move, 0)
            self._choose(list(sample.scores), 0)

    def deepen(self, depth: int) -> None:
        """A sample's new scores count once it has them for every move, so that all are alike."""
        if depth > 1:
            self._moves.sort(key=self._liking, reverse=True)
            kept = len(self._moves) // (3 if depth == 2 else 2)
            del self._moves[max(_FEWEST_CANDIDATES, self._count, kept) :]
        for sample in chain(self._samples.copy(), self._unmade):
            sample.scores = {move: sample.score(move, depth) for move in self._moves}
            if sample not in self._samples:
                self._samples.append(sample)
            self._choose(self._moves, depth)

    def _choose(self, moves: list[Move], depth: int) -> None:
        best = sorted(moves, key=self._liking, reverse=True)[: self._count]
        self.lines = [Line((move,), self._mean(move) - self._risk[move]) for move in best]
        self.depth = depth

    def _liking(self, move: Move) -> int:
        return self._mean(move) + self._bonus[move] - self._risk[move]

    def _mean(self, move: Move) -> int:
        total = sum(sample.weight * sample.scores[move] for sample in self._samples)
        return total // sum(sample.weight for sample in self._samples)
