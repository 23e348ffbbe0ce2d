"""From games to samples: a calm position's judgement, how each weight moves it, and what followed.

The slopes are found by nudging one weight at a time, so the bot needs no second copy of its
judgement for this, and a new weight needs nothing here.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.tuning.selfplay import OPENING, Record
from houserules import Game
from houserules.bot.judging.appraisal import PriceList
from houserules.bot.judging.evaluation import Evaluator
from houserules.bot.judging.weights import Stage
from houserules.bot.search.endings import must_answer_check
from houserules.game.game import match_of

Table = dict[str, list[float]]

_NUDGE = 12
_EVERY = 3
_LOPSIDED = 800


@dataclass(frozen=True)
class Sample:
    """All from White's side. `ply` is its place in its game."""

    ply: int
    score: int
    shares: tuple[float, ...]
    slopes: list[float]


class Sampler:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._prices: dict[tuple[float, ...], list[PriceList]] = {}

    def samples(self, record: Record) -> Iterator[Sample]:
        game = record.start()
        position = match_of(game).position
        judges: dict[object, list[Evaluator]] = {}
        for ply, text in enumerate(record.moves):
            is_due = ply >= OPENING and ply % _EVERY == 0 and abs(record.scores[ply]) < _LOPSIDED
            if is_due and _is_calm(game, text):
                usual = Evaluator(position)
                key = usual.stage.shares, usual.hunter
                if key not in judges:
                    judges[key] = [Evaluator(position, prices=p) for p in self._nudged(usual.stage)]
                sign = 1 if game.turn == "white" else -1
                score, *others = [sign * judge.evaluate() for judge in judges[key]]
                slopes = [(other - score) / _NUDGE for other in others]
                yield Sample(ply, score, usual.stage.shares, slopes)
            game.play(text)

    def _nudged(self, stage: Stage) -> list[PriceList]:
        """The weights as they are, and then with each in turn nudged."""
        if stage.shares not in self._prices:
            weights = stage.blend(self._table)
            nudged = [{**weights, name: weight + _NUDGE} for name, weight in weights.items()]
            self._prices[stage.shares] = [PriceList(each) for each in [weights, *nudged]]
        return self._prices[stage.shares]


def _is_calm(game: Game, best: str) -> bool:
    move = next(each for each in game.legal_moves() if each.uci() == best)
    return not move.is_loud and not must_answer_check(match_of(game).position)
