"""Confirming the winners of the race, with the lab's ordinary games on seeds of their own."""

import math
from dataclasses import dataclass, field, replace
from typing import Literal

from houserules.lab.experiment import PROBE, Conditions, Experiment, Trial
from houserules.lab.fixing.changes import described
from houserules.lab.fixing.field import Entrant, Field
from houserules.lab.fixing.sample import Sample
from houserules.lab.selfplay import Played
from houserules.lab.statistics import FAIR_RANGE, Estimate, differ

MOST_FIXES = 3

_MOST_FINALISTS = 8
_LOOKS = (0.25, 0.45, 0.7, 1)
"""The shares of its games after which a finalist may be dropped, and from the second confirmed."""
_STRONGER_SHARE = 0.175
_FIRST_NUMBER = 2_000_000

Status = Literal["open", "confirmed", "rejected"]


@dataclass
class Finalist:
    setup: str
    description: str
    hasty: Sample
    fresh: Sample = field(default_factory=Sample)
    stronger: Sample = field(default_factory=Sample)
    status: Status = "open"

    def score_if_other(self, sample: Sample) -> Estimate | None:
        """Another bot's, if it is unfair and differs from the fresh games beyond chance."""
        own, other, (least, most) = self.fresh.estimate, sample.estimate, FAIR_RANGE
        is_other = own and other and differ(own, other) and not least <= other.score <= most
        return other if is_other else None


def stronger_trials(conditions: Conditions, games: int) -> list[Trial]:
    """A few games of the lab's stronger bot, to set beside so many ordinary ones."""
    brisk = replace(conditions, is_brisk=True)
    return [Trial(brisk, -number) for number in range(1, math.ceil(_STRONGER_SHARE * games) + 1)]


class Finals:
    """`before` is of the setup as it was given."""

    def __init__(self, experiment: Experiment, field: Field, before: Sample) -> None:
        self._given = replace(experiment.conditions, is_tentative=True)
        self._games = experiment.games
        self._field, self._before = field, before
        self._finalists: dict[Entrant, Finalist] = {}

    @property
    def fixes(self) -> list[Finalist]:
        """The best first."""
        return [self._finalists[each] for each in self._ranked()]

    @property
    def has_sure_fix(self) -> bool:
        """If so, the others are only alternatives, and are worth fewer games."""
        return any(map(self._field.is_surely_fair, self._that_are("confirmed")))

    @property
    def games_played(self) -> int:
        return sum(finalist.fresh.games for finalist in self._finalists.values())

    @property
    def has_room(self) -> bool:
        is_full = len(self._that_are("open", "confirmed")) == MOST_FIXES
        return not is_full and len(self._finalists) < _MOST_FINALISTS

    def could_take(self, entrant: Entrant) -> bool:
        """Whether it is unlike the fixes that there are or may be, and needs all its changes."""
        field, kept = self._field, self._that_are("open", "confirmed")
        simpler = [entrant - {place} for place in entrant if len(entrant) > 1]
        return (
            self._is_in_running(entrant)
            and not any(field.are_alike(entrant, other) for other in kept)
            and not any(self._is_in_running(e) and field.may_be_fair(e, -0.1) for e in simpler)
        )

    def fill(self) -> None:
        """Gives the free places to the best of those that have raced and seem fair."""
        field = self._field

        def is_ready(each: Entrant) -> bool:
            return each in field.forms and self.could_take(each) and field.may_be_fair(each, 0)

        while self.has_room and (picked := field.pick(1, is_ready)):
            [(entrant, setup)] = picked.items()
            words = described(field.changes(entrant))
            self._finalists[entrant] = Finalist(setup, words, field.forms[entrant].hasty)

    def trials(self) -> dict[Entrant, list[Trial]]:
        trials = {}
        for entrant in self._that_are("open"):
            finalist = self._finalists[entrant]
            done = finalist.fresh.games
            goals = (math.ceil(look * self._games) for look in _LOOKS)
            goal = next(goal for goal in goals if goal > done)
            numbers = [*range(_FIRST_NUMBER + done, _FIRST_NUMBER + goal), *[PROBE] * (not done)]
            conditions = replace(self._given, setup=finalist.setup)
            trials[entrant] = [Trial(conditions, number) for number in numbers]
        return trials

    def stronger_trials(self) -> dict[Entrant, list[Trial]]:
        """For the best fix, if it has had none. One that makes the sides the same needs none."""
        return {
            best: stronger_trials(replace(self._given, setup=finalist.setup), self._games)
            for best in self._ranked()[:1]
            if not (finalist := self._finalists[best]).stronger.games
            and not self._field.evens_out(best)
        }

    def judge(self, entrant: Entrant, played: list[Played]) -> None:
        finalist, (least, most) = self._finalists[entrant], FAIR_RANGE
        if finalist.status == "confirmed":
            finalist.stronger.add(played)
            return
        games, fresh = [game for game in played if game.number != PROBE], finalist.fresh
        fresh.add(games)
        self._field.learn(entrant, Sample.of(games), is_hasty=False)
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
        elif (
            fresh.games >= _LOOKS[1] * self._games
            and least <= estimate.score <= most
            and not fresh.is_poor()
            and self._field.may_be_fair(entrant, doubt=0)
            and (self._field.is_surely_fair(entrant) or self.has_sure_fix)
        ):
            finalist.status = "confirmed"

    def drop(self, entrant: Entrant) -> None:
        if entrant in self._finalists:
            self._finalists[entrant].status = "rejected"

    def _is_in_running(self, entrant: Entrant) -> bool:
        form = self._field.forms.get(entrant)
        return entrant not in self._finalists and not (form and form.is_poor)

    def _ranked(self) -> list[Entrant]:
        def rank(entrant: Entrant) -> tuple[bool, bool, float]:
            finalist = self._finalists[entrant]
            is_shaky = finalist.score_if_other(finalist.stronger) is not None
            return is_shaky, self._field.is_last_resort(entrant), -self._field.merit(entrant)

        return sorted(self._that_are("confirmed"), key=rank)

    def _that_are(self, *statuses: Status) -> list[Entrant]:
        return [each for each, finalist in self._finalists.items() if finalist.status in statuses]
