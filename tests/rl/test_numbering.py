"""Every legal move has one number, which is its own in every game of the setup."""

import re
from random import Random

import numpy as np
import pytest

from houserules import ext, load_recipe, load_variant, recipes
from houserules.ext.preset import PRESETS
from houserules.rl import env
from houserules.variants import variant_names
from tests.house.random_games import random_game
from tests.playing import seeds
from tests.sandbox import rule, sandbox  # noqa: F401

BUSY = "r3k2r/pP3p1p/2n5/3pp1B1/1b1PP1p1/2N5/PpP2P1P/R2QK2R w KQkq - 0 1"
UNLIKE_CHESS = {
    "monster-rules": {"fen": None},
    "racing-kings": {"fen": "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w"},
}
# A preset's marks and counters are known only if it shows them at the start.
DECLARED = re.compile(r"(own|enemy|neutral|attribute) other")


def meaning(move, position):
    """Castling is written in two ways, and a rule's move has its tag only where it must."""
    partner = move.other if move.is_castling else move.target
    letter = move.text.partition(":")[0][-1] if move.promotion or move.gate else None
    return position, move.origin, partner, letter, move.gate_square, move.drop, move.tag


def check(setup, rng, games=2, steps=25):
    """Plays at random, with a liking for the rarer kinds of move."""
    playing, numbers, meanings = env(setup, max_steps=steps), {}, {}
    others = [at for at, name in enumerate(playing.planes) if DECLARED.match(name)]
    for _ in range(games):
        playing.reset(seed=rng.randrange(1000))
        while not (playing.terminations["white"] or playing.truncations["white"]):
            agent = playing.agent_selection
            seen = playing.observe(agent)
            legal = np.flatnonzero(seen["action_mask"]).tolist()
            moves = [playing.move_of(number) for number in legal]
            assert sorted(map(str, moves)) == sorted(map(str, playing.game.legal_moves()))
            assert legal[-1] < playing._numbering.first_spare, moves[-1].identity
            assert not [playing.planes[at] for at in others if seen["observation"][..., at].any()]
            for number, move in zip(legal, moves, strict=True):
                assert numbers.setdefault(meaning(move, agent), number) == number
            weights = [9 if m.promotion or m.is_capture or m.is_action else 1 for m in moves]
            (number,) = rng.choices(legal, weights)
            move = playing.move_of(number)
            assert playing.action_of(move) == playing.action_of(move.uci()) == number
            assert meanings.setdefault((agent, number), move.tag) == move.tag
            playing.step(number)


@pytest.mark.parametrize(
    "name",
    ["shogi", "kyotoshogi", "seirawan", "sittuyin", "janggi", "duck", "secret-handicaps"],
)
def test_in_games_with_moves_of_every_kind(name):
    check(name, Random(0))


@pytest.mark.parametrize("seed", seeds(8))
def test_in_a_game_of_the_library(seed):
    rng = Random(seed)
    check(load_variant(rng.choice(variant_names())), rng)


@pytest.mark.parametrize("preset", [each.id for each in PRESETS.all()])
def test_under_a_preset(preset):
    setup = {"fen": BUSY, "presets": [*PRESETS.get(preset).requires, preset]}
    check(setup | UNLIKE_CHESS.get(preset, {}), Random(0), games=1, steps=8)


@pytest.mark.parametrize("seed", seeds(12))
def test_under_a_recipe(seed):
    rng = Random(seed)
    recipe = recipes()[rng.choice(sorted(recipes()))]
    check({"rules": [load_recipe(recipe.id)], "presets": recipe.presets}, rng, games=1)


@pytest.mark.parametrize("seed", seeds(12))
def test_under_random_rules(seed):
    rng = Random(seed)
    check(random_game(rng)[0], rng, games=1, steps=16)


def test_a_type_that_only_a_roll_brings_has_its_plane():
    check({"presets": ["random-armies:pieces=amazon"]}, Random(0), games=4, steps=2)


def test_a_move_and_its_mirror_image_have_one_number():
    playing = env()
    number = playing.action_of("e4")
    assert number == 12 * 64 + 28
    playing.step(number)
    assert playing.action_of("e5") == number


def test_a_plugins_unannounced_moves_can_still_be_played(sandbox):  # noqa: F811
    def side_moves(self, ctx):
        king = ctx.pieces(ctx.color, "king")[0]
        tags = ("one", "two") if ctx.turns_played else ()
        return [ctx.special_move(king, "a4", tag) for tag in tags]

    def apply_special_move(self, ctx):
        ctx.emit_effect(ctx.move.tag, "a4", 1)

    hooks = {"side_moves": side_moves, "apply_special_move": apply_special_move}
    playing = env({"presets": [rule(**hooks, what_it_writes=lambda self: ext.Access())]})
    playing.step(playing.action_of("e4"))
    assert playing.observe("black")["action_mask"].sum() == 22
    playing.step(playing.action_of("e8a4:probe-two"))
    assert playing.game.move_log[-1].effects[0].kind == "two"
