"""The games to learn from, each with the score that the bot gave every position."""

import random
from dataclasses import dataclass

from houserules import Game, load_variant
from houserules.bot.thinking import think

# How often each game of the library is played. Between them they use every weight.
SHARES = {
    "chess": 5,
    "fischerandom": 1,
    "crazyhouse": 4,
    "3check": 4,
    "kingofthehill": 1,
    "xiangqi": 3,
    "shogi": 2,
    "minishogi": 1,
    "makruk": 2,
    "shatranj": 1,
    "capablanca": 1,
    "orda": 1,
}
_ROTA = [name for name, share in SHARES.items() for _ in range(share)]

OPENING = 8
_OPENING_WHIM, _LATER_WHIM = 120, 10
_LONGEST = 220
# A game is given up once the score has been beyond this, for one side, for so many half-moves.
_DECIDED, _DECIDED_FOR = 900, 4


@dataclass(frozen=True)
class Record:
    """`scores` are White's, before each move. `result` is White's share of the point."""

    variant: str
    seed: int
    moves: list[str]
    scores: list[int]
    result: float

    def start(self) -> Game:
        return Game.from_setup({**load_variant(self.variant), "seed": self.seed})


def play(seed: int, nodes: int) -> Record:
    record = Record(_ROTA[seed % len(_ROTA)], seed, [], [], 0.5)
    game, chance, scores = record.start(), random.Random(seed), record.scores
    winner = None
    while len(scores) < _LONGEST and not game.can_claim_draw():
        last = scores[-_DECIDED_FOR:]
        if game.result is not None:
            winner = game.result.winner
            break
        if len(last) == _DECIDED_FOR and (min(last) > _DECIDED or max(last) < -_DECIDED):
            winner = "white" if last[0] > 0 else "black"
            break
        whim = _OPENING_WHIM if len(scores) < OPENING else _LATER_WHIM
        thought = think(game, nodes=nodes, seed=chance.getrandbits(32), whim=whim)
        scores.append(thought.score if game.turn == "white" else -thought.score)
        record.moves.append(game.play(thought.move).uci)
    result = 0.5 if winner is None else float(winner == "white")
    return Record(record.variant, seed, record.moves, scores, result)
