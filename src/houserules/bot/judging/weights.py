"""How much each thing about a position counts. The numbers are in weights.txt."""

from __future__ import annotations

import pkgutil
from typing import Final, final

FULL_FORCE: Final = 8
"""The stage at which the armies are as strong as at the start of chess. At 0 little is left."""

_GRAIN: Final = 64


@final
class Stage:
    """What kind of play a position calls for, as a share of each column of weights."""

    def __init__(self, force: int, has_drops: bool, counts_checks: bool) -> None:
        early = force / FULL_FORCE
        self.force: Final = force
        self.has_drops: Final = has_drops
        self.counts_checks: Final = counts_checks
        self.shares: Final = (early, 1 - early, float(has_drops), float(counts_checks))

    def blend(self, table: dict[str, list[float]]) -> dict[str, float]:
        weights: dict[str, float] = {}
        for name, columns in table.items():
            parts = [columns[place] * share for place, share in enumerate(self.shares)]
            weights[name] = exact(sum(parts))
        return weights


def exact(number: float) -> float:
    """Rounded so that sums and products need no rounding, and are the same on every machine."""
    return round(number * _GRAIN) / _GRAIN


def read_table(text: str) -> dict[str, list[float]]:
    rows = [line.partition("#")[0].split() for line in text.splitlines()]
    return {row[0]: [float(number) for number in row[1:]] for row in rows if row}


def shipped_table() -> dict[str, list[float]]:
    return read_table((pkgutil.get_data("houserules.bot.judging", "weights.txt") or b"").decode())
