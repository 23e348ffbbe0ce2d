"""What holds under any house rules, in random games. Set HOUSERULES_SEEDS to play more."""

import io
import json
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from houserules import Game, HouserulesError, read_pgn
from houserules.bot import best_move
from houserules.engine.play import checks, legality
from houserules.errors import LayoutError, RuleError, WorkLimitError
from houserules.game.files import snapshot
from houserules.game.game import match_of
from houserules.game.views import view
from houserules.house import narrate_rule
from houserules.testing import game_with
from houserules.testing.audit import Audit, portrait
from tests.house.inventor import BLOCKS, COUNTERS, RuleInventor
from tests.house.random_games import random_game
from tests.playing import seeds


def check_shortcuts(game):
    with match_of(game).asking() as position:
        for judge in (
            legality.legal_moves,
            partial(checks.giving_check, side=position.side, moves=None),
        ):
            quick, tried = (set(judge(position, shortcut=each)) for each in (True, False))
            assert quick == tried, f"{quick ^ tried} in {game.fen()}\n{game.to_json()}"


def look_around(game, rng):
    match = match_of(game)
    check_shortcuts(game)
    json.dumps([view.board(match), view.display(match)], allow_nan=False)
    one, other = (rng.choice(game.pieces() or [None]) for _ in range(2))
    if one is not None:
        game.explain(one.square)
        game.why_illegal(one.square + other.square)


def traces_of_rules(game):
    position = match_of(game).position
    pieces = [piece for army in position.armies for piece in army]
    names = [*position.state, *(name for piece in pieces for name in piece.facts)]
    names += [owner for piece in pieces for owner, _ in piece.role.modifiers]
    counters = () if game.profile else COUNTERS
    return [name for name in names if "rule-" in name or name in counters]


def play_on(audit, inventor, rng):
    game = audit.game
    for _ in range(16):
        if game.result is not None:
            break
        look_around(game, rng)
        if rng.random() < 0.06:
            rules = [*game.rules[rng.randint(0, 2) :], inventor.rule("Late")]
            audit.attempt(partial(Game.set_rules, rules=rules, immediate=rng.random() < 0.5))
        else:
            audit.play_at_random(rng)


@pytest.mark.parametrize("seed", seeds(12))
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
    stored = json.loads(json.dumps(snapshot.dump(match_of(game))))
    assert portrait(Game._of(snapshot.load(stored))) == portrait(game)
    if game.result is None:
        assert best_move(game, nodes=20, seed=0) in game.legal_moves()
    if audit.attempt(partial(Game.set_rules, rules=[])):
        assert traces_of_rules(game) == []
    audit.finish()


# The instant blocks after which a move can still be judged without a trial.
GENTLE = ("add-to-attribute", "seed-attribute", "mark", "move-again", "end-turn", "revive")


def scattered_game(rng):
    """An open position, which is full of checks and pins."""
    inventor = RuleInventor(rng, 5, 5)
    inventor.weights |= {kind: float(kind in GENTLE) for kind in BLOCKS["instant"]}
    inventor.weights |= {"revive": 3, "on-capture": 8, "result": 0, "pass-through": 0.2}
    while True:
        letters = "Kk" + "".join(rng.choices("QRBNPqrbnp", k=9))
        pieces = dict(zip(rng.sample(inventor.squares, len(letters)), letters, strict=True))
        presets = rng.choice([[], [], [], ["wrap-board"], ["crazyhouse"], ["double-move"]])
        setup = {"rules": inventor.rules()[:2], "layout": "gardner", "presets": presets}
        with suppress(LayoutError, RuleError):
            game_with(pieces, files=5, ranks=5)
            return game_with(pieces, files=5, ranks=5, setup=setup)


@pytest.mark.parametrize("seed", seeds(15))
def test_moves_are_judged_as_trials_would_judge_them(seed):
    rng = Random(seed)
    with suppress(WorkLimitError):
        start = scattered_game(rng)
        for game in [start.copy() for _ in range(3)]:
            while game.result is None and len(game.move_log) < 10:
                check_shortcuts(game)
                game.play(rng.choice(sorted(game.legal_moves(), key=str)))


JUNK = (
    None,
    True,
    "",
    "l12",
    "duck",
    "rim",
    "each",
    "origin",
    0,
    -1,
    0.5,
    999,
    1e308,
    [],
    {},
    [[]],
)


def spoiled(given, rng):
    """The same JSON with one part replaced."""
    if not (isinstance(given, dict | list) and given) or rng.random() < 0.08:
        return rng.choice(JUNK)
    copy = given.copy()
    keys = list(copy if isinstance(copy, dict) else range(len(copy)))
    (key,) = rng.choices(keys, [len(str(copy[key])) for key in keys])
    copy[key] = spoiled(copy[key], rng)
    return copy


@pytest.mark.parametrize("seed", seeds(3))
def test_a_spoiled_rule_is_refused_clearly_or_else_can_be_played(seed):
    rng = Random(seed)
    inventor = RuleInventor(rng, 5, 5)
    for _ in range(40):
        rule = spoiled(inventor.rule(), rng)
        try:
            game = Game(layout="gardner", rules=[rule])
        except HouserulesError as error:
            assert error.code in ("RULES_INVALID", "LAYOUT_INVALID", "TOO_MUCH_WORK"), rule
            continue
        assert narrate_rule(rule)
        with suppress(WorkLimitError):
            for _ in range(6):
                if game.result is None:
                    game.play(rng.choice(sorted(game.legal_moves(), key=str)))
