"""One or more experiments, run together and read together."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from houserules.lab.experiment import PROBE, Experiment, Trial
from houserules.lab.journal import Journal
from houserules.lab.report import estimate_in, report_of, tagged_game
from houserules.lab.selfplay import Played
from houserules.lab.shapes import Report
from houserules.lab.statistics import Estimate, differ
from houserules.lab.workers import Workers


class Run:
    """Plays the experiments' trials, but for those that an earlier run left in `folder`."""

    def __init__(self, experiments: Mapping[str, Experiment], folder: Path) -> None:
        self._experiments = experiments
        self._journals = {e.conditions: Journal(folder, e.conditions) for e in experiments.values()}
        self._trials = list(dict.fromkeys(t for e in experiments.values() for t in e.trials()))

    @property
    def games(self) -> int:
        return sum(trial.number != PROBE for trial in self._trials)

    @property
    def games_played(self) -> int:
        return self.games - sum(trial.number != PROBE for trial in self._waiting())

    def play(self, workers: Workers, on_game: Callable[[], object] = lambda: None) -> None:
        def keep(trial: Trial, played: Played) -> None:
            self._journals[trial.conditions].keep(played)
            if trial.number != PROBE:
                on_game()

        workers.run(self._waiting(), keep)

    def reports(self) -> dict[str, Report]:
        return {
            label: report_of(experiment.conditions, list(map(self._played, experiment.trials())))
            for label, experiment in self._experiments.items()
        }

    def pgn(self) -> Iterator[str]:
        for trial in self._trials:
            if trial.number != PROBE:
                yield tagged_game(trial.conditions, self._played(trial)).to_pgn()

    def finish(self) -> None:
        """Call it once the findings are safe. A later run then starts afresh."""
        for journal in self._journals.values():
            journal.discard()

    def _played(self, trial: Trial) -> Played:
        return self._journals[trial.conditions].played[trial.number]

    def _waiting(self) -> list[Trial]:
        return [t for t in self._trials if t.number not in self._journals[t.conditions].played]


@dataclass(frozen=True)
class Study:
    """Reports by their labels. In a sweep, the labels are the values of the number `swept`."""

    reports: Mapping[str, Report]
    swept: str | None = None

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
        if self.swept is not None:
            doubt = f" These games do not tell it from {', '.join(alike)}." if alike else ""
            return f"The fairest {self.swept} is {fairest}: White scores {best}.{doubt}"
        if alike:
            return "These games show no difference in White's score between the two."
        better = max(estimates, key=lambda label: estimates[label].score)
        return f"White does better in {better}. The score is nearer to even in {fairest}."

    def to_json(self) -> Mapping[str, object]:
        if len(self.reports) == 1:
            return next(iter(self.reports.values()))
        reports = [{"label": label, **report} for label, report in self.reports.items()]
        return {
            "sweep": self.swept,
            "fairest": self.fairest,
            "conclusion": self.conclusion,
            "reports": reports,
        }
