"""One or more experiments, run together and read together."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from houserules.lab.examples import tagged_game
from houserules.lab.experiment import PROBE, Experiment, Trial
from houserules.lab.journal import Journal
from houserules.lab.report import estimate_in, report_of
from houserules.lab.selfplay import Played
from houserules.lab.shapes import Report
from houserules.lab.statistics import Estimate, differ
from houserules.lab.strength import followed_up
from houserules.lab.workers import Workers


class Run:
    """Plays the experiments' trials, but for those that an earlier run left in `folder`."""

    def __init__(self, experiments: Mapping[str, Experiment], folder: Path) -> None:
        self._first_plan = experiments
        self._journals = {e.conditions: Journal(folder, e.conditions) for e in experiments.values()}
        self._plan()

    @property
    def games(self) -> int:
        """At both strengths."""
        return self._games

    @property
    def games_played(self) -> int:
        return self.games - sum(trial.number != PROBE for trial in self._waiting())

    def play(self, workers: Workers, on_game: Callable[[], object] = lambda: None) -> None:
        def keep(trial: Trial, played: Played) -> None:
            self._journals[trial.conditions].keep(played)
            if trial.number != PROBE:
                on_game()

        while waiting := self._waiting():
            workers.run(waiting, keep)
            self._plan()

    def reports(self) -> dict[str, Report]:
        """Of the games so far. A setup that has none yet has no report."""
        played = {label: self._played(each) for label, each in self._experiments.items()}
        return {
            label: report_of(self._experiments[label].conditions, games)
            for label, games in played.items()
            if any(game.number > PROBE for game in games)
        }

    def pgn(self) -> Iterator[str]:
        """The games that the reports count."""
        for experiment in dict.fromkeys(self._experiments.values()):
            for played in self._played(experiment):
                if played.number > PROBE:
                    yield tagged_game(experiment.conditions, played).to_pgn()

    def finish(self) -> None:
        """Call it once the findings are safe. A later run then starts afresh."""
        for journal in self._journals.values():
            journal.discard()

    def _plan(self) -> None:
        """An experiment whose games are all in may call for a few more."""
        self._experiments = dict(self._first_plan)
        for label, experiment in self._first_plan.items():
            if len(played := self._played(experiment)) == len(experiment.trials()):
                self._experiments[label] = followed_up(experiment, played)
        # The setups take turns, so that a run that stops early has something of each.
        turns = zip_longest(*(experiment.trials() for experiment in self._experiments.values()))
        self._trials = list(dict.fromkeys(trial for turn in turns for trial in turn if trial))
        self._games = sum(trial.number != PROBE for trial in self._trials)

    def _played(self, experiment: Experiment) -> list[Played]:
        known = self._journals[experiment.conditions].played
        return [known[trial.number] for trial in experiment.trials() if trial.number in known]

    def _waiting(self) -> list[Trial]:
        return [t for t in self._trials if t.number not in self._journals[t.conditions].played]


@dataclass(frozen=True)
class Study:
    """Reports by their labels. In a sweep, the labels are the values of what is `swept`."""

    reports: Mapping[str, Report]
    swept: str | None = None
    is_comparison: bool = False
    """Whether several setups were run, though an early stop may have left only one report."""
    is_stopped: bool = False

    @property
    def estimates(self) -> dict[str, Estimate]:
        """Of the setups that have a verdict to give."""
        return {
            label: estimate
            for label, report in self.reports.items()
            if (estimate := estimate_in(report)) and 2 * report["unfinished"] <= report["games"]
        }

    @property
    def fairest(self) -> str | None:
        estimates = self.estimates
        return min(estimates, key=lambda label: abs(estimates[label].score - 0.5), default=None)

    @property
    def conclusion(self) -> str:
        """What several reports say together."""
        estimates, fairest = self.estimates, self.fairest
        if fairest is None or len(estimates) < 2:
            return "Too few games ended to compare the setups."
        best = estimates[fairest]
        rivals = [label for label in estimates if label != fairest]
        alike = [label for label in rivals if not differ(estimates[label], best)]
        if self.swept is not None or len(self.reports) > 2:
            doubt = f" These games do not tell it from {', '.join(alike)}." if alike else ""
            found = f"The fairest {self.swept or 'setup'} is {fairest}: White scores {best}.{doubt}"
        elif alike:
            return "These games show no difference in White's score between the two."
        else:
            better = max(estimates, key=lambda label: estimates[label].score)
            found = f"White does better in {better}. The score is nearer to even in {fairest}."
        if self.reports[fairest]["dependsOnStrength"]:
            return f"{found} But its verdict depends on the strength."
        return found

    def to_json(self) -> Mapping[str, object]:
        stopped = {"stopped": True} if self.is_stopped else {}
        if not self.is_comparison:
            return {**next(iter(self.reports.values())), **stopped}
        reports = [{"label": label, **report} for label, report in self.reports.items()]
        return {
            "sweep": self.swept,
            "fairest": self.fairest,
            "conclusion": self.conclusion,
            "reports": reports,
            **stopped,
        }
