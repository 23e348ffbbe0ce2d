"""The lab under fog, dice and secret rules."""

import io

import pytest

from houserules import Game, load_recipe, read_pgn
from houserules.lab.examples import tagged_game
from houserules.lab.experiment import PROBE, Experiment, Trial
from houserules.lab.selfplay import play
from houserules.variants import load_variant
from tests.game.house_rules import block, pieces, rule
from tests.lab.kit import SMALL, measure, warning
from tests.lab.test_influence import acted

DECK = {
    "cards": [
        rule(f"Still {kind}", block("forbid", moves={"type": "moves", "by": pieces(types=kind)}))
        for kind in ("knight", "bishop", "rook", "queen")
    ]
}
GAMES = {
    "fog": SMALL | {"presets": ["fog-of-war"]},
    "dice": SMALL | load_variant("dice"),
    "deck": SMALL | {"deck": DECK},
    "armies": SMALL | {"presets": ["random-armies"]},
}


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_one_report_in_which_no_rule_is_idle(name):
    report = measure(GAMES[name], games=2, max_length=12)
    again = measure(GAMES[name], games=2, max_length=12)
    assert report["influence"] == again["influence"] and report["lengths"] == again["lengths"]
    assert report["influence"][0]["games"] > 0


@pytest.mark.parametrize("name", GAMES)
def test_a_game_replays_from_its_moves_and_from_its_pgn(name):
    trial = Experiment.of(GAMES[name], nodes=60, max_length=30).trials()[1]
    played = play(trial)
    assert play(trial) == played
    game = tagged_game(trial.conditions, played)
    [read] = read_pgn(io.StringIO(game.to_pgn()))
    assert (read.fen(), read.result) == (game.fen(), game.result)


@pytest.mark.parametrize("name", ["dice", "deck", "armies"])
def test_each_game_has_its_own_rolls_whatever_seed_and_roll_the_setup_has(name):
    recorded = Game.from_setup(GAMES[name] | {"seed": 7}).setup
    conditions = Experiment.of(recorded).conditions
    rolls = {conditions.start(seed).setup["roll"] for seed in range(4)}
    assert len(rolls - {recorded["roll"]}) == 4


@pytest.mark.parametrize(
    "rules",
    [{"presets": ["fog-of-war"]}, {"presets": ["piece-die"]}, {"deck": DECK}],
    ids=["fog", "dice", "deck"],
)
def test_no_win_is_called_forced_that_rests_on_luck_or_on_what_is_hidden(rules):
    start = {"fen": "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"}
    assert warning(measure(start, games=1, max_length=2), "FORCED_WIN")
    for seed in range(3):
        conditions = Experiment.of(start | rules, seed=seed).conditions
        assert play(Trial(conditions, PROBE)).winner is None


def test_nor_is_a_capture_that_may_miss():
    start = {"fen": "k7/8/8/8/8/8/8/R3K3 w - - 0 1"}
    rules = [rule("Take the king", block("no-check")), load_recipe("fumble")]
    assert warning(measure(start | {"rules": rules[:1]}, games=1), "FORCED_WIN")
    assert not warning(measure(start | {"rules": rules}, games=1, max_length=2), "FORCED_WIN")


def test_a_rule_of_chance_has_made_a_difference_only_when_the_roll_came_up():
    outcomes = set()
    for seed in range(16):
        game = Game(rules=[load_recipe("fumble")], seed=seed)
        counts = acted(game, "e4 d5 exd5")
        has_missed = game.piece_at("d5").color == "black"
        assert sum(counts.values()) == has_missed
        outcomes.add(has_missed)
    assert outcomes == {True, False}
