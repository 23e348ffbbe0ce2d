"""What `houserules balance` does once its options are read: the games, and telling of them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import platformdirs
import typer
from rich.console import Console, RenderableType

from houserules.cli import progress
from houserules.cli.output import print_error, print_json, print_warning, printable
from houserules.lab.cluster import connect
from houserules.lab.experiment import Experiment
from houserules.lab.fixing.running import find_fixes
from houserules.lab.html_report import write_html
from houserules.lab.processes import count_cores
from houserules.lab.study import Run, Study
from houserules.lab.terminal import Printer
from houserules.lab.workers import LocalWorkers, Workers

_INTERRUPTED = 130


@contextmanager
def crew_of(processes: int | None, scheduler: str | None) -> Iterator[Workers]:
    if scheduler is None:
        with LocalWorkers(processes or count_cores()) as workers:
            yield workers
        return
    with connect(scheduler) as cluster:
        if not cluster.has_workers:
            print_warning(f"the cluster at {scheduler} has no workers yet; waiting for one")
        yield cluster


def measure(
    experiments: Mapping[str, Experiment],
    swept: str | None,
    crew: Workers,
    *,
    report: Path | None,
    pgn: Path | None,
    as_json: bool,
) -> None:
    """At Ctrl-C it tells of the games so far, and keeps them for the next run."""
    run = Run({label: each.at_two_strengths() for label, each in experiments.items()}, _folder())
    if run.games_played:
        print_error(f"resuming after {run.games_played} of {run.games} games")
    is_stopped = False
    try:
        with progress.shares() as show:
            played = count(run.games_played + 1)
            run.play(crew, lambda: show("Playing", next(played) / run.games))
    except KeyboardInterrupt:
        is_stopped = True
    study = Study(run.reports(), swept, len(experiments) > 1, is_stopped)
    if study.reports:
        _show(study.to_json() if as_json else None, Printer(printable).study(study))
        if report is not None:
            report.write_text(write_html(study), encoding="utf-8")
        if pgn is not None:
            with pgn.open("w", encoding="utf-8") as file:
                file.writelines(f"{text}\n" for text in run.pgn())
    if is_stopped:
        print_error(f"stopped after {run.games_played} of {run.games} games; run it again to go on")
        raise typer.Exit(_INTERRUPTED)
    run.finish()


def mend(experiment: Experiment, crew: Workers, *, save: list[Path], as_json: bool) -> None:
    """At Ctrl-C it tells of the fixes so far, and keeps its games for the next run."""
    with progress.shares() as show:
        mending = find_fixes(
            experiment,
            crew,
            _folder(),
            lambda now: show(f"{now['stage']} ({now['games']:,} games)", now["share"]),
        )
    _show(mending if as_json else None, Printer(printable).mending(mending))
    fixes = mending["fixes"]
    for path, fix in zip(save, fixes, strict=False):
        path.write_text(json.dumps(fix["setup"], indent=2) + "\n", encoding="utf-8")
    for path in save[len(fixes) :]:
        print_warning(f"there is no fix to write to {path}")
    if fixes and not save and not as_json:
        print_error("to keep a fix, add --save FILE")
    if mending["outcome"] == "stopped":
        print_error("stopped; run it again to go on")
        raise typer.Exit(_INTERRUPTED)


def _folder() -> Path:
    return platformdirs.user_cache_path("houserules") / "balance"


def _show(as_json: object | None, parts: Iterable[RenderableType]) -> None:
    if as_json is not None:
        print_json(as_json)
        return
    console = Console(highlight=False)
    for part in parts:
        console.print(part)
