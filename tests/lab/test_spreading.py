"""One seed gives one report, however the games were spread and whatever befell the workers."""

import multiprocessing
import os
import signal

import dask
import pytest
from distributed import LocalCluster

from houserules import ext
from houserules.lab.cluster import connect
from houserules.lab.experiment import Experiment
from houserules.lab.study import Run
from houserules.lab.workers import LocalWorkers
from tests.lab.kit import SMALL, measure
from tests.sandbox import registrations_taken_back

PLUGIN = """
from houserules.ext import Preset, register

@register
class NoRetreat(Preset):
    id = "no-retreat"
    name = "No retreat"
    description = "Nothing moves backward."
    category = "movement"

    def modify_movement(self, ctx):
        ctx.forbid("backward")
"""
SETUP = {**SMALL, "presets": ["no-retreat", "piece-hp"]}
OPTIONS = {"games": 40, "nodes": 40, "seed": 5}


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    plugin = tmp_path_factory.mktemp("plugin") / "no_retreat.py"
    plugin.write_text(PLUGIN)
    with registrations_taken_back():
        ext.load_plugin(plugin)
        yield measure(SETUP, **OPTIONS)


@pytest.fixture
def new_run(expected, tmp_path):
    return lambda: Run({"only": Experiment.of(SETUP, **OPTIONS)}, tmp_path)


def after_games(count, act):
    """A listener for finished games, which acts at one of them. Its `games` counts them all."""

    def on_game():
        on_game.games += 1
        if on_game.games == count:
            act()

    on_game.games = 0
    return on_game


def test_two_workers_give_the_same_report_though_one_is_killed(new_run, expected):
    run, others = new_run(), set(multiprocessing.active_children())
    listener = after_games(
        3, lambda: (set(multiprocessing.active_children()) - others).pop().kill()
    )
    run.play(LocalWorkers(2), listener)
    assert (run.reports()["only"], listener.games) == (expected, 40)


def test_an_interrupted_run_on_one_worker_resumes_to_the_same_report(new_run, expected, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        new_run().play(LocalWorkers(1), after_games(5, lambda: signal.raise_signal(signal.SIGINT)))
    (journal,) = tmp_path.iterdir()
    with journal.open("a") as file:
        file.write('\n{"number": 39, "seed": 1, "moves": ["a2')
    resumed, listener = new_run(), after_games(0, None)
    kept = resumed.games_played
    resumed.play(LocalWorkers(1), listener)
    assert kept >= 5 and listener.games == 40 - kept
    assert new_run().reports()["only"] == expected
    resumed.finish()
    assert list(tmp_path.iterdir()) == []


def test_held_workers_keep_their_process_from_one_run_to_the_next_and_then_end_it():
    trials = Experiment.of(SMALL, games=2, nodes=5).trials()
    others, seen = multiprocessing.active_children(), set()
    with LocalWorkers(1) as workers:
        for trial in trials[1:]:
            workers.run([trial], lambda *_: seen.update(multiprocessing.active_children()))
    (worker,) = seen.difference(others)
    assert not worker.is_alive()


def test_a_run_resumes_with_more_games_but_under_no_other_change():
    assert (
        len(
            {
                Experiment.of(SMALL, **options).conditions.key
                for options in ({}, {"seed": 1}, {"nodes": 5}, {"max_length": 9}, {"games": 7})
            }
        )
        == 4
    )


def test_a_dask_cluster_gives_the_same_report_though_a_worker_is_killed(new_run, expected):
    private = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    # With no dashboard the scheduler still serves HTTP, so that gets a free port and no routes.
    private["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}
    with (
        dask.config.set({"distributed.scheduler.http.routes": []}),
        LocalCluster(n_workers=2, threads_per_worker=1, scheduler_port=0, **private) as cluster,
        connect(cluster.scheduler_address) as workers,
    ):
        victim = cluster.workers[0].pid
        run, listener = new_run(), after_games(3, lambda: os.kill(victim, signal.SIGKILL))
        run.play(workers, listener)
    assert (run.reports()["only"], listener.games) == (expected, 40)
