"""Reading PGN, beside python-chess in the same run: speed, growth in time, and memory.

The games are seeded random ones of 40 to 120 half-moves, as python-chess writes them, with a
lichess-like header. Every other one has a clock comment on each move. The file repeats 500 of
them; neither reader remembers a game. Both check every move, and end on the final position.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import chess
import chess.pgn
import psutil

from houserules import read_pgn
from houserules.build import is_compiled

DISTINCT_GAMES = 500
BATCH = 50


def random_game(number: int) -> str:
    rng, board = random.Random(number), chess.Board()
    length = rng.randint(40, 120)
    while board.ply() < length and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    game = chess.pgn.Game.from_board(board)
    game.headers.update(Event="Rated blitz game", Date="2026.01.02", TimeControl="180+2")
    game.headers.update(White=f"player{number}", Black=f"player{number + 1}")
    game.headers.update(WhiteElo="1500", BlackElo="1500", Termination="Normal")
    if game.headers["Result"] == "*":
        game.headers["Result"] = rng.choice(["1-0", "0-1", "1/2-1/2"])
    for node in game.mainline() if number % 2 else ():
        node.set_clock(rng.randint(1, 180))
    return f"{game}\n\n"


def write_games(path: Path, games: list[str], count: int) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(islice(cycle(games), count))
    return path


def read_alone(path: Path) -> tuple[float, float]:
    """The seconds that reading takes, and the most memory that the process held, in MB."""
    process, peak = psutil.Process(), 0
    start = time.process_time()
    for number, _ in enumerate(read_pgn(path)):
        if number % BATCH == 0:
            peak = max(peak, process.memory_info().rss)
    return time.process_time() - start, peak / 2**20


def reference_games(path: Path) -> Iterator[chess.pgn.Game]:
    with path.open(encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            yield game


def read_in_turns(path: Path, count: int) -> tuple[float, float]:
    """The seconds for each reader. They take turns, so that a busy machine slows both alike."""
    readers, seconds = (read_pgn(path), reference_games(path)), [0.0, 0.0]
    for done in range(0, count, BATCH):
        last = []
        for index, reader in enumerate(readers):
            start = time.process_time()
            for _ in range(min(BATCH, count - done)):
                game = next(reader)
            seconds[index] += time.process_time() - start
            last.append(game)
        if last[0].fen() != last[1].end().board().fen():
            raise SystemExit(f"the readers disagree in the batch after game {done}")
    return seconds[0], seconds[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="200 makes a quick trial")
    count = max(10, parser.parse_args().games)
    games = [random_game(number) for number in range(min(DISTINCT_GAMES, count // 10))]
    with tempfile.TemporaryDirectory() as folder:
        few = write_games(Path(folder, "few.pgn"), games, count // 10)
        many = write_games(Path(folder, "many.pgn"), games, count)
        read_alone(few)  # Fills the movement tables.
        few_seconds, few_memory = read_alone(few)
        many_seconds, many_memory = read_alone(many)
        ours, theirs = read_in_turns(many, count)
    build = "compiled" if is_compiled() else "pure Python"
    print(f"houserules ({build}): {count / ours:,.0f} games a second")
    print(f"python-chess {chess.__version__}: {count / theirs:,.0f} games a second")
    print(f"ratio: {theirs / ours:.2f}x")
    print(f"{count // 10:,} games: {few_seconds:.2f} s, {few_memory:.1f} MB")
    growth = many_seconds / few_seconds
    print(f"{count:,} games: {many_seconds:.2f} s ({growth:.1f} times), {many_memory:.1f} MB")


if __name__ == "__main__":
    main()
