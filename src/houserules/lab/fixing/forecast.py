"""What the games so far say of any setup's score, even of one that has not been played.

A setup's log odds for White are a guess, plus a weighted sum of causes that setups share: what a
pawn is worth here, what each dial does. The weights have a joint normal distribution, which each
result narrows (assumed density filtering). So a game of one setup tells of all its relatives.
"""

import math
from collections.abc import Hashable, Mapping
from typing import NamedTuple

_GRID = [step / 10 for step in range(-50, 51)]
"""In standard deviations."""
_UPSETS = 0.01


class Odds(NamedTuple):
    """Log odds for White, as a normal distribution."""

    mean: float
    variance: float


class Causes(NamedTuple):
    """Each cause's `scale` is how far it might move the log odds from the `guess`."""

    guess: float
    scales: Mapping[Hashable, float]


class Forecast:
    def __init__(self) -> None:
        self._places: dict[Hashable, int] = {}
        self._weights: list[float] = []
        self._covariance: list[list[float]] = []

    def odds(self, causes: Causes) -> Odds:
        scales, places = causes.scales, self._places
        known = [(places[cause], scale) for cause, scale in scales.items() if cause in places]
        mean = causes.guess + sum(self._weights[place] * scale for place, scale in known)
        variance = sum(scale * scale for cause, scale in scales.items() if cause not in places)
        variance += sum(self._covariance[i][j] * a * b for i, a in known for j, b in known)
        return Odds(mean, variance)

    def learn(self, causes: Causes, points: float, games: int) -> None:
        """White got `points` of `games`."""
        for cause in causes.scales:
            self._admit(cause)
        before = self.odds(causes)
        after = _given(before, points, games)
        scales = [(self._places[cause], scale) for cause, scale in causes.scales.items()]
        pulls = [sum(row[place] * scale for place, scale in scales) for row in self._covariance]
        moved = (after.mean - before.mean) / before.variance
        narrowed = max(0.0, before.variance - after.variance) / before.variance**2
        for place, pull in enumerate(pulls):
            self._weights[place] += pull * moved
            row, factor = self._covariance[place], pull * narrowed
            row[:] = [old - factor * other for old, other in zip(row, pulls, strict=True)]

    def _admit(self, cause: Hashable) -> None:
        if cause not in self._places:
            self._places[cause] = len(self._weights)
            for row in self._covariance:
                row.append(0.0)
            self._covariance.append([0.0] * len(self._weights) + [1.0])
            self._weights.append(0.0)


def _given(before: Odds, points: float, games: int) -> Odds:
    """Bayes' rule on a grid, which a second pass makes finer where the first found the answer."""
    found = before
    for _ in range(2):
        spacing = math.sqrt(found.variance + before.variance / 100)
        values = [found.mean + spacing * step for step in _GRID]
        logs = [
            _log_likelihood(value, points, games) - (value - before.mean) ** 2 / before.variance / 2
            for value in values
        ]
        most = max(logs)
        shares = [math.exp(log - most) for log in logs]
        pairs, total = list(zip(values, shares, strict=True)), sum(shares)
        mean = sum(value * share for value, share in pairs) / total
        found = Odds(mean, sum((value - mean) ** 2 * share for value, share in pairs) / total)
    return found


def _log_likelihood(log_odds: float, points: float, games: int) -> float:
    score = _UPSETS + (1 - 2 * _UPSETS) * (1 + math.tanh(log_odds / 2)) / 2
    return points * math.log(score) + (games - points) * math.log(1 - score)
