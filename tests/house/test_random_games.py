"""What holds under any house rules, in random games. Set HOUSERULES_SEEDS to play more."""

import io
import json
from functools import partial
from random import Random

import pytest

from houserules import Game, read_pgn
from houserules.engine.play import checks
from houserules.errors import WorkLimitError
from houserules.game.game import match_of
from houserules.game.views import view
from houserules.house import narrate_rule
from houserules.testing.audit import Audit, portrait
from tests.house.random_games import random_game
from tests.playing import seeds


def look_around(game):
    match = match_of(game)
    with match.asking() as position:
        quick, tried = (
            checks.giving_check(position, position.side, None, shortcut)
            for shortcut in (True, False)
        )
    assert quick == tried
    json.dumps([view.board(match), view.display(match)], allow_nan=False)
    for piece in game.pieces()[::5]:
        game.explain(piece.square)


def traces_of_rules(game):
    position = match_of(game).position
    pieces = [piece for army in position.armies for piece in army]
    names = [*position.state, *(name for piece in pieces for name in piece.facts)]
    names += [owner for piece in pieces for owner, _ in piece.role.modifiers]
    return [name for name in names if "rule-" in name]


def play_on(audit, inventor, rng):
    game = audit.game
    for _ in range(24):
        if game.result is not None:
            break
        look_around(game)
        if rng.random() < 0.06:
            rules = [*game.rules[rng.randint(0, 2) :], inventor.rule("Late")]
            audit.attempt(partial(Game.set_rules, rules=rules, immediate=rng.random() < 0.5))
        else:
            audit.play_at_random(rng)


@pytest.mark.parametrize("seed", seeds(30))
def test_random_house_rules_keep_the_engines_promises(seed):
    rng = Random(seed)
    setup, inventor = random_game(rng)
    try:
        audit = Audit(setup)
        play_on(audit, inventor, rng)
    except (AssertionError, WorkLimitError) as error:
        if isinstance(error.__cause__ or error, WorkLimitError):
            return  # A rule may be refused as too costly.
        raise
    game = audit.game
    assert all(narrate_rule(rule) for rule in match_of(game).setup.rules)
    (from_pgn,) = read_pgn(io.StringIO(game.to_pgn()))
    assert portrait(from_pgn) == portrait(game)
    if audit.attempt(partial(Game.set_rules, rules=[])):
        assert traces_of_rules(game) == []
    audit.finish()
