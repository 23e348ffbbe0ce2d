"""Logistic regression with a ridge, for a few dozen features and rows that come in groups."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

Row = Mapping[int, float]
"""The features that are not 0, by their index."""
Matrix = list[list[float]]

_MAX_STEPS = 30
_LONGEST_STEP = 1.0
_CLOSE_ENOUGH = 1e-4


class Group(NamedTuple):
    """Rows that share one outcome, from 0 to 1."""

    rows: Sequence[Row]
    outcome: float


class Fit(NamedTuple):
    weights: list[float]
    covariance: Matrix


def fit(groups: Sequence[Group], size: int, ridge: float) -> Fit:
    """By Newton's method. The covariance is a sandwich, so a group's rows may be alike."""
    weights = [0.0] * size
    for _ in range(_MAX_STEPS):
        slopes, curvature = _derivatives(groups, weights, ridge)
        inverse = _inverse(curvature)
        slope = [sum(each[i] for each in slopes) - ridge * weights[i] for i in range(size)]
        step = _times(inverse, slope)
        longest = max(map(abs, step))
        share = _LONGEST_STEP / max(longest, _LONGEST_STEP)
        weights = [weight + share * move for weight, move in zip(weights, step, strict=True)]
        if longest < _CLOSE_ENOUGH:
            break
    # How far each group pulls the weights; and the ridge, which stands for what no group tells.
    pulls = [_times(inverse, each) for each in slopes]
    pulls += [[math.sqrt(ridge) * cell for cell in row] for row in inverse]
    covariance = [[sum(p[i] * p[j] for p in pulls) for j in range(size)] for i in range(size)]
    return Fit(weights, covariance)


def _derivatives(
    groups: Sequence[Group], weights: list[float], ridge: float
) -> tuple[Matrix, Matrix]:
    """Each group's slope of the log-likelihood, and the curvature of them all."""
    size = len(weights)
    slopes, curvature = [], _diagonal(size, ridge)
    for rows, outcome in groups:
        slope = [0.0] * size
        for row in rows:
            expected = (1 + math.tanh(sum(weights[i] * x for i, x in row.items()) / 2)) / 2
            miss, spread = outcome - expected, expected * (1 - expected)
            for i, x in row.items():
                slope[i] += miss * x
                for j, y in row.items():
                    curvature[i][j] += spread * x * y
        slopes.append(slope)
    return slopes, curvature


def _diagonal(size: int, value: float) -> Matrix:
    return [[value * (i == j) for j in range(size)] for i in range(size)]


def _times(matrix: Matrix, vector: list[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _inverse(matrix: Matrix) -> Matrix:
    """By Gauss and Jordan. The ridge keeps the matrix positive definite, so no pivot is 0."""
    size = len(matrix)
    rows = [row + unit for row, unit in zip(matrix, _diagonal(size, 1), strict=True)]
    for i in range(size):
        pivot = [cell / rows[i][i] for cell in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]
