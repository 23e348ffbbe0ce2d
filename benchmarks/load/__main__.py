"""Measures throughput, latency, memory and isolation, and prints Markdown tables."""

import argparse
import asyncio
import os
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

import uvloop

from benchmarks.load.heavy import heaviest_script
from benchmarks.load.meters import Load, Meter
from benchmarks.load.neighbours import heavy_room, lab_job, nobody, stalled_reader
from benchmarks.load.scripts import Script, house_rule_scripts, long_script, mixed_scripts
from benchmarks.load.servers import running
from benchmarks.load.tables import close_all, play_all, seat_all
from houserules.build import is_compiled


@dataclass(frozen=True)
class Size:
    games: tuple[int, ...]
    flat_out_moves: int
    burst_moves: int
    paced_moves: int
    pace: float
    long_game: int
    long_games: int
    heavy_modifiers: int


FULL = Size((100, 1000), 40, 4, 8, 2.0, 2000, 50, 16)
SMOKE = Size((10,), 6, 2, 3, 0.1, 120, 2, 1)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def percentiles(latencies: Sequence[float]) -> str:
    ranked = sorted(latencies)
    p50, p99 = (ranked[int(len(ranked) * share)] * 1000 for share in (0.5, 0.99))
    return f"{p50:.1f} / {p99:.1f}"


async def throughput(size: Size, scripts: Sequence[Script]) -> None:
    """Each row has a server of its own and plays the same number of moves."""
    heading(
        *("games", "program", "moves/s", "of the relay's", "CPU µs a move", "KB a room"),
        *("p50 / p99 ms, flat out", f"p50 / p99 ms, a move every {size.pace:g} s"),
    )
    with ExitStack() as servers:
        loads: dict[tuple[int, str], Load] = {}
        for games, program in product(size.games, ("relay", "houserules")):
            server = servers.enter_context(running(relay=program == "relay"))
            loads[games, program] = await Load.seat(server, scripts, games, size.flat_out_moves)
        for _ in range(size.flat_out_moves // size.burst_moves):
            for (games, _), load in loads.items():
                await load.burst(size.burst_moves * max(size.games) // games)
        for (games, program), load in loads.items():
            paced = await play_all(load.tables, size.paced_moves, size.pace)
            close_all(load.tables)
            assert load.memory is not None
            row(
                *(games, program, f"{load.rate:,.0f}"),
                f"{load.rate / loads[games, 'relay'].rate:.2f}",
                *(f"{load.cpu_per_move * 1e6:.0f}", f"{load.memory / 1024:.0f}"),
                *(percentiles(load.latencies), percentiles(paced)),
            )


async def long_games(size: Size) -> None:
    """The last moves of a long game, beside the same moves in games that began later."""
    heading("half-moves", "CPU µs a move")
    window, script = min(200, size.long_game // 3), long_script(size.long_game)
    late = size.long_game - window
    with running() as server:
        meters: dict[int, Meter] = {}
        for start in (20, late // 4, late):
            tables = await seat_all(server.url, [script.after(late - start)], size.long_games)
            await play_all(tables, start)
            meters[start] = Meter(server, tables)
        for _ in range(window // 10):
            for meter in meters.values():
                await meter.burst(10)
        for start, meter in meters.items():
            row(f"{start} to {start + window}", f"{meter.cpu_per_move * 1e6:.0f}")
            close_all(meter.tables)


async def neighbours(size: Size, scripts: Sequence[Script]) -> None:
    """Ordinary games at a steady pace, alone and then beside each kind of bad neighbour."""
    games, count, pace = size.games[0], size.flat_out_moves, size.pace / 4
    heading(f"{games} games, a move every {pace:g} s", "p50 / p99 ms", "the neighbour")
    scripts = [*scripts, *house_rule_scripts(count)]
    heaviest = heaviest_script(size.heavy_modifiers)
    cases = {
        "alone": nobody,
        "beside the heaviest setup, played flat out": partial(heavy_room, heaviest),
        "beside a job in the lab": lab_job,
        "beside a client that asks for states and reads none": stalled_reader,
    }
    for name, neighbour in cases.items():
        with running() as server:
            await play_all(await seat_all(server.url, scripts, len(scripts)), count)
            tables = await seat_all(server.url, scripts, games)
            measured = asyncio.Event()
            beside = asyncio.create_task(neighbour(server, measured))
            latencies = await play_all(tables, count, pace)
            measured.set()
            row(name, percentiles(latencies), await beside)
            close_all(tables)


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--smoke", action="store_true", help="a tiny run, to see that it works")
    parser.add_argument("--only", choices=("throughput", "length", "neighbours"))
    parser.add_argument("--games", type=int, nargs="+", help="games at once (default: 100 1000)")
    options = parser.parse_args()
    size = SMOKE if options.smoke else FULL
    size = replace(size, games=tuple(options.games or size.games))
    scripts = mixed_scripts(size.flat_out_moves + size.paced_moves)
    build = "compiled" if is_compiled() else "pure Python"
    print(f"{build} engine, SQLite, {len(scripts)} rule sets, {os.cpu_count()} cores")
    if options.only in (None, "throughput"):
        await throughput(size, scripts)
    if options.only in (None, "length"):
        await long_games(size)
    if options.only in (None, "neighbours"):
        await neighbours(size, scripts)


if __name__ == "__main__":
    uvloop.run(main())
