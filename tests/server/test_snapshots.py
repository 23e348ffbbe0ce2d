"""What is stored and shown after a move is worked out from what the move touched. It must equal
what a game with its whole past gives when everything is worked out afresh.
"""

import json
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.load.scripts import long_script
from houserules import Game, HouserulesError
from houserules.engine.fen import fields_of
from houserules.game.files import snapshot
from houserules.game.game import match_of
from houserules.game.views import view
from houserules.game.views.moves import legal_moves
from houserules.notation.fen_writer import format_fen
from houserules.server.games import commands, snapshots
from houserules.server.games.game_state import game_state_of, stored_game_state
from tests.modifiers.inventor import Inventor
from tests.own_rules import FLAG, FREEZE, HOOFPRINTS, PASSING, TALLY
from tests.playing import seeds
from tests.presets.test_random_mixes import random_setup


def stored_form(match):
    return json.loads(json.dumps(snapshot.dump(match)))


def follow(setup, rng, half_moves=40):
    hosted, whole = (match_of(Game.from_setup(setup)) for _ in range(2))
    game_state = game_state_of(hosted)
    for _ in range(half_moves):
        if whole.result:
            break
        moves = whole.legal_moves()
        captures = [move for move in moves if move.is_capture]
        move = rng.choice(captures if captures and rng.random() < 0.5 else moves).uci()
        whole.play(whole.find_move(move))
        before = game_state
        game_state = commands.perform(hosted, game_state, partial(commands.play, move)).game_state
        assert json.loads(bytes(game_state.legal_moves)) == legal_moves(whole)
        assert game_state.status["fen"] == format_fen(fields_of(whole.position, whole.moves))
        was, now = ({p["id"]: p for p in each.facts["pieces"]} for each in (before, game_state))
        assert view.differences(before.squares, game_state.squares) == (
            [piece for number, piece in now.items() if was.get(number) != piece],
            [number for number in was if number not in now],
        )
        stored = game_state.snapshot
        assert game_state == replace(game_state_of(whole), snapshot=stored)
        assert game_state == replace(stored_game_state(stored), weight=game_state.weight)
        assert stored_form(snapshots.restore(stored)) == stored_form(whole)
        assert stored_form(snapshots.restore(snapshots.folded(stored))) == stored_form(whole)
        if rng.random() < 0.1:
            hosted = snapshots.restore(stored)


@pytest.mark.parametrize("seed", seeds(25))
def test_patches_keep_up_with_a_random_mix(seed):
    rng = Random(seed)
    follow(random_setup(rng), rng)


@pytest.mark.parametrize("seed", seeds(10))
def test_patches_keep_up_with_random_modifiers(seed):
    rng = Random(seed)
    inventor = Inventor(rng, 6, 6)
    while True:
        profile = inventor.profile([inventor.modifier(name) for name in ("a", "b")])
        setup = {"layout": "los-alamos", "presets": ["piece-hp"][: seed % 2], "profile": profile}
        setup["seed"] = seed
        try:
            Game.from_setup(setup)
        except HouserulesError as error:
            assert error.code.startswith(("MODIFIER_PROFILE_", "LAYOUT_INVALID")), error
        else:
            return follow(setup, rng, half_moves=25)


def test_a_late_move_stores_about_as_much_as_an_early_one_and_the_game_does_not_grow():
    game, sizes = match_of(Game()), []
    game_state = game_state_of(game)
    for _, move in long_script(800).moves:
        game_state = commands.perform(game, game_state, partial(commands.play, move)).game_state
        patches = game_state.snapshot.patches
        sizes.append(len(patches[-1] if patches else game_state.snapshot.checkpoint))
        assert sum(map(len, patches)) <= snapshots.MOST_PATCH_CHARACTERS
    assert sum(sizes[-200:]) < 1.2 * sum(sizes[:200]) < 200 * 600
    assert len(game.move_log) == 1


@pytest.mark.parametrize("seed", seeds(3))
def test_patches_keep_up_with_house_rules(seed):
    follow({"rules": [PASSING, FREEZE, HOOFPRINTS, TALLY, FLAG][: 3 + seed % 3]}, Random(seed))
