"""Confirming the winners of the race, with the lab's ordinary games on seeds of their own."""

import math
from dataclasses import dataclass, field, replace
from typing import Literal

from houserules.lab.experiment import PROBE, Experiment, Trial
from houserules.lab.fixing.field import Entrant, Field
from houserules.lab.fixing.tally import Tally
from houserules.lab.selfplay import Played
from houserules.lab.statistics import FAIR_RANGE

MOST_FIXES = 3

_MOST_FINALISTS = 8
_FIRST_LOOK = 0.3
"""The share of its games after which a finalist may be dropped."""
_FIRST_NUMBER = 2_000_000

Status = Literal["open", "confirmed", "rejected"]


@dataclass
class Finalist:
    setup: str
    description: str
    hasty: Tally
    fresh: Tally = field(default_factory=Tally)
    status: Status = "open"


class Finals:
    """`before` is of the setup as it was given."""

    def __init__(self, experiment: Experiment, field: Field, before: Tally) -> None:
        self._given, self._games = experiment.conditions, experiment.games
        self._field, self._before = field, before
        self._finalists: dict[Entrant, Finalist] = {}

    @property
    def fixes(self) -> list[Finalist]:
        """The best first."""
        ranked = sorted(self._that_are("confirmed"), key=self._field.merit, reverse=True)
        return [self._finalists[each] for each in ranked]

    @property
    def games_played(self) -> int:
        return sum(finalist.fresh.games for finalist in self._finalists.values())

    @property
    def has_room(self) -> bool:
        is_full = len(self._that_are("open", "confirmed")) == MOST_FIXES
        return not is_full and len(self._finalists) < _MOST_FINALISTS

    def could_take(self, entrant: Entrant) -> bool:
        """Whether it is new, and unlike the fixes that there are or may be."""
        form, kept = self._field.forms.get(entrant), self._that_are("open", "confirmed")
        return (
            entrant not in self._finalists
            and not (form and form.is_poor)
            and not any(self._field.are_alike(entrant, other) for other in kept)
        )

    def fill(self) -> None:
        """Gives the free places to the best of those that have raced and seem fair."""
        field = self._field

        def is_ready(each: Entrant) -> bool:
            return each in field.forms and self.could_take(each) and field.may_be_fair(each, 0)

        while self.has_room and (picked := field.pick(1, is_ready)):
            [(entrant, setup)] = picked.items()
            words = " ".join(change.words for change in field.changes(entrant))
            self._finalists[entrant] = Finalist(setup, words, field.forms[entrant].hasty)

    def trials(self) -> dict[Entrant, list[Trial]]:
        trials = {}
        for entrant in self._that_are("open"):
            finalist = self._finalists[entrant]
            done = finalist.fresh.games
            goal = self._games if done else math.ceil(_FIRST_LOOK * self._games)
            numbers = [*range(_FIRST_NUMBER + done, _FIRST_NUMBER + goal), *[PROBE] * (not done)]
            conditions = replace(self._given, setup=finalist.setup)
            trials[entrant] = [Trial(conditions, number) for number in numbers]
        return trials

    def judge(self, entrant: Entrant, played: list[Played]) -> None:
        finalist, (least, most) = self._finalists[entrant], FAIR_RANGE
        games, fresh = [game for game in played if game.number != PROBE], finalist.fresh
        fresh.add(games)
        self._field.learn(entrant, Tally.of(games), is_hasty=False)
        is_last, estimate = fresh.games == self._games, fresh.estimate
        if fresh.has_lost_a_rule_of(self._before):
            self._field.bar(entrant)
            finalist.status = "rejected"
        elif (
            estimate is None
            or any(game.number == PROBE and game.winner for game in played)
            or fresh.is_poor(0 if is_last else math.sqrt(fresh.games) / 2)
            or not self._field.may_be_fair(entrant, doubt=0 if is_last else 0.25)
        ):
            finalist.status = "rejected"
        elif is_last:
            finalist.status = "confirmed" if least <= estimate.score <= most else "rejected"

    def _that_are(self, *statuses: Status) -> list[Entrant]:
        return [each for each, finalist in self._finalists.items() if finalist.status in statuses]
