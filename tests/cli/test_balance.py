import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from houserules import read_pgn
from houserules.lab.selfplay import play
from houserules.lab.workers import LocalWorkers
from tests.server.processes import wait_until

QUICK = ("balance", "--nodes", "30", "--games", "4")
SMALL = (*QUICK, "--layout", "gardner")


@pytest.fixture(autouse=True)
def played(monkeypatch, tmp_path):
    """The trials that were played. To save starting workers, they are played in this process."""
    trials = []

    def run(self, waiting, keep):
        trials.extend(waiting)
        for trial in waiting:
            keep(trial, play(trial))

    monkeypatch.setattr(LocalWorkers, "run", run)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache")
    return trials


def test_the_table_the_json_the_report_and_the_games_agree(cli):
    found = json.loads(cli(*SMALL, "--json", "--report", "r.html", "--pgn", "games.pgn").out)
    assert (
        sum(found[key] for key in ("white", "draws", "black", "unfinished")) == found["games"] == 4
    )
    assert found["interval"][0] <= found["score"] <= found["interval"][1]
    winners = [game.result.winner for game in read_pgn("games.pgn")]
    assert [*map(winners.count, ("white", None, "black"))] == [
        found[key] for key in ("white", "draws", "black")
    ]
    table, page = cli(*SMALL).out, Path("r.html").read_text(encoding="utf-8")
    for text in (table, page):
        assert f"{found['score']:.0%} ({found['interval'][0]:.0%} to" in text
    assert found["verdict"] in page
    assert "http" not in page.replace("http-equiv", "") and "<script" not in page


def test_a_name_stays_text_in_the_table_and_in_the_report(cli):
    name = "<script>[red]x"
    Path("setup.json").write_text(json.dumps({"layout": "gardner", "profile": {"name": name}}))
    assert name in cli(*QUICK, "setup.json", "--report", "r.html").out
    page = Path("r.html").read_text(encoding="utf-8")
    assert "<script" not in page and "&lt;script&gt;[red]x" in page


def test_compare_says_where_white_does_better(cli):
    Path("won.fen").write_text("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    Path("lost.fen").write_text("r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1")
    arguments = (*QUICK, "won.fen", "--compare", "lost.fen")
    found = json.loads(cli(*arguments, "--json").out)
    assert [(r["label"], r["score"]) for r in found["reports"]] == [("won.fen", 1), ("lost.fen", 0)]
    assert "White does better in won.fen." in cli(*arguments).out


def test_compare_repeats(cli):
    Path("won.fen").write_text("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    Path("lost.fen").write_text("r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1")
    Path("drawn.fen").write_text("k7/8/8/8/8/8/1r6/K7 w - - 0 1")
    others = ("--compare", "lost.fen", "--compare", "drawn.fen")
    found = json.loads(cli(*QUICK, "won.fen", *others, "--json").out)
    assert [report["score"] for report in found["reports"]] == [1, 0, 0.5]
    assert found["conclusion"].startswith("The fairest setup is drawn.fen")


def test_the_stronger_games_are_counted_apart_and_every_form_has_the_examples(cli):
    Path("won.fen").write_text("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    arguments = (*QUICK, "won.fen", "--games", "16")
    found = json.loads(cli(*arguments, "--json", "--report", "r.html", "--pgn", "g.pgn").out)
    assert (found["games"], found["stronger"]["games"], len(list(read_pgn("g.pgn")))) == (16, 2, 16)
    for text in (" ".join(cli(*arguments).out.split()), Path("r.html").read_text(encoding="utf-8")):
        assert found["stronger"]["finding"] in text and found["worth"]["finding"] in text
        assert "A typical win for White" in text and "1. Ra8#" in text


def test_a_stopped_sweep_has_something_of_each_value(cli, monkeypatch):
    def run(self, waiting, keep):
        for trial in [trial for trial in waiting if trial.number][:4]:
            keep(trial, play(trial))
        raise KeyboardInterrupt

    monkeypatch.setattr(LocalWorkers, "run", run)
    sweep = ("--preset", "piece-hp", "--sweep", "presets.0.scope=white,black")
    status, out, _ = cli(*SMALL, *sweep, "--json", "--report", "r.html")
    found = json.loads(out)
    assert (status, found["stopped"], [r["games"] for r in found["reports"]]) == (130, True, [2, 2])
    assert "The run was stopped" in Path("r.html").read_text(encoding="utf-8")


def test_a_sweep_names_the_fairest_value(cli):
    sweep = ("--preset", "piece-hp@white", "--sweep", "piece-hp:hp=1,6", "--games", "16")
    found = json.loads(cli(*SMALL, *sweep, "--json", "--report", "r.html").out)
    assert (found["sweep"], found["fairest"]) == ("piece-hp:hp", "1")
    assert found["reports"][1]["leaning"] == "white"
    assert "The fairest piece-hp:hp is 1" in Path("r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("--preset", "berolina"), "did you mean 'berolina-pawns'"),
        (("--preset", "piece-hp", "--sweep", "piece-hp:hp=19..21"), "piece-hp:hp=21: "),
        (("--compare", "missing.json"), "missing.json"),
        (("--compare", "a.json", "--sweep", "x=1,2"), "not both"),
        (("--report", "nowhere/r.html"), "there is no folder nowhere"),
        (("--report", "same", "--pgn", "same"), "named twice"),
        (("--fix", "--report", "r.html"), "give --fix or --report, not both"),
        (("--save", "fair.json"), "--save writes what --fix finds"),
        (("--fix", "--save", "nowhere/fair.json"), "there is no folder nowhere"),
        (("--games", "0"), "--games"),
        (("--scheduler", " "), "give the scheduler's address"),
    ],
)
def test_a_fault_is_one_line_before_any_game_is_played(cli, played, arguments, complaint):
    status, out, err = cli(*SMALL, *arguments)
    assert (status, out, played) == (2, "", [])
    assert complaint in err and err.count("\n") == 1


def test_an_unreachable_scheduler_is_named(cli, monkeypatch):
    monkeypatch.setattr("houserules.lab.cluster._CONNECT_SECONDS", 0.3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        status, _, err = cli(*SMALL, "--scheduler", address)
    assert status == 2 and err.startswith(f"houserules: cannot reach a Dask scheduler at {address}")


def test_ctrl_c_gives_the_figures_so_far_and_loses_no_finished_game(tmp_path):
    command = [sys.executable, "-m", "houserules", *SMALL, "--games", "20000", "--workers", "1"]
    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}

    def kept():
        lines = [
            line for file in tmp_path.rglob("*.jsonl") for line in file.read_text().split("\n")
        ]
        return sum('"number": 0,' not in line for line in lines if line)

    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    command.append("--json")
    with subprocess.Popen(command, env=os.environ | home, text=True, **options) as process:
        try:
            wait_until(lambda: kept() >= 3)
        finally:
            os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    assert process.returncode == 130
    assert err == f"houserules: stopped after {kept()} of 22500 games; run it again to go on\n"
    found = json.loads(out)
    assert found["games"] + (found["stronger"] or {"games": 0})["games"] == kept()


def test_no_score_is_given_where_no_game_ended(cli):
    status, out, _ = cli(*QUICK, "--max-length", "10")
    assert status == 0
    assert "Unfinished" in out
    assert "White scores" not in out
