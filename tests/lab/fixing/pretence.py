"""Pretended games, whose odds a test knows. They let a whole search run in a second."""

import json
import math
import random
from functools import cache

from houserules.formats.setup import read_setup
from houserules.lab.experiment import PROBE, Experiment
from houserules.lab.fixing.search import Search
from houserules.lab.selfplay import Played

QUEEN_ODDS = {"fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"}
SMALL_ODDS = {"layout": "gardner", "fen": "rnbqk/ppppp/5/PPPPP/1NB1K w - - 0 1"}

_APPARENT = {"p": 1, "n": 3, "b": 3.2, "r": 5, "q": 9, "k": 0, "z": 12}
_WORTH = {"p": 0.8, "n": 3.3, "b": 3, "r": 4.4, "q": 10, "k": 0, "z": 14}


@cache
def _read(text):
    return read_setup(json.loads(text))


def material(setup, worths=_WORTH):
    """White's lead in pawns. A modifier adds a fifth to a piece for each hit point or square."""
    lead = 0
    for letter in setup.start.letters.values():
        color, piece = "white" if letter.isupper() else "black", setup.types[letter.lower()]
        entries = setup.profile.per_type if setup.profile else ()
        bonus = sum(e.value for e in entries if (e.color, e.piece_type) == (color, piece))
        worth = worths[letter.lower()] * max(0.3, 1 + bonus / (5 if bonus > 0 else 10))
        lead += worth if color == "white" else -worth
    return lead


def apparent_lead(setup):
    """What a bot might make of the start: near the truth, and blind to the rules."""
    return material(setup, _APPARENT)


class World:
    """Here material decides. A test overrides what it is about."""

    def log_odds(self, setup, nodes):
        return 0.4 * material(setup)

    def draws(self, setup):
        return 0.1

    def length(self, setup):
        return 80

    def acted(self, setup):
        return {}

    def is_forced(self, setup):
        return False

    def score(self, setup, nodes=1000):
        """White's true one."""
        return 1 / (1 + math.exp(-self.log_odds(read_setup(setup), nodes)))

    def play(self, trial):
        conditions, setup = trial.conditions, _read(trial.conditions.setup)
        if trial.number == PROBE:
            winner = "white" if self.is_forced(setup) else None
            return Played(PROBE, 0, [], winner, winner and "checkmate", {})
        seed = f"{conditions.setup} {trial.nodes} {conditions.seed} {trial.number}"
        luck = random.Random(seed).random()
        score = 1 / (1 + math.exp(-self.log_odds(setup, trial.nodes)))
        draws = min(self.draws(setup), 2 * score, 2 - 2 * score)
        winner = None if luck < draws else "white" if luck < score + draws / 2 else "black"
        moves, acted = ["a1a1"] * self.length(setup), self.acted(setup)
        reason = "checkmate" if winner else "repetition"
        return Played(trial.number, 0, moves, winner, reason, {} if conditions.is_brisk else acted)

    def rounds(self, search):
        """Plays the search out, and gives each round's trials."""
        while trials := search.trials:
            yield trials
            search.after({trial: self.play(trial) for trial in trials})

    def mend(self, setup, *, games=80, **options):
        search = Search(Experiment.of(setup, games=games, **options))
        for _ in self.rounds(search):
            pass
        return search.mending()
