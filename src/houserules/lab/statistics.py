"""From wins, draws and losses to a score, its interval and a verdict."""

import math
from dataclasses import dataclass
from typing import Literal

FAIR_RANGE = (0.4, 0.6)

Z_95 = 1.959964

Leaning = Literal["fair", "white", "black", "unclear"]


@dataclass(frozen=True)
class Estimate:
    """White's share of the points in the finished games, with its 95% interval."""

    score: float
    low: float
    high: float

    @classmethod
    def of(cls, white: int, draws: int, black: int) -> "Estimate | None":
        """Agresti and Coull's interval, with draws: two wins and two losses are added first.

        That keeps it honest for few games and for one-sided ones, and draws make it narrower.
        """
        games = white + draws + black
        if games == 0:
            return None
        score, padded = (white + draws / 2) / games, games + 4
        centre = (white + 2 + draws / 2) / padded
        variance = (white + 2 + draws / 4) / padded - centre * centre
        margin = Z_95 * math.sqrt(variance / padded)
        low, high = min(score, max(0.0, centre - margin)), max(score, min(1.0, centre + margin))
        return cls(round(score, 4), round(low, 4), round(high, 4))

    def __str__(self) -> str:
        return f"{self.score:.0%} ({self.low:.0%} to {self.high:.0%})"


def judge(estimate: Estimate | None, mostly_unfinished: bool) -> tuple[Leaning, str]:
    """It says no more than the whole interval supports."""
    if estimate is None or mostly_unfinished:
        return "unclear", "No verdict: most games were cut off before they ended."
    least, most = FAIR_RANGE
    favoured: Leaning = "white" if estimate.low > 0.5 else "black"
    name = favoured.title()
    has_edge = estimate.low > 0.5 or estimate.high < 0.5
    if least <= estimate.low and estimate.high <= most:
        return "fair", f"Fair, with a slight edge for {name}." if has_edge else "Fair."
    if estimate.low > most or estimate.high < least:
        return favoured, f"Clearly unfair: it favours {name}."
    if has_edge:
        return favoured, f"It favours {name}, though perhaps only a little."
    return "unclear", "Neither side is shown to be ahead, but it takes more games to call it fair."


def differ(one: Estimate, other: Estimate) -> bool:
    """Whether the difference of the two scores has a 95% interval that leaves out 0."""
    lower, higher = sorted((one, other), key=lambda estimate: estimate.score)
    margin = math.hypot(lower.high - lower.score, higher.score - higher.low)
    return higher.score - lower.score > margin


def chance_of_gap(one: tuple[int, int, int], other: tuple[int, int, int]) -> float:
    """How often dealing these wins, draws and losses out afresh would part the scores as far.

    That is a permutation test, in its normal approximation. It holds up where one set is small.
    """
    wins, draws, _ = together = [a + b for a, b in zip(one, other, strict=True)]
    games, dealt = sum(together), sum(other)
    mean = (wins + draws / 2) / games
    gap = abs(other[0] + other[1] / 2 - dealt * mean) - 0.5  # Less half a step, for continuity.
    if gap <= 0:
        return 1.0
    variance = ((wins + draws / 4) / games - mean * mean) * dealt * (games - dealt) / (games - 1)
    return math.erfc(gap / math.sqrt(2 * variance))
