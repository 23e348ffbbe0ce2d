"""Moves the weights so that a position's judgement foretells how its game went on.

What followed is a blend of the later scores and the result, the nearer counting more, as in
Sutton's TD(lambda). The fit is a least-squares step that is held near the weights it starts from,
so a weight that the games say little about hardly moves.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from benchmarks.tuning.samples import Sampler, Table
from benchmarks.tuning.selfplay import Record

Numbers = NDArray[np.float64]

_LAMBDA = 0.88
# So many samples of a game tell about as much as one of another game.
_ALIKE = 14
# How far a weight is expected to be wrong: by so much, and by this share of its size.
_DOUBT, _DOUBT_SHARE = 8.0, 0.3


def chances(scores: Numbers, scale: float) -> Numbers:
    return np.asarray(0.5 + 0.5 * np.tanh(scores / (2 * scale)))


def scale_of(records: Sequence[Record]) -> float:
    """The lead that makes the odds e to 1, which differs from one game to another."""
    scores = np.array([score for record in records for score in record.scores], dtype=float)
    results = np.array([record.result for record in records for _ in record.scores])
    return min(range(90, 600, 10), key=lambda s: float(((chances(scores, s) - results) ** 2).sum()))


def outlooks(record: Record, scale: float) -> list[float]:
    later, blended = record.result, []
    for chance in chances(np.array(record.scores[::-1], dtype=float), scale):
        later = _LAMBDA * later + (1 - _LAMBDA) * chance
        blended.append(later)
    return blended[::-1]


def fit(table: Table, start: Table, records: Sequence[Record]) -> tuple[Table, float]:
    """One step from `table`, held near `start`. Also the mean squared error before it."""
    weights, prior = np.array([*table.values()]).ravel(), np.array([*start.values()]).ravel()
    normal, pull = np.zeros((weights.size, weights.size)), np.zeros(weights.size)
    squared, count = 0.0, 0
    for variant in sorted({record.variant for record in records}):
        own = [record for record in records if record.variant == variant]
        slopes, errors = _linearised(table, own)
        normal += slopes.T @ slopes
        pull += slopes.T @ errors
        squared, count = squared + float(errors @ errors), count + len(errors)
    sizes = np.abs(prior).reshape(len(table), -1)
    doubt = _DOUBT + _DOUBT_SHARE * (sizes + sizes.mean(axis=1, keepdims=True)).ravel() / 2
    hold = _ALIKE * squared / count / doubt**2
    step = np.linalg.solve(normal + np.diag(hold), pull + hold * (prior - weights))
    rows = (weights + step).reshape(len(table), -1).round(1).tolist()
    return dict(zip(table, rows, strict=True)), squared / count


def _linearised(table: Table, records: Sequence[Record]) -> tuple[Numbers, Numbers]:
    """In one variant: how each number moves each position's chances, and the error."""
    sampler, scale = Sampler(table), scale_of(records)
    rows, scores, targets = [], [], []
    for record in records:
        followed = outlooks(record, scale)
        for sample in sampler.samples(record):
            rows.append(np.outer(sample.slopes, sample.shares).ravel())
            scores.append(sample.score)
            targets.append(followed[sample.ply])
    foretold = chances(np.array(scores, dtype=float), scale)
    steepness = foretold * (1 - foretold) / scale
    return np.array(rows) * steepness[:, None], np.array(targets) - foretold
