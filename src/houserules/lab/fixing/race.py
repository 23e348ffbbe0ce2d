"""The rounds that choose: ever fewer entrants, with ever more games."""

from dataclasses import dataclass, replace
from typing import Literal

from houserules.lab.experiment import REFUSED, Experiment, Trial
from houserules.lab.fixing.catalogue import Catalogue
from houserules.lab.fixing.field import AS_GIVEN, Entrant, Field, Form
from houserules.lab.fixing.finals import Finals
from houserules.lab.fixing.sample import Sample
from houserules.lab.selfplay import Played
from houserules.notation.squares import Color

_HASTE = 8
_LEAST_NODES = 100
_LEAST_GAMES = 2
_FIRST_NUMBER = 1_000_000


@dataclass(frozen=True)
class Heat:
    """Each seat plays a `share` of the games that would confirm it."""

    entry: Literal["rules", "newcomers", "all"]
    seats: int
    share: float
    is_hasty: bool = True


_HASTY_HEATS = (
    Heat("rules", 8, 0.06),
    *[Heat("newcomers", 8, 0.06)] * 3,
    Heat("all", 8, 0.1),
    Heat("all", 6, 0.15),
)
_FULL_HEAT = Heat("all", 4, 0.125, is_hasty=False)
_MOST_FULL_HEATS = 8
_HEATS_WORTH = 0.35
# Once there is a fix, no more are sought past so many times the games that confirm one.
_ENOUGH = 4
_ENOUGH_IF_SURE = 2


def games_in(share: float, experiment: Experiment) -> int:
    return max(_LEAST_GAMES, round(share * experiment.games))


class Race:
    """`before` is of the setup as it was given. `heat` is None during the finals."""

    def __init__(self, experiment: Experiment, before: Sample) -> None:
        self._experiment, self._before = experiment, before
        underdog: Color = "white" if before.white < before.black else "black"
        self.field = Field(Catalogue(experiment.conditions.setup, underdog))
        self.field.learn(AS_GIVEN, before, is_hasty=False)
        self.finals = Finals(experiment, self.field, before)
        self.heat: Heat | None = None
        self._hasty_heats = list(_HASTY_HEATS)
        self._full_heats = 0
        nodes = experiment.conditions.nodes
        self._hasty_nodes = min(nodes, max(_LEAST_NODES, nodes // _HASTE))

    def next_round(self) -> dict[Entrant, list[Trial]]:
        """Empty when the race is over."""
        while self._hasty_heats:
            if trials := self._start(self._hasty_heats.pop(0)):
                return trials
        spent = self.finals.games_played / self._experiment.games + self._full_heats * _HEATS_WORTH
        is_enough = bool(self.finals.fixes) and spent >= (
            _ENOUGH_IF_SURE if self.finals.has_sure_fix else _ENOUGH
        )
        if self._full_heats and (self.heat is not None or not is_enough):
            self.finals.fill()
        self.heat = None
        if trials := self.finals.trials():
            return trials
        if self.finals.has_room and not is_enough and self._full_heats < _MOST_FULL_HEATS:
            self._full_heats += 1
            trials = self._start(_FULL_HEAT)
        return trials or self.finals.stronger_trials()

    def take(self, entrant: Entrant, games: list[Played]) -> None:
        if any(game.reason == REFUSED for game in games):
            self.field.bar(entrant)
            self.finals.drop(entrant)
        elif self.heat is None:
            self.finals.judge(entrant, games)
        else:
            self._judge(self.heat, entrant, games)

    def _judge(self, heat: Heat, entrant: Entrant, games: list[Played]) -> None:
        sample = Sample.of(games)
        if self._needs_watching(entrant) and sample.has_lost_a_rule_of(self._before):
            self.field.bar(entrant)
        is_hasty = self._nodes(heat) < self._experiment.conditions.nodes
        form = self.field.forms.setdefault(entrant, Form())
        (form.hasty if is_hasty else form.full).add(games)
        self.field.learn(entrant, sample, is_hasty=is_hasty)

    def _start(self, heat: Heat) -> dict[Entrant, list[Trial]]:
        trials = {}
        for entrant, setup in self._entrants(heat).items():
            conditions = replace(
                self._experiment.conditions,
                setup=setup,
                nodes=self._nodes(heat),
                is_brisk=not self._needs_watching(entrant),
                is_tentative=entrant != AS_GIVEN,
            )
            first = _FIRST_NUMBER + self.field.forms.get(entrant, Form()).games
            numbers = range(first, first + games_in(heat.share, self._experiment))
            trials[entrant] = [Trial(conditions, number) for number in numbers]
        self.heat = heat if trials else None
        return trials

    def _entrants(self, heat: Heat) -> dict[Entrant, str]:
        field = self.field
        if heat.entry == "rules":
            return {AS_GIVEN: self._experiment.conditions.setup} | field.unseen(heat.seats)
        if heat.entry == "newcomers":
            return field.pick(heat.seats, lambda each: each not in field.forms)
        return field.pick(
            heat.seats, lambda each: self.finals.could_take(each) and field.may_be_fair(each, 2)
        )

    def _nodes(self, heat: Heat) -> int:
        return self._hasty_nodes if heat.is_hasty else self._experiment.conditions.nodes

    def _needs_watching(self, entrant: Entrant) -> bool:
        """A change to a rule is first played to the end, to see whether the rule still matters."""
        changes = self.field.changes(entrant)
        return entrant not in self.field.forms and len(changes) == 1 and changes[0].alters_rule
