import asyncio
from contextlib import closing

import pytest

from houserules.errors import HouserulesError
from houserules.server.workers import Workers
from tests.server.client import play

SLOW_RULE = """
import time

from houserules.ext import Preset, register


@register
class Ponderous(Preset):
    id = "ponderous"
    name = "Ponderous"
    description = "Every move takes thought."
    category = "turns"

    def on_turn_end(self, event):
        until = time.thread_time() + 0.03
        while event.is_live and time.thread_time() < until:
            pass


@register
class Laborious(Preset):
    id = "laborious"
    name = "Laborious"
    description = "White's moves are hard work, and Black's are too hard."
    category = "turns"

    def on_turn_end(self, event):
        if event.is_live:
            event.spend(10_000 if event.color == "white" else 10**9)
"""


def test_a_slow_room_moves_to_a_worker_that_knows_the_plugins(start_server, pair, tmp_path):
    plugin = tmp_path / "ponderous.py"
    plugin.write_text(SLOW_RULE)
    server = start_server(plugin=plugin)
    players = pair({"presets": ["ponderous"]}, on=server)
    play(players, "e4 e5")
    before = server.metric("houserules_worker_jobs_total")
    play(players, "Nf3 Nc6")
    assert server.metric("houserules_worker_jobs_total") == before + 2
    assert players[1].refused("game.move", move="a6", seq=4)["code"] == "NOT_YOUR_TURN"
    assert players[0].refused("game.move", move="Ke3", seq=4)["code"] == "ILLEGAL_MOVE"


def test_an_action_of_many_operations_is_finished_in_a_worker(start_server, pair, tmp_path):
    plugin = tmp_path / "ponderous.py"
    plugin.write_text(SLOW_RULE)
    server = start_server(plugin=plugin)
    players = pair({"presets": ["laborious"]}, on=server)
    play(players, "e4")
    assert server.metric("houserules_worker_jobs_total") == 1
    assert players[1].ask("game.move", move="e5", seq=1)["result"]["reason"] == "work-limit"


def test_a_room_comes_back_to_the_event_loop_once_it_is_light(start_server, pair, tmp_path):
    plugin = tmp_path / "ponderous.py"
    plugin.write_text(SLOW_RULE)
    server = start_server(plugin=plugin)
    players = pair({"fen": "4k3/p7/8/8/8/8/P7/4K3 w", "presets": ["ponderous"]}, on=server)
    play(players, "Kd1 Kd8")
    players[0].ask("room.set-presets", presets=[])
    play(players, "Kc1 Kc8 Kb1 Kb8 Ka1 Ka8 a3 a6")
    before = server.metric("houserules_worker_jobs_total")
    play(players, "a4 a5")
    assert server.metric("houserules_worker_jobs_total") == before


def test_a_room_whose_plugin_is_gone_says_which_and_is_kept(start_server, connect, tmp_path):
    plugin = tmp_path / "ponderous.py"
    plugin.write_text(SLOW_RULE)
    with_plugin, without = start_server(plugin=plugin), start_server()
    code = connect(with_plugin).create({"presets": ["ponderous"]}).code
    assert "ponderous" in connect(without).refused("room.join", roomCode=code)["message"]
    assert connect(with_plugin).join(code).seat["color"] == "black"


def test_a_job_that_never_ends_is_cut_off_and_the_pool_goes_on():
    async def run():
        with closing(Workers("test", 1, most_seconds=0.2)) as workers:
            with pytest.raises(HouserulesError, match=r"more than 0\.2 s"):
                await workers.run(exec, "while True: pass", {})
            return await workers.run(max, 1, 2)

    assert asyncio.run(run()) == 2
