import copy
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from houserules import HouserulesError, IllegalMoveError
from houserules.rl import env
from tests.own_rules import FREEZE
from tests.playing import seeds
from tests.server import twins
from tests.server.test_non_interference import FEN, MIXES

# It advises on the names of agents, and remarks on the empty mask at a game's end.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

MIXED = {"layout": "chess960", "presets": ["fog-of-war", "piece-die", "piece-hp", "double-move"]}


def played(moves, setup="chess", **options):
    playing = env(setup, **options)
    for move in moves.split():
        playing.step(playing.action_of(move))
    return playing


def plane(playing, agent, name):
    return playing.observe(agent)["observation"][..., playing.planes.index(name)]


def marked(playing, name):
    """White's view of a plane, by square."""
    values = plane(playing, "white", name)
    return {f"{'abcdefgh'[f]}{r + 1}": values[r, f] for r, f in np.argwhere(values)}


@pytest.mark.parametrize("setup", ["chess", "minishogi", "duck", MIXED], ids=str)
def test_it_passes_the_tests_of_pettingzoo(setup):
    api_test(env(setup, max_steps=30), num_cycles=20)
    seed_test(lambda: env(setup), num_cycles=10)


def test_it_renders_as_text(capsys):
    render_test(lambda render_mode=None: env(render_mode=render_mode))
    capsys.readouterr()
    assert "4  . . . . P . . ." in played("e4", render_mode="ansi").render()
    played("e4", render_mode="human")
    assert "4  . . . . P . . ." in capsys.readouterr().out


def test_the_winner_gets_1_and_the_loser_minus_1():
    playing, rewards = played("f3 e5 g4 Qh4"), {}
    for agent in playing.agent_iter():
        _, rewards[agent], terminated, truncated, _ = playing.last()
        assert terminated and not truncated
        playing.step(None)
    assert rewards == {"white": -1, "black": 1}
    with pytest.raises(HouserulesError, match="call reset"):
        playing.step(None)


def test_a_long_game_is_truncated_without_a_reward():
    playing = played("e4 e5", max_steps=2)
    seen, *rest = playing.last()
    assert rest == [0, False, True, {}] and not seen["action_mask"].any()
    with pytest.raises(HouserulesError, match="step with None"):
        playing.step(0)


def test_a_win_on_the_last_step_is_no_truncation():
    assert played("f3 e5 g4 Qh4", max_steps=4).last()[1:4] == (-1, True, False)


@pytest.mark.parametrize("action", [0, -1, 10**9, None, "e4", 796.0])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    playing = env()
    with pytest.raises(IllegalMoveError, match="not one of White's actions"):
        playing.step(action)
    assert playing.agent_selection == "white" and not playing.game.move_log


def test_an_agent_keeps_the_turn_until_its_turn_ends():
    playing = played("e4", "duck")
    assert playing.agent_selection == "white"
    assert not playing.observe("black")["action_mask"].any()
    playing.step(playing.action_of("@e5"))
    assert playing.agent_selection == "black" and marked(playing, "hole") == {"e5": 1}


def test_each_side_sees_the_board_from_its_own_edge():
    playing = env()
    for name in ("own pawn", "own king", "enemy queen", "own castling"):
        assert (plane(playing, "white", name) == plane(playing, "black", name)).all()
    assert marked(playing, "own king") == {"e1": 1}
    assert plane(playing, "black", "black").all() and not plane(playing, "black", "to move").any()


def test_the_planes_hold_rights_wounds_hands_and_counts():
    assert marked(played("e4 a6 e5 d5"), "en passant") == {"d6": 1}
    assert marked(played("h4 a6 Rh2"), "own castling") == {"a1": 1}
    assert marked(played("e4 d5 exd5", {"presets": ["piece-hp"]}), "attribute Hp")["d5"] == 1
    assert (plane(played("e4 d5 exd5", "crazyhouse"), "black", "enemy pawn in hand") == 1).all()
    checked = played("e4 d5 Bb5", {"presets": ["three-check"]})
    assert (plane(checked, "white", "own counter Checks given") == 1).all()
    assert (plane(played("Nf3 Nf6 Ng1 Ng8"), "white", "repetitions") == 1).all()


def test_a_seed_fixes_each_later_game_too():
    def starts(seed):
        playing = env("chess960")
        playing.reset(seed=seed)
        return [playing.reset() or playing.game.fen() for _ in range(3)]

    assert starts(1) == starts(1) != starts(2) and len(set(starts(1))) == 3


def test_a_copy_plays_on_alone_with_the_same_rolls():
    playing = env(MIXED | {"rules": [FREEZE]})
    twin = copy.deepcopy(playing)
    for each in (twin, playing):
        assert not each.game.move_log
        for _ in range(6):
            each.step(each.last()[0]["action_mask"].argmax())
    assert twin.game.fen() == playing.game.fen()


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize("mix", [mix for mix in MIXES if mix != "atomic"])
def test_games_that_differ_only_in_what_is_hidden_are_observed_alike(mix, seed):
    setup, rng = {"fen": FEN, **MIXES[mix]}, Random(f"{mix} {seed}")
    playing, viewer, differing = env(setup), rng.choice(["white", "black"]), 0

    def observed(twin):
        playing._begin(twin.game)
        return playing.observe(viewer)

    while differing < 5:
        pair = twins.born(setup, viewer, rng)
        is_alike = twins.knowledge(pair[0].game, viewer) == twins.knowledge(pair[1].game, viewer)
        while is_alike and differing < 5 and twins.advance(pair, viewer, rng):
            np.testing.assert_equal(*map(observed, pair))
            differing += twins.truth(pair[0]) != twins.truth(pair[1])


def test_an_agent_knows_its_own_card_alone():
    playing = env("secret-handicaps")
    for agent in playing.agents:
        held = [n for n in playing.planes if "secret " in n[:7] and plane(playing, agent, n).any()]
        card = playing.game.view(agent).secrets[agent]
        assert [name.partition(": ")[2] for name in held] == [card["name"]]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: env("shogii"), "did you mean 'shogi'"),
        (lambda: env(7), "setup"),
        (lambda: env({"fen": "k7/8/1Q6/8/8/8/8/K7 b"}), "over at once"),
        (lambda: env(max_steps=0), "max_steps must be"),
        (lambda: env(render_mode="rgb_array"), "choose from ansi, human"),
        (lambda: env().render(), "render_mode='ansi'"),
        (lambda: env().observe("player_0"), "player_0"),
    ],
)
def test_bad_input_is_named(make, words):
    with pytest.raises(HouserulesError, match=words):
        make()


def test_without_the_extra_the_error_names_it():
    script = "import sys; sys.modules['pettingzoo'] = None; from houserules.rl import env; env()"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.stderr.rstrip().endswith("install houserules with its 'rl' extra")
