"""Winning chances, and what it is called to throw some away."""

from typing import Literal

from houserules.engine.values import Result

Grade = Literal["inaccuracy", "mistake", "blunder"]

# The least loss of chances for each. From a level game, a pawn costs 0.10 and a knight 0.26.
_LOSSES: dict[Grade, float] = {"blunder": 0.24, "mistake": 0.15, "inaccuracy": 0.08}
_TEN_TO_ONE = 600
_BEYOND_DOUBT = 6000


def chances_of(score: int) -> float:
    """The points that a side may expect, from 0 to 1, if it leads by these hundredths of a pawn.

    So a pawn matters in a level game, and hardly at all in one that is decided.
    """
    lead = max(-_BEYOND_DOUBT, min(score, _BEYOND_DOUBT))
    return 1 / (1 + 10 ** (-lead / _TEN_TO_ONE))


def white_points(result: Result) -> float:
    return {"white": 1.0, "black": 0.0, None: 0.5}[result.winner]


def grade_of(best_score: int, played_score: int) -> Grade | None:
    """None for a move that is about as good as the best."""
    loss = chances_of(best_score) - chances_of(played_score)
    return next((grade for grade, least in _LOSSES.items() if loss >= least), None)
