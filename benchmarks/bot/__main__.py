"""The bot's speed and strength, and how the lab scales. Only the speeds depend on the machine."""

import argparse
import json
import shlex
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from benchmarks.bot.players import (
    Score,
    bot,
    engine,
    fairy_stockfish,
    level,
    play_both_colors,
    play_match,
    random_mover,
)
from benchmarks.bot.setups import name_of, random_mix, setup_for, untuned_mixes
from houserules import Game
from houserules.bot.levels import LEVELS
from houserules.bot.thinking import think
from houserules.build import is_compiled
from houserules.ext.preset import PRESETS
from houserules.gallery import GALLERY, Measurement
from houserules.lab.experiment import Experiment
from houserules.lab.processes import count_cores
from houserules.lab.report import estimate_in
from houserules.lab.study import Run
from houserules.lab.workers import LocalWorkers
from houserules.variants import load_variant

MIDDLEGAMES = {
    "Queen's Gambit": "r1bq1rk1/pp1nbppp/2p1pn2/3p2B1/2PP4/2NBPN2/PP3PPP/2RQK2R b K - 1 8",
    "Sicilian": "r2q1rk1/1p1nbppp/p2pbn2/4p3/4P1P1/1NN1BP2/PPPQ3P/2KR1B1R b - - 0 11",
    "Kiwipete": "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
}
# The depth to which Fairy-Stockfish is held in each game.
DEPTHS = {
    **dict.fromkeys(["chess", "kingofthehill", "3check", "crazyhouse"], 8),
    **dict.fromkeys(["xiangqi", "shogi", "makruk"], 5),
}
GAMES_OF_SECRETS = ("fog-of-war", "dice", "secret-handicaps", "random-armies")
RANDOM_NODES = 3000
KEPT = Measurement.__annotations__
FIGURES = Path(__file__).parents[2] / "src" / "houserules" / "gallery_figures.json"


def speed(options: argparse.Namespace) -> None:
    """Nodes a second, by this process's own CPU time. A node is one move made."""
    for name, fen in MIDDLEGAMES.items():
        start = time.process_time()
        thought = think(Game(fen=fen), nodes=options.nodes, seed=0)
        rate = thought.nodes / (time.process_time() - start)
        print(f"| {name} | {rate:,.0f} nodes/s | depth {thought.depth} |")


def against_random(options: argparse.Namespace) -> None:
    """The score against a random mover, as White and as Black."""
    groups = {
        "presets": [setup_for(preset) for preset in options.only or PRESETS.ids()],
        "mixes": [random_mix(seed) for seed in range(options.mixes)],
    }
    for group, setups in groups.items():
        total = Score()
        for setup in setups:
            scores = [
                play_match(setup, bot(RANDOM_NODES), random_mover, color, options.pairs)
                for color in ("white", "black")
            ]
            for score in scores:
                total.update(score)
            print(f"| {name_of(setup)} | {scores[0]} | {scores[1]} |", flush=True)
        if total:
            print(f"All {group}: {total}")


def secrets(options: argparse.Namespace) -> None:
    """The score against a random mover in the games with fog, dice and secret rules."""
    for name in options.only or GAMES_OF_SECRETS:
        score = play_both_colors(
            load_variant(name), bot(options.nodes), random_mover, options.pairs
        )
        print(f"| {name} | {score['win']} wins of {score.total()} | {score} |", flush=True)


def levels(options: argparse.Namespace) -> None:
    """Each level against the one below it in chess, and the first against a random mover."""
    for number in LEVELS:
        below = level(number - 1) if number > 1 else random_mover
        score = play_both_colors({}, level(number), below, options.pairs, opening=2)
        print(f"| {number} | {score} |", flush=True)


def stockfish(options: argparse.Namespace) -> None:
    """The score against Fairy-Stockfish at a fixed depth."""
    totals = defaultdict[int, Score](Score)
    for name in options.only or DEPTHS:
        depth = options.depth or DEPTHS[name]
        with fairy_stockfish(name, depth) as opponent:
            player = bot(options.nodes)
            score = play_both_colors(load_variant(name), player, opponent, options.pairs, 2)
        totals[depth].update(score)
        print(f"| {name} | {depth} | {score} |", flush=True)
    for depth, total in totals.items():
        print(f"All at depth {depth}: {total}")


def versus(options: argparse.Namespace) -> None:
    """The score against another copy of houserules, with as many nodes, in mixes of presets."""
    other, total = shlex.split(options.command), Score()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "setup.json")
        named = [load_variant(name) for name in options.only or ()]
        for setup in named or untuned_mixes(options.mixes):
            file.write_text(json.dumps(setup), encoding="utf-8")
            with engine([*other, "uci", str(file), "--seed=0"], f"nodes {options.nodes}") as rival:
                score = play_both_colors(setup, bot(options.nodes), rival, options.pairs, 2)
            total.update(score)
            print(f"| {setup.get('name') or name_of(setup)} | {score} |", flush=True)
    print(f"All: {total}")


def workers(options: argparse.Namespace) -> None:
    """The same games of chess on one worker and on two, start-up included."""
    trials, seconds = Experiment.of({}, games=options.games).trials(), []
    for count in (1, 2):
        start = time.perf_counter()
        LocalWorkers(count).run(trials, lambda trial, played: None)
        seconds.append(time.perf_counter() - start)
        print(f"| {count} | {options.games} games | {seconds[-1]:.1f} s |", flush=True)
    print(f"Two workers are {seconds[0] / seconds[1]:.2f}x as fast as one.")


def gallery(options: argparse.Namespace) -> None:
    """The lab's figures for the ready-made games. They replace those that the lobby shows."""
    stored = json.loads(FIGURES.read_text(encoding="utf-8"))
    for entry in GALLERY:
        if options.only and entry.id not in options.only:
            continue
        experiment = Experiment.of(entry.setup, games=options.games, nodes=options.nodes)
        with tempfile.TemporaryDirectory() as folder:
            run = Run({entry.id: experiment}, Path(folder))
            run.play(LocalWorkers(options.workers))
            report = run.reports()[entry.id]
        figures = {key: value for key, value in report.items() if key in KEPT}
        stored[entry.id] = {"setup": entry.setup, **figures}
        current = {game.id: stored[game.id] for game in GALLERY if game.id in stored}
        FIGURES.write_text(json.dumps(current, indent=2) + "\n", encoding="utf-8")
        warnings = " ".join(warning["message"] for warning in report["warnings"])
        print(f"| {entry.name} | {estimate_in(report)} | {figures} | {warnings} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bot", description=__doc__)
    commands = parser.add_subparsers(required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], None], **numbers: int
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=run.__doc__)
        added.set_defaults(run=run)
        for option, default in numbers.items():
            added.add_argument(f"--{option}", type=int, default=default, help=f"default {default}")
        return added

    command("speed", speed, nodes=500_000)
    command("random", against_random, pairs=5, mixes=8).add_argument("--only", nargs="+")
    command("secrets", secrets, pairs=100, nodes=1000).add_argument("--only", nargs="+")
    command("levels", levels, pairs=20)
    rival = command("stockfish", stockfish, pairs=20, nodes=60_000, depth=0)
    rival.add_argument("--only", nargs="+")
    copy = command("versus", versus, pairs=1, nodes=3000, mixes=40)
    copy.add_argument(
        "command", help="what starts the other copy, such as old/.venv/bin/houserules"
    )
    copy.add_argument("--only", nargs="+", help="games of the library, in place of the mixes")
    command("workers", workers, games=60)
    measuring = command("gallery", gallery, games=100, nodes=400, workers=count_cores())
    measuring.add_argument("--only", nargs="+")
    options = parser.parse_args()
    print("Compiled build" if is_compiled() else "Pure Python build")
    options.run(options)


if __name__ == "__main__":
    main()
