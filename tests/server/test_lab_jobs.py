import json
import os
import time
from pathlib import Path

from tests.lab.kit import SMALL, measure
from tests.server.client import play
from tests.server.processes import UNLIMITED, wait_until

# The lab's games stop at this hook for as long as a file is there.
GATE = """
import os
import time
from pathlib import Path

from houserules.ext import Preset, register

HERE = Path(__file__).parent


@register
class Gated(Preset):
    id = "gated"
    name = "Gated"
    description = "The lab waits at a gate."
    category = "turns"

    def evaluate(self, ctx):
        while (HERE / "closed").exists():
            (HERE / f"niceness-{os.nice(0)}").touch()
            time.sleep(0.01)
        return 0
"""


def updates(server, **query):
    return [json.loads(line) for line in server.http.post("/api/lab", json=query).iter_lines()]


def test_a_job_reports_each_game_and_ends_with_what_the_command_would_say(server):
    lines = updates(server, setup=SMALL, games=3, seed=9)
    assert {line["figures"]["games"] for line in lines} >= {0, 3}
    assert ["report" in line for line in lines] == [False] * (len(lines) - 1) + [True]
    assert lines[-1]["report"] == measure(SMALL, games=3, seed=9, nodes=400)


def test_a_job_tries_a_stronger_bot_and_sends_reports_of_the_games_so_far(server):
    lines = updates(server, setup={"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"}, games=16)
    so_far = [line["soFar"] for line in lines if "soFar" in line]
    assert [report["games"] for report in so_far] == [1, 2, 4, 7, 11]
    assert so_far[0]["examples"][0]["moves"] == "1. Ra8#"
    assert (lines[-1]["report"]["games"], lines[-1]["report"]["stronger"]["white"]) == (16, 2)


def test_a_bad_setup_is_refused_before_the_job_starts(server):
    answer = server.http.post("/api/lab", json={"setup": {"presets": ["berolina"]}})
    assert (answer.status_code, answer.json()["code"]) == (400, "PRESETS_INVALID")
    assert server.http.post("/api/lab", json={"setup": 7}).status_code == 400


def test_a_job_is_bounded_and_holds_up_no_game(start_server, pair, connect, tmp_path):
    plugin, closed = Path(tmp_path, "gate.py"), Path(tmp_path, "closed")
    plugin.write_text(GATE)
    closed.touch()
    limits = {"lab-jobs-at-once": 1, "lab-games": 2, "lab-nodes": 20}
    server = start_server(plugin=plugin, limits=UNLIMITED | limits)
    query = {"setup": {**SMALL, "presets": ["gated"]}, "games": 10**6}
    with server.http.stream("POST", "/api/lab", json=query) as job:
        lines = job.iter_lines()
        assert json.loads(next(lines))["planned"] == 2
        (seen,) = wait_until(lambda: list(tmp_path.glob("niceness-*")))
        assert seen.name == f"niceness-{min(19, os.nice(0) + 10)}"
        assert server.http.post("/api/lab", json=query).status_code == 429

        # Every worker of the lab is stuck, and neither people nor the bot notice.
        play(pair(on=server), "e4 e5")
        against_bot = connect(server).create(mode="bot", level=1, color="black")
        against_bot.until(lambda state: state["seq"] == 1)
    closed.unlink()
    wait_until(lambda: server.http.post("/api/lab", json=query).is_success, "the job to be dropped")


def test_a_search_for_fixes_is_a_lab_job_that_ends_when_its_time_is_up(start_server, tmp_path):
    plugin, closed = Path(tmp_path, "gate.py"), Path(tmp_path, "closed")
    plugin.write_text(GATE)
    closed.touch()
    limits = {"lab-jobs-at-once": 1, "lab-nodes": 5, "lab-fix-seconds": 1}
    server = start_server(plugin=plugin, limits=UNLIMITED | limits)
    query = {"setup": {**SMALL, "presets": ["gated"]}}
    with server.http.stream("POST", "/api/lab/fixes", json=query) as job:
        lines = job.iter_lines()
        assert json.loads(next(lines))["progress"]["share"] == 0
        assert server.http.post("/api/lab", json=query).status_code == 429
        time.sleep(1)
        closed.unlink()
        last = json.loads(list(lines)[-1])
    assert (last["mending"]["outcome"], last["mending"]["fixes"]) == ("stopped", [])
    assert server.http.post("/api/lab/fixes", json={"setup": 7}).status_code == 400


def test_a_search_for_fixes_costs_as_many_jobs_as_it_may_take_longer(start_server):
    limits = {"lab-jobs-per-hour": 5, "lab-seconds": 1, "lab-fix-seconds": 5, "lab-nodes": 5}
    server = start_server(limits=UNLIMITED | limits)
    with server.http.stream("POST", "/api/lab/fixes", json={"setup": SMALL}) as job:
        assert job.status_code == 200
    assert "from your address" in server.http.post("/api/lab", json={"setup": SMALL}).text
