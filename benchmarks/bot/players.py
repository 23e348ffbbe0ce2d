"""Players, and games between two of them."""

import random
import shutil
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager

from houserules import Game, Move
from houserules.bot import best_move
from houserules.bot.levels import LEVELS
from houserules.lab.statistics import Estimate

Setup = Mapping[str, object]
Player = Callable[[Game, random.Random], Move | str]

MAX_HALF_MOVES = 400


def random_mover(game: Game, chance: random.Random) -> Move:
    return chance.choice(sorted(game.legal_moves(), key=Move.uci))


def bot(nodes: int) -> Player:
    return lambda game, chance: best_move(game, nodes=nodes, seed=chance.getrandbits(32))


def level(number: int) -> Player:
    return lambda game, chance: LEVELS[number].choose(game, seed=chance.getrandbits(32))


@contextmanager
def engine(command: Sequence[str], go: str, variant: str | None = None) -> Iterator[Player]:
    """Another program, by UCI. It forgets each game before the next."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as program:
        commands, answers = program.stdin, program.stdout
        assert commands is not None and answers is not None
        if variant is not None:
            print(f"setoption name UCI_Variant value {variant}", file=commands)
        last, replica, told = Game(), Game(), list[str]()

        def choose(game: Game, chance: random.Random) -> str:
            nonlocal last, replica, told
            if game is not last:
                print("ucinewgame", file=commands)
                last, replica, told = game, Game.from_setup(game.setup), []
            for record in game.move_log[len(told) :]:
                # A record leaves out a promotion that did not come off, and others may need it.
                listed = [move.uci() for move in replica.legal_moves()]
                told.append(min(text for text in listed if text.startswith(record.uci)))
                replica.play(told[-1])
            print(f"position startpos moves {' '.join(told)}\ngo {go}", file=commands)
            return next(line for line in answers if line.startswith("bestmove")).split()[1]

        yield choose


def fairy_stockfish(variant: str, depth: int) -> AbstractContextManager[Player]:
    program = shutil.which("fairy-stockfish") or shutil.which("/usr/games/fairy-stockfish")
    if program is None:
        raise SystemExit("install fairy-stockfish first")
    return engine([program], f"depth {depth}", variant)


class Score(Counter[str]):
    """Wins, draws and losses. A game that reaches the length cap counts as a draw."""

    @property
    def share(self) -> float:
        return (self["win"] + self["draw"] / 2) / self.total()

    def __str__(self) -> str:
        wins, draws, losses = self["win"], self["draw"], self["loss"]
        return f"{Estimate.of(wins, draws, losses)}, +{wins} ={draws} -{losses}"


def play_game(
    setup: Setup, player: Player, opponent: Player, color: str, number: int, opening: int
) -> str:
    """How it ends for `player`, who has `color`. `number` fixes its `opening` random half-moves.

    Where there are any, a draw is claimed as soon as it can be.
    """
    game, chance = Game.from_setup({**setup, "seed": number}), random.Random(number)
    for half_move in range(MAX_HALF_MOVES):
        if opening and game.can_claim_draw():
            game.claim_draw()
        if game.result is not None:
            break
        mover = player if game.turn == color else opponent
        game.play((random_mover if half_move < opening else mover)(game, chance))
    winner = game.result and game.result.winner
    return "draw" if winner is None else "win" if winner == color else "loss"


def play_match(
    setup: Setup, player: Player, opponent: Player, color: str, games: int, opening: int = 0
) -> Score:
    return Score(play_game(setup, player, opponent, color, n, opening) for n in range(games))


def play_both_colors(
    setup: Setup, player: Player, opponent: Player, pairs: int, opening: int = 0
) -> Score:
    score = play_match(setup, player, opponent, "white", pairs, opening)
    score.update(play_match(setup, player, opponent, "black", pairs, opening))
    return score
