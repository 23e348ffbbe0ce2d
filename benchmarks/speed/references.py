"""The same work, done by python-chess, pyffish and Fairy-Stockfish."""

import os
import random
import re
import shutil
import subprocess
import time

import chess
import pyffish

from benchmarks.speed.pairing import rate_of


def chess_perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return board.legal_moves.count()
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += chess_perft(board, depth - 1)
        board.pop()
    return count


def chess_random_games(games: int) -> int:
    choose, half_moves = random.Random(1).choice, 0
    for _ in range(games):
        board = chess.Board()
        while not board.is_game_over():
            board.push(choose(list(board.legal_moves)))
            half_moves += 1
    return half_moves


def pyffish_rate(variant: str, fen: str) -> float:
    """Leaves a second at depth 2. Each call of pyffish sets its position up anew."""

    def perft() -> int:
        first = pyffish.legal_moves(variant, fen, [])
        return sum(len(pyffish.legal_moves(variant, fen, [move])) for move in first)

    return rate_of(perft)


def fairy_stockfish_rate(variant: str, fen: str, depth: int) -> float | None:
    """Leaves a second, by the clock, once it has started. None where it is not installed."""
    program = shutil.which("fairy-stockfish", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if program is None:
        return None
    pipe = subprocess.PIPE
    with subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as engine:

        def ask(commands: str, answer: str) -> re.Match[str]:
            assert engine.stdin is not None and engine.stdout is not None
            print(commands, file=engine.stdin, flush=True)
            return next(filter(None, (re.match(answer, line) for line in engine.stdout)))

        ask(f"setoption name UCI_Variant value {variant}\nposition fen {fen}\nisready", "readyok")
        began = time.perf_counter()
        leaves = int(ask(f"go perft {depth}", r"Nodes searched: (\d+)")[1])
        return leaves / (time.perf_counter() - began)
