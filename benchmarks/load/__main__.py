"""Measures throughput, latency, memory and isolation, and prints Markdown tables."""

import argparse
import asyncio
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import uvloop

from benchmarks.load.heavy import heaviest_script
from benchmarks.load.neighbours import heavy_room, nobody, stalled_reader
from benchmarks.load.scripts import Script, long_script, mixed_scripts
from benchmarks.load.servers import Running, running
from benchmarks.load.tables import Table, play_all, seat_all
from houserules.build import is_compiled


@dataclass(frozen=True)
class Size:
    games: tuple[int, ...]
    flat_out_moves: int
    paced_moves: int
    pace: float
    long_game: int
    long_games: int
    heavy_modifiers: int


FULL = Size((100, 1000), 40, 8, 2.0, 2000, 20, 16)
SMOKE = Size((10,), 6, 3, 0.1, 120, 2, 1)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def percentiles(latencies: Sequence[float]) -> str:
    p50, p99 = (latencies[int(len(latencies) * share)] * 1000 for share in (0.5, 0.99))
    return f"{p50:.1f} / {p99:.1f}"


async def cpu_per_move(server: Running, tables: Sequence[Table], count: int) -> float:
    before = server.cpu_seconds()
    await play_all(tables, count)
    return (server.cpu_seconds() - before) / (count * len(tables))


async def close_all(tables: Sequence[Table]) -> None:
    await asyncio.gather(*(table.close() for table in tables))


async def throughput(size: Size, scripts: Sequence[Script]) -> None:
    heading(
        *("games", "program", "moves/s", "of the relay's", "CPU µs a move", "KB a room"),
        *("p50 / p99 ms, flat out", f"p50 / p99 ms, a move every {size.pace:g} s"),
    )
    for games in size.games:
        rates = []
        for program in ("relay", "houserules"):
            with running(relay=program == "relay") as server:
                # Rooms of every kind come first, so that shared tables are not billed to rooms.
                warm = await seat_all(server.url, scripts, len(scripts))
                await play_all(warm, size.flat_out_moves)
                empty = server.memory()
                tables = await seat_all(server.url, scripts, games)
                cpu, began = server.cpu_seconds(), time.perf_counter()
                flat_out = await play_all(tables, size.flat_out_moves)
                rates.append(len(flat_out) / (time.perf_counter() - began))
                cpu = (server.cpu_seconds() - cpu) / len(flat_out)
                paced = await play_all(tables, size.paced_moves, size.pace)
                memory = (server.memory() - empty) / games
                await close_all(warm + tables)
            row(
                *(games, program, f"{rates[-1]:,.0f}", f"{rates[-1] / rates[0]:.2f}"),
                *(f"{cpu * 1e6:.0f}", f"{memory / 1024:.0f}"),
                *(percentiles(flat_out), percentiles(paced)),
            )


async def long_games(size: Size) -> None:
    heading("half-moves", "CPU µs a move")
    window = min(200, size.long_game // 3)
    with running() as server:
        tables = await seat_all(server.url, [long_script(size.long_game)], size.long_games)
        for start in (20, size.long_game - window):
            await play_all(tables, start - tables[0].played)
            cost = await cpu_per_move(server, tables, window)
            row(f"{start} to {start + window}", f"{cost * 1e6:.0f}")
        await close_all(tables)


async def neighbours(size: Size, scripts: Sequence[Script]) -> None:
    """Ordinary games at a steady pace, alone and then beside each kind of bad neighbour."""
    games, count, pace = size.games[0], size.flat_out_moves, size.pace / 4
    heading(f"{games} games, a move every {pace:g} s", "p50 / p99 ms", "the neighbour")
    heaviest = heaviest_script(size.heavy_modifiers)
    cases = {
        "alone": nobody,
        "beside the heaviest setup, played flat out": partial(heavy_room, heaviest),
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
            await close_all(tables)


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
