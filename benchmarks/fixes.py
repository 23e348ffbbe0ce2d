"""“Make it fair” on five lopsided setups. Each best fix is checked again, on yet other games.

It fails if a fix falls outside the fair range. A setup that gets no fix is reported as such.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from houserules.build import is_compiled
from houserules.lab.experiment import DEFAULT_NODES, Experiment
from houserules.lab.fixing.running import find_fixes
from houserules.lab.fixing.sample import Sample
from houserules.lab.fixing.search import DEFAULT_GAMES
from houserules.lab.processes import count_cores
from houserules.lab.selfplay import Played
from houserules.lab.statistics import FAIR_RANGE
from houserules.lab.workers import LocalWorkers

MAHARAJAH: dict[str, object] = {
    "layout": {"fen": "rnbqkbnr/pppppppp/8/8/8/8/8/4M3 w kq - 0 1", "promotions": []},
    "pieces": [
        {"id": "maharajah", "name": "Maharajah", "letter": "m", "movement": "QN", "royal": True},
        {"id": "pawn", "name": "Pawn", "letter": "p", "movement": "mfWcfF", "promotion": False},
    ],
}

SETUPS: dict[str, dict[str, object]] = {
    "queen-odds": {"fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"},
    "maharajah": MAHARAJAH,
    "double-move": {"presets": ["double-move@white"]},
    "hit-points": {"presets": ["piece-hp@black"]},
    "short-sliders": {"presets": ["short-sliders@white:reach=2"]},
}


def cpu_seconds() -> float:
    """Of this process, and of the workers that have ended."""
    return sum(os.times()[:4])


def check(setup: object, options: argparse.Namespace) -> Sample:
    experiment = Experiment.of(
        setup, games=options.check, nodes=options.nodes, seed=options.seed + 1
    )
    played: list[Played] = []
    games = [trial for trial in experiment.trials() if trial.number > 0]
    with LocalWorkers(options.workers) as workers:
        workers.run(games, lambda _, game: played.append(game))
    return Sample.of(played)


def measure(name: str, options: argparse.Namespace) -> bool:
    """Whether no false fix was offered."""
    experiment = Experiment.of(
        SETUPS[name], games=options.games, nodes=options.nodes, seed=options.seed
    )
    start = cpu_seconds()
    with tempfile.TemporaryDirectory() as folder, LocalWorkers(options.workers) as workers:
        mending = find_fixes(experiment, workers, Path(folder))
    if mending["outcome"] == "stopped":
        raise KeyboardInterrupt
    cost = f"{mending['tried']} setups, {mending['games']} games, {cpu_seconds() - start:.0f} CPU s"
    print(f"{name} ({cost}): {mending['conclusion']}")
    for fix in mending["fixes"]:
        low, high = fix["interval"]
        print(f"  {fix['score']:.0%} ({low:.0%} to {high:.0%})  {fix['description']}")
    if not mending["fixes"]:
        return True
    estimate, (least, most) = check(mending["fixes"][0]["setup"], options).estimate, FAIR_RANGE
    print(f"  the first, in {options.check} other games: {estimate}", flush=True)
    return estimate is not None and least <= estimate.score <= most


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=SETUPS)
    parser.add_argument("--games", type=int, default=DEFAULT_GAMES)
    parser.add_argument("--check", type=int, default=200, help="games that check a best fix")
    parser.add_argument("--nodes", type=int, default=DEFAULT_NODES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=count_cores())
    options = parser.parse_args()
    print("compiled" if is_compiled() else "pure Python")
    if false := [name for name in options.only or SETUPS if not measure(name, options)]:
        sys.exit(f"outside the fair range: {', '.join(false)}")


if __name__ == "__main__":
    main()
