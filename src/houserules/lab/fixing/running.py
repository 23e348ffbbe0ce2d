"""Running the search on this machine's workers, or on a cluster."""

from collections.abc import Callable
from pathlib import Path
from shutil import rmtree

from houserules.lab.experiment import Experiment, Trial
from houserules.lab.fixing.search import Search
from houserules.lab.fixing.shapes import FixProgress, Mending
from houserules.lab.journal import Journal
from houserules.lab.selfplay import Played
from houserules.lab.workers import Workers

OnProgress = Callable[[FixProgress], object]


def find_fixes(
    experiment: Experiment,
    workers: Workers,
    folder: Path,
    on_progress: OnProgress = lambda progress: None,
) -> Mending:
    """At Ctrl-C it returns what it has, and keeps its games in `folder` for the next call."""
    search, own = Search(experiment), folder / f"fix-{experiment.conditions.key}"
    so_far = search.mending()
    try:
        while search.trials:
            so_far = search.after(_play_round(search, workers, own, on_progress)).mending()
    except KeyboardInterrupt:
        return so_far
    on_progress(search.progress())
    rmtree(own, ignore_errors=True)
    return so_far


def _play_round(
    search: Search, workers: Workers, folder: Path, on_progress: OnProgress
) -> dict[Trial, Played]:
    trials = search.trials
    journals = {each: Journal(folder, each) for each in {trial.conditions for trial in trials}}
    played = {
        trial: game
        for trial in trials
        if (game := journals[trial.conditions].played.get(trial.number)) is not None
    }

    def keep(trial: Trial, game: Played) -> None:
        journals[trial.conditions].keep(game)
        played[trial] = game
        on_progress(search.progress(len(played)))

    on_progress(search.progress(len(played)))
    workers.run([trial for trial in trials if trial not in played], keep)
    return played
