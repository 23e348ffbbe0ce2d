"""The search for a fix, round by round. It plays no game itself, and can be pickled between rounds.

It measures the setup, races small changes to it, and confirms the winners with fresh games.
"""

from collections.abc import Mapping
from dataclasses import replace

from houserules.lab.experiment import PROBE, Experiment, Trial
from houserules.lab.fixing.field import AS_GIVEN, Entrant
from houserules.lab.fixing.finals import stronger_trials
from houserules.lab.fixing.findings import mending_of
from houserules.lab.fixing.race import Race, games_in
from houserules.lab.fixing.sample import Sample
from houserules.lab.fixing.shapes import FixProgress, Mending, Outcome
from houserules.lab.report import figures_of
from houserules.lab.selfplay import Played
from houserules.lab.statistics import FAIR_RANGE
from houserules.lab.strength import followed_up

DEFAULT_GAMES = 80
"""The most that confirm a fix. All other rounds are in proportion."""

_MEASURES = (0.15, 0.5, 1, 2)
_PLAINLY_EVEN = 0.05
_USUAL_WORK = 3.5
"""In times the games that confirm a fix, where a brisk game counts half."""


class Search:
    """Play `trials`, hand them to `after`, and go on until there are none."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self._before: list[Played] = []
        self._race: Race | None = None
        self._outcome: Outcome = "stopped"
        self._games, self._work = 0, 0.0
        self._round = self._measure()

    @property
    def trials(self) -> list[Trial]:
        return [trial for trials in self._round.values() for trial in trials]

    def after(self, played: Mapping[Trial, Played]) -> "Search":
        """Takes the games of the whole round. Returns itself, for a caller in another process."""
        self._games += self._games_in_round
        self._work += self._work_in_round
        games = {each: [played[trial] for trial in trials] for each, trials in self._round.items()}
        if self._race is None:
            self._before += games[AS_GIVEN]
            self._round = self._measure()
        else:
            for entrant, own in games.items():
                self._race.take(entrant, own)
            self._round = self._go_on(self._race)
        return self

    def progress(self, done: int = 0) -> FixProgress:
        """`done` counts the trials of this round that have been played."""
        if not self._round:
            return {"stage": "Done", "games": self._games, "share": 1}
        part = done / len(self.trials)
        work = (self._work + part * self._work_in_round) / _USUAL_WORK
        # Nobody knows how long a hard case will take, so its share only creeps towards the end.
        share = work if work < 0.8 else 1 - 0.04 / (work - 0.6)
        games = self._games + int(part * self._games_in_round)
        return {"stage": self._stage(), "games": games, "share": round(share, 4)}

    def mending(self) -> Mending:
        """What is known so far."""
        race = self._race
        return mending_of(
            self._outcome,
            self._before,
            race.finals.fixes if race else [],
            tried=len(race.field.forms.keys() - {AS_GIVEN}) if race else 0,
            games=self._games,
            nodes=self._experiment.conditions.nodes,
        )

    def _measure(self) -> dict[Entrant, list[Trial]]:
        """Plays the setup as it is, until it is clear whether it needs mending.

        Before it is called fair, a stronger bot has its say.
        """
        if any(game.number == PROBE for game in self._before):
            return self._call_it_fair()
        experiment, sample = self._experiment, Sample.of(self._before)
        estimate, (least, most) = sample.estimate, FAIR_RANGE
        is_endless = 2 * sample.games >= experiment.games and sample.unfinished > sample.finished
        is_clear = estimate is not None and (
            estimate.low > most
            or estimate.high < least
            or (sample.games >= experiment.games and abs(estimate.score - 0.5) <= _PLAINLY_EVEN)
        )
        goals = (games_in(share, experiment) for share in _MEASURES)
        goal = next((goal for goal in goals if goal > sample.games), None)
        if goal is not None and not is_clear and not is_endless:
            numbers = range(sample.games + 1, goal + 1)
            return {AS_GIVEN: [Trial(experiment.conditions, number) for number in numbers]}
        if estimate is None or is_endless:
            self._outcome = "unfixable"
        elif least <= estimate.score <= most:
            stronger = stronger_trials(experiment.conditions, experiment.games)
            return {AS_GIVEN: [Trial(experiment.conditions, PROBE), *stronger]}
        else:
            self._race = Race(experiment, sample)
            return self._go_on(self._race)
        return {}

    def _call_it_fair(self) -> dict[Entrant, list[Trial]]:
        """If the stronger games only hint otherwise, as many are played again."""
        conditions, games = self._experiment.conditions, self._experiment.games
        done = sum(game.number < PROBE for game in self._before)
        so_far = replace(self._experiment, stronger_games=done)
        more = stronger_trials(conditions, 2 * games)[done:]
        if more and followed_up(so_far, self._before) != so_far:
            return {AS_GIVEN: more}
        self._outcome = "unfixable" if figures_of(self._before)["dependsOnStrength"] else "fair"
        return {}

    def _go_on(self, race: Race) -> dict[Entrant, list[Trial]]:
        trials = race.next_round()
        if not trials:
            self._outcome = "fixed" if race.finals.fixes else "unfixable"
        return trials

    def _stage(self) -> str:
        if any(trial.number < PROBE for trial in self.trials):
            return "Checking with a stronger bot"
        if self._race is None:
            return "Measuring the game as it is"
        if self._race.heat is None:
            return "Confirming the best on fresh games"
        return "Racing the best changes" if self._race.heat.entry == "all" else "Trying changes"

    @property
    def _games_in_round(self) -> int:
        return sum(trial.number != PROBE for trial in self.trials)

    @property
    def _work_in_round(self) -> float:
        nodes = sum(t.nodes / (2 if t.conditions.is_brisk else 1) for t in self.trials)
        return nodes / self._experiment.conditions.nodes / self._experiment.games
