"""A verdict holds at two strengths, or says that it depends on the strength."""

import random
from dataclasses import replace

import pytest

from houserules.lab import selfplay
from houserules.lab.experiment import PROBE, STRONGER, Experiment
from houserules.lab.report import figures_of, report_of
from houserules.lab.selfplay import Played, play
from houserules.lab.strength import followed_up
from houserules.lab.study import Run
from tests.lab.kit import SMALL

OUTCOMES = {"w": ("white", "checkmate"), "d": (None, "stalemate"), "b": ("black", "checkmate")}
MATES = {"white": ["e4", "f6", "d4", "g5", "Qh5"], "black": ["f3", "e5", "g4", "Qh4"]}
USUAL = Experiment.of(SMALL, games=200).at_two_strengths()


def game(number, letter):
    return Played(number, 0, [], *OUTCOMES.get(letter, (None, None)), {})


def games(usual, stronger):
    """One for each letter: `w`, `d`, `b`, or `u` for unfinished."""
    return [game(n, letter) for n, letter in enumerate(usual, 1)] + [
        game(-n, letter) for n, letter in enumerate(stronger, 1)
    ]


def test_a_lead_that_changes_sides_depends_on_the_strength():
    found = figures_of(games("w" * 140 + "b" * 60, "w" * 5 + "b" * 20))
    assert (found["leaning"], found["dependsOnStrength"]) == ("unclear", True)
    assert found["verdict"] == "It depends on the strength: better play helps Black."
    assert (found["games"], found["white"], found["score"]) == (200, 140, 0.7)
    assert (found["stronger"]["games"], found["stronger"]["score"]) == (25, 0.2)


@pytest.mark.parametrize(
    ("usual", "stronger", "leaning", "finding"),
    [
        ("w" * 140 + "b" * 60, "w" * 25, "white", "which agrees"),
        ("wb" * 100, "d" * 25, "fair", "which agrees"),
        ("wb" * 100, "w" * 17 + "b" * 8, "fair", "may be chance"),
        ("w" * 16, "ww", "white", "too few to check"),
        ("w" * 200, "b" * 10 + "u" * 15, "white", "most games were cut off"),
    ],
)
def test_any_other_verdict_stands_beside_what_the_stronger_games_showed(
    usual, stronger, leaning, finding
):
    found = figures_of(games(usual, stronger))
    assert (found["leaning"], found["dependsOnStrength"]) == (leaning, False)
    assert finding in found["stronger"]["finding"]


def test_a_forced_win_for_the_other_side_overturns_the_games():
    found = figures_of([game(PROBE, "b"), *games("w" * 20, "")])
    assert (found["leaning"], found["dependsOnStrength"]) == ("unclear", True)
    assert "Black can force a win" in found["verdict"]
    assert figures_of([game(PROBE, "w"), *games("w" * 20, "")])["leaning"] == "white"


def simulated(usual, stronger, runs):
    """The share of runs that find a dependence, given each strength's chances of `wdb`."""
    chance, found = random.Random(0), 0
    for _ in range(runs):
        letters = chance.choices("wdb", usual, k=200), chance.choices("wdb", stronger, k=50)
        first = games(letters[0], letters[1][: USUAL.stronger_games])
        wanted = followed_up(USUAL, first).stronger_games
        found += figures_of(games(letters[0], letters[1][:wanted]))["dependsOnStrength"]
    return found / runs


@pytest.mark.parametrize("chances", [(50, 0, 50), (35, 30, 35), (60, 10, 30)])
def test_noise_is_seldom_taken_for_a_dependence(chances):
    assert simulated(chances, chances, runs=500) <= 0.02


def test_a_swing_of_thirty_points_is_usually_found():
    assert simulated((45, 10, 45), (15, 10, 75), runs=200) >= 0.85


def test_the_stronger_games_cost_no_more_nodes_than_the_others_and_stand_among_them():
    trials = USUAL.trials()
    assert sum(t.nodes for t in trials if t.number < PROBE) == 200 * USUAL.conditions.nodes
    assert [trial.number for trial in trials[:11]] == [0, *range(1, 9), -1, 9]


class Scripted:
    """Workers for whom White wins every other game, but of the stronger ones only the first."""

    def run(self, trials, keep):
        for trial in trials:
            wins = trial.number == -1 or (trial.number > PROBE and trial.number % 2)
            played = game(trial.number, "u" if trial.number == PROBE else "w" if wins else "b")
            keep(trial, replace(played, moves=MATES.get(played.winner, [])))


def test_a_hint_is_followed_up_once_with_more_stronger_games(tmp_path):
    experiments = {"only": Experiment.of({}, games=80).at_two_strengths()}
    run = Run(experiments, tmp_path)
    assert run.games == 90
    run.play(Scripted())
    assert run.games_played == Run(experiments, tmp_path).games_played == 100
    report = run.reports()["only"]
    assert (report["stronger"]["games"], report["dependsOnStrength"]) == (20, True)
    assert report["examples"][-1]["title"] == "A typical win for Black, in stronger play"


def test_a_stronger_game_is_played_at_the_larger_budget(monkeypatch):
    budgets, think = set(), selfplay.think

    def watched(game, nodes, **options):
        budgets.add(nodes)
        return think(game, nodes=nodes, **options)

    monkeypatch.setattr(selfplay, "think", watched)
    experiment = Experiment.of(SMALL, games=8, nodes=10, max_length=2).at_two_strengths()
    played = [play(trial) for trial in experiment.trials()[1:]]
    assert budgets == {10, 10 * STRONGER}
    assert "10 nodes a move, and 1 more at 80" in report_of(experiment.conditions, played)["method"]
