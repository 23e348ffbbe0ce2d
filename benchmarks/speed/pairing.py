"""Timing two pieces of work in turn, so that a slow moment of the machine hits both."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

Work = Callable[[], int]
"""Does some work, and returns how many units it did."""

MIN_SECONDS = 0.1


@dataclass(frozen=True)
class Comparison:
    """Medians over the rounds. Rates are units a second of CPU time."""

    rate: float
    reference_rate: float
    ratio: float


def rate_of(work: Work) -> float:
    units, began = 0, time.process_time()
    while (seconds := time.process_time() - began) < MIN_SECONDS:
        units += work()
    return units / seconds


def compare(work: Work, reference: Work, rounds: int) -> Comparison:
    work()  # Builds the tables, which every later game with these rules shares.
    pairs = [(rate_of(work), rate_of(reference)) for _ in range(rounds)]
    return Comparison(
        statistics.median(ours for ours, _ in pairs),
        statistics.median(theirs for _, theirs in pairs),
        statistics.median(ours / theirs for ours, theirs in pairs),
    )
