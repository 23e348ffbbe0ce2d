"""Plays the bot against itself, fits its weights to those games, and rewrites weights.txt.

Run it again to go on from the new weights. Keep them only if `benchmarks.bot` finds them better.
"""

import argparse
import json
import re
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from pathlib import Path

from benchmarks.tuning.fitting import fit
from benchmarks.tuning.samples import Table
from benchmarks.tuning.selfplay import Record, play
from houserules.bot.judging.weights import read_table
from houserules.lab.processes import count_cores

WEIGHTS = Path(__file__).parents[2] / "src" / "houserules" / "bot" / "judging" / "weights.txt"


def rewritten(text: str, table: Table) -> str:
    """The file's text with these numbers, and its comments as they were."""

    def row(found: re.Match[str]) -> str:
        return f"{found[1]:<24}" + "".join(f"{number + 0.0:>7.1f}" for number in table[found[1]])

    return re.sub(r"^([\w.-]+)(?: +-?[\d.]+)+", row, text, flags=re.MULTILINE)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tuning", description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="new games to play")
    parser.add_argument("--nodes", type=int, default=1000, help="for each move")
    parser.add_argument("--steps", type=int, default=2, help="of the fit")
    parser.add_argument("--workers", type=int, default=count_cores())
    parser.add_argument("--keep", type=Path, default=Path("build/tuning.jsonl"), help="the games")
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    options = parser.parse_args()

    options.keep.parent.mkdir(parents=True, exist_ok=True)
    options.keep.touch()
    records = [Record(**json.loads(line)) for line in options.keep.read_text().splitlines()]
    seeds = range(len(records), len(records) + options.games)
    with ProcessPoolExecutor(options.workers) as pool, options.keep.open("a") as kept:
        for record in pool.map(partial(play, nodes=options.nodes), seeds):
            print(json.dumps(asdict(record)), file=kept, flush=True)
            records.append(record)

    text = options.weights.read_text(encoding="utf-8")
    table = start = read_table(text)
    for _ in range(options.steps):
        table, error = fit(table, start, records)
        print(f"Mean squared error over {len(records)} games, before this step: {error:.5f}")
    options.weights.write_text(rewritten(text, table), encoding="utf-8")


if __name__ == "__main__":
    main()
