"""Where the search saves work, it gets the answer that the long way gives."""

import random

import pytest

from benchmarks.bot.setups import random_mix
from houserules import Game, load_variant
from houserules.bot.judging.evaluation import Evaluator
from houserules.bot.search.budget import Budget
from houserules.bot.search.checks import Checks
from houserules.bot.search.oversight import Eyesight
from houserules.bot.search.tools import Tools
from houserules.engine.play import legality, loud_moves
from houserules.game.game import match_of

NAMES = "chess crazyhouse shogi janggi seirawan atomic antichess duck extinction makruk".split()
PRESETS = ["piece-hp", "wrap-board", "berolina-pawns", "queen-splits", "double-move", "coregal"]


def setup_of(name):
    if isinstance(name, int):
        return random_mix(name)
    return {"presets": [name]} if name in PRESETS else load_variant(name)


def random_line(position, maker):
    """Yields before each of its moves, a third of which capture or promote if they can."""
    chance = random.Random(0)
    for _ in range(90):
        moves = sorted(legality.legal_moves(position), key=str)
        if not moves:
            return
        yield moves
        loud = [move for move in moves if move.is_loud]
        maker.make(chance.choice(loud if loud and chance.random() < 1 / 3 else moves))


def start_of(name):
    position = match_of(Game.from_setup({**setup_of(name), "seed": 0})).position
    return position, Evaluator(position)


@pytest.mark.parametrize("name", [*NAMES, *PRESETS, *range(8)])
def test_a_running_tally_agrees_with_a_fresh_count(name):
    position, running = start_of(name)
    fresh = Evaluator(position)
    for _ in random_line(position, running.tally):
        assert running.tally.lead() == fresh.tally.lead()


@pytest.mark.parametrize("name", [*NAMES, *PRESETS, *range(8)])
def test_the_candidates_hold_every_legal_capture_and_promotion(name):
    position, evaluator = start_of(name)
    for legal in random_line(position, evaluator.tally):
        candidates = loud_moves.candidates(position)
        if name in ("chess", "shogi", "atomic", "piece-hp"):
            assert candidates is not None
        if candidates is not None:
            found = [m for m in candidates if m.is_loud and loud_moves.is_legal(position, m)]
            assert sorted(found, key=str) == [move for move in legal if move.is_loud]


@pytest.mark.parametrize("name", ["chess", "crazyhouse", "double-move"])
def test_the_checks_are_those_of_the_present_position_wherever_the_search_has_been(name):
    position, _ = start_of(name)
    tools = Tools(position, Budget(10**6, None, lambda: False), Eyesight())
    chance, found = random.Random(0), 0
    for _ in random_line(position, tools):
        start = position.depth
        for _ in range(8):
            moves = sorted(legality.legal_moves(position), key=str)
            if chance.random() < 1 / 2:
                checks = list(filter(tools.checks.is_given_by, moves))
                assert checks == list(filter(Checks(position).is_given_by, moves))
                found += len(checks)
            if position.depth > start and (not moves or chance.random() < 1 / 2):
                position.rollback()
            else:
                tools.make(chance.choice(moves))
        position.unwind(start)
    assert found > 100
