"""`houserules balance`."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from houserules.cli import setup_options as given
from houserules.cli.output import JsonFlag, print_warning
from houserules.errors import HouserulesError
from houserules.game.game import Game
from houserules.lab.experiment import DEFAULT_GAMES, DEFAULT_MAX_LENGTH, DEFAULT_NODES, Experiment


def balance(
    setup: given.SetupFile = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=100_000,
            metavar="N",
            help=f"Games for each setup; by default {DEFAULT_GAMES}, and fewer with --fix.",
        ),
    ] = None,
    nodes: Annotated[
        int, typer.Option(min=1, metavar="N", help="The bot's budget for a move.")
    ] = DEFAULT_NODES,
    max_length: Annotated[
        int, typer.Option(min=1, metavar="N", help="Cut a game off after so many half-moves.")
    ] = DEFAULT_MAX_LENGTH,
    seed: Annotated[
        int, typer.Option(metavar="N", help="One seed always gives the same report.")
    ] = 0,
    compare: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Another setup to run beside the first. Repeatable."),
    ] = None,
    sweep: Annotated[
        str | None,
        typer.Option(metavar="NAME=VALUES", help="Vary one thing, as in piece-hp:hp=1..4."),
    ] = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Search for small changes that make it fair.")
    ] = False,
    save: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Write the best fix as a setup. Repeat it for the next."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Processes; by default one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write an HTML report with charts.")
    ] = None,
    pgn: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the games.")] = None,
    variant: given.VariantOption = None,
    ini: given.IniOption = None,
    layout: given.LayoutOption = None,
    fen: given.FenOption = None,
    preset: given.PresetOption = None,
    rule: given.RuleOption = None,
    profile: given.ProfileOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Play the bot against itself, to see whether a setup is fair.

    After an interruption, the same command goes on where it stopped.

    \b
    Example: houserules balance --preset double-move --games 1000 --report out.html
    Example: houserules balance --preset double-move@white --fix --save fair.json
    """
    from houserules.cli import lab_work
    from houserules.lab.fixing import search

    if save and not fix:
        raise HouserulesError("--save writes what --fix finds; give that too")
    reporting = {"--compare": compare, "--sweep": sweep, "--report": report, "--pgn": pgn}
    if fix and (option := next((name for name in reporting if reporting[name]), None)):
        raise HouserulesError(f"give --fix or {option}, not both")
    if compare and sweep is not None:
        raise HouserulesError("give --compare or --sweep, not both")
    if workers is not None and scheduler is not None:
        raise HouserulesError("give --workers or --scheduler, not both; a cluster has its own")
    choice = given.Choice(setup, layout, fen, preset, rule, profile, None, variant, ini)
    first = _setup_of(choice.gather_setup(), setup)
    swept, setups = _variations(first, setup, compare or [], sweep)
    games = games or (search.DEFAULT_GAMES if fix else DEFAULT_GAMES)
    experiments = {}
    for label, each in setups.items():
        with _naming(f"{swept}={label}" if swept else label if compare else None):
            experiments[label] = Experiment.of(
                each, games=games, nodes=nodes, max_length=max_length, seed=seed
            )
    _check_outputs([report, pgn, *(save or [])], inputs=[setup, *(compare or []), ini])
    with lab_work.crew_of(workers, scheduler) as crew:
        if fix:
            (experiment,) = experiments.values()
            lab_work.mend(experiment, crew, save=save or [], as_json=as_json)
        else:
            lab_work.measure(experiments, swept, crew, report=report, pgn=pgn, as_json=as_json)


def _setup_of(source: Mapping[str, object] | Game, file: Path | None) -> Mapping[str, object]:
    if not isinstance(source, Game):
        return source
    if source.move_log:
        print_warning(f"{file} holds a game; the lab starts from its setup, not from its last move")
    return source.setup


def _variations(
    first: Mapping[str, object], file: Path | None, others: list[Path], sweep: str | None
) -> tuple[str | None, Mapping[str, Mapping[str, object]]]:
    """The name of what is swept, if any, and the setups by their labels."""
    from houserules.lab import sweep as sweeping

    if sweep is not None:
        return sweeping.sweep(first, sweep)
    label = "the first setup" if file is None or file in others else str(file)
    rest = {str(other): _setup_of(given.Choice(other).gather_setup(), other) for other in others}
    return None, {label: first, **rest}


@contextmanager
def _naming(label: str | None) -> Iterator[None]:
    try:
        yield
    except HouserulesError as error:
        if label is None:
            raise
        raise HouserulesError(f"{label}: {error}", code=error.code) from error


def _check_outputs(outputs: list[Path | None], inputs: list[Path | None]) -> None:
    """A run can take hours, so what would stop it from writing is found first."""
    taken = [path.resolve() for path in inputs if path is not None]
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise HouserulesError(f"{path} is named twice; writing it would lose the other")
        if path.is_dir():
            raise HouserulesError(f"cannot write {path}: it is a folder")
        if not path.parent.is_dir():
            raise HouserulesError(f"cannot write {path}: there is no folder {path.parent}")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise HouserulesError(f"cannot write {path}: permission denied")
        taken.append(path.resolve())
