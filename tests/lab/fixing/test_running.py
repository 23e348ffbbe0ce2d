from dataclasses import replace

import pytest

from houserules import Game, HouserulesError
from houserules.lab.experiment import REFUSED, Experiment, Trial
from houserules.lab.fixing.running import find_fixes
from houserules.lab.selfplay import play
from houserules.lab.workers import LocalWorkers
from tests.lab.fixing.pretence import SMALL_ODDS, World


class Pretenders:
    """Workers that are interrupted after so many games."""

    def __init__(self, patience=None):
        self.patience, self.games = patience, 0

    def run(self, trials, keep):
        for trial in trials:
            if self.games == self.patience:
                raise KeyboardInterrupt
            self.games += 1
            keep(trial, World().play(trial))


def test_an_interrupted_search_says_so_and_later_plays_only_what_is_missing(tmp_path):
    experiment, whole, rest = Experiment.of(SMALL_ODDS, games=20), Pretenders(), Pretenders()
    unbroken = find_fixes(experiment, whole, tmp_path)
    stopped = find_fixes(experiment, Pretenders(patience=70), tmp_path)
    assert (stopped["outcome"], stopped["fixes"]) == ("stopped", [])
    assert find_fixes(experiment, rest, tmp_path) == unbroken
    assert rest.games == whole.games - 70
    assert list(tmp_path.iterdir()) == []


def test_real_workers_search_a_small_game(tmp_path):
    experiment, stages = Experiment.of(SMALL_ODDS, games=10, nodes=20, max_length=50), []
    with LocalWorkers(1) as workers:
        mending = find_fixes(experiment, workers, tmp_path, lambda now: stages.append(now["stage"]))
    assert mending["before"]["score"] < 0.4 and mending["tried"] > 10
    assert (stages[0], stages[-1]) == ("Measuring the game as it is", "Done")
    assert all(Game.from_setup(fix["setup"]).legal_moves() for fix in mending["fixes"])


def test_a_brisk_game_is_the_start_of_the_whole_one():
    whole = Experiment.of(SMALL_ODDS, nodes=60).conditions
    pairs = [
        (play(Trial(replace(whole, is_brisk=True), number)), play(Trial(whole, number)))
        for number in range(1, 4)
    ]
    assert all(long.moves[: len(short.moves)] == short.moves for short, long in pairs)
    assert any(len(short.moves) < len(long.moves) for short, long in pairs)


def test_only_a_changed_setup_may_fail_without_ending_the_search():
    broken = replace(Experiment.of({}).conditions, setup='{"fen": "no", "seed": null}')
    assert play(Trial(replace(broken, is_tentative=True), 1)).reason == REFUSED
    with pytest.raises(HouserulesError):
        play(Trial(broken, 1))
