"""Whether a verdict holds when the bot thinks for longer."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from houserules.lab.experiment import PROBE, STRONGER, Experiment
from houserules.lab.selfplay import Played
from houserules.lab.shapes import Results, Stronger
from houserules.lab.statistics import FAIR_RANGE, Estimate, chance_of_gap

_SHOWN = 0.01
_HINTED = 0.15
_FEWEST_MORE = 8
_LEAST_GAP = 0.1
_FEWEST_TO_AGREE = 5
_STRONGER_BOT = f"a bot that thinks {STRONGER} times as long"


class Tally(NamedTuple):
    white: int
    draws: int
    black: int
    unfinished: int

    @classmethod
    def of(cls, games: Iterable[Played]) -> "Tally":
        counts = Counter(game.outcome for game in games)
        return cls(counts["white"], counts["draw"], counts["black"], counts["unfinished"])

    @property
    def ended(self) -> tuple[int, int, int]:
        return self.white, self.draws, self.black

    @property
    def estimate(self) -> Estimate | None:
        return Estimate.of(*self.ended)

    @property
    def is_mostly_unfinished(self) -> bool:
        return self.unfinished > sum(self.ended)

    def to_json(self) -> Results:
        estimate = self.estimate
        return {
            "games": sum(self),
            "white": self.white,
            "draws": self.draws,
            "black": self.black,
            "unfinished": self.unfinished,
            "score": None if estimate is None else estimate.score,
            "interval": None if estimate is None else [estimate.low, estimate.high],
        }


def tallies(played: Collection[Played]) -> tuple[Tally, Tally]:
    """Of the usual games, and of the stronger ones."""
    usual = Tally.of(game for game in played if game.number > PROBE)
    return usual, Tally.of(game for game in played if game.number < PROBE)


def followed_up(experiment: Experiment, played: Collection[Played]) -> Experiment:
    """Given all its games: with more stronger ones, if those hint at what they cannot show."""
    if not _SHOWN <= _chance_of_noise(*tallies(played)) < _HINTED:
        return experiment
    planned = experiment.stronger_games
    return replace(experiment, stronger_games=planned + max(planned, _FEWEST_MORE))


def dependence(usual: Tally, stronger: Tally) -> str | None:
    """The verdict, if the stronger games tell another story than the usual ones, beyond chance."""
    one, other = usual.estimate, stronger.estimate
    if not one or not other or _chance_of_noise(usual, stronger) >= _SHOWN:
        return None
    gainer = "White" if other.score > one.score else "Black"
    return f"It depends on the strength: better play helps {gainer}."


def stronger_figures(usual: Tally, stronger: Tally) -> Stronger | None:
    if not sum(stronger):
        return None
    return {**stronger.to_json(), "factor": STRONGER, "finding": _finding(usual, stronger)}


def _finding(usual: Tally, stronger: Tally) -> str:
    one, other, games = usual.estimate, stronger.estimate, sum(stronger.ended)
    if other is None or stronger.is_mostly_unfinished:
        return f"With {_STRONGER_BOT}, most games were cut off."
    score = f"With {_STRONGER_BOT}, White scores {other} in {games:,} game{'s' * (games > 1)}"
    if one is None or usual.is_mostly_unfinished:
        return f"{score}."
    if dependence(usual, stronger):
        return f"{score}, against {one.score:.0%} in the other games."
    if games < _FEWEST_TO_AGREE:
        return f"{score}: too few to check the verdict."
    if _agree(one, other):
        return f"{score}, which agrees."
    return f"{score}. The gap from {one.score:.0%} may be chance; more games would tell."


def _chance_of_noise(usual: Tally, stronger: Tally) -> float:
    """That the two disagree as they do. It is 1 where they agree, or one has no verdict."""
    one, other = usual.estimate, stronger.estimate
    if not one or not other or usual.is_mostly_unfinished or stronger.is_mostly_unfinished:
        return 1.0
    return 1.0 if _agree(one, other) else chance_of_gap(usual.ended, stronger.ended)


def _agree(one: Estimate, other: Estimate) -> bool:
    """A side that is ahead at both strengths, only further at one, is the same story."""
    return _story(one) == _story(other) or abs(one.score - other.score) < _LEAST_GAP


def _story(estimate: Estimate) -> int:
    """1 for a score that favours White, -1 for one that favours Black, and 0 for a fair one."""
    least, most = FAIR_RANGE
    return (estimate.score > most) - (estimate.score < least)
