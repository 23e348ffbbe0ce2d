"""Clocks on real servers that are killed, stopped, frozen or left alone."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.client import play
from tests.server.processes import UNLIMITED, frozen, wait_until
from tests.server.test_bot_rooms import GATE
from tests.server.test_released_databases import fill

BASE = 100_000
CLOCK = {"baseSeconds": BASE / 1000}
PATIENT = UNLIMITED | {"reconnect-seconds": 3600}


def ms_since(moment):
    return (time.monotonic() - moment) * 1000


def clock_of(server, code):
    (summary,) = server.http.get("/api/rooms", params={"code": code}).json()
    return summary["clock"]


def saved_time(folder):
    with closing(sqlite3.connect(folder / "games.db")) as database:
        return database.execute("SELECT sum(ended - began) FROM spans").fetchone()[0]


def wait_for_saves(folder, ms):
    """Until that much more of a server's time is on disk, from its next save on."""
    stale = saved_time(folder)
    first = wait_until(lambda: (saved := saved_time(folder)) > stale and saved)
    wait_until(lambda: saved_time(folder) >= first + ms)


def test_after_a_kill_each_clock_waits_for_its_own_player(start_server, pair, connect, tmp_path):
    server = start_server(limits=PATIENT)
    white, black = pair(on=server, clock=CLOCK)
    began = time.monotonic()
    play((white, black), "e4")
    wait_for_saves(tmp_path, 500)
    server.kill()
    could_have_moved = ms_since(began)
    server.start()

    watcher = connect(server).join(white.code, watch=True)
    held = watcher.state["clock"]
    assert held["running"] is None
    assert 500 <= BASE - held["black"] <= could_have_moved
    black = connect(server).join(white.code, token=black.token)
    assert black.state["clock"]["running"] == "black"
    assert watcher.expect("game.clock")["running"] == "black"

    assert black.move("e5")["clock"]["running"] is None
    time.sleep(0.1)
    assert clock_of(server, white.code)["white"] == BASE
    white = connect(server).join(white.code, token=white.token)
    assert white.state["clock"]["running"] == "white"


def test_a_player_who_stays_away_loses_once_the_wait_is_over(start_server, pair, connect):
    server = start_server(limits=UNLIMITED | {"reconnect-seconds": 1})
    white, _ = pair(on=server, clock={"baseSeconds": 2})
    white.move("e4")
    server.restart()
    white = connect(server).join(white.code, token=white.token)
    white.until(lambda state: state["clock"]["running"] or state["result"])
    assert white.state["clock"]["running"] == "black"
    white.until(lambda state: state["result"])
    assert (white.state["result"]["winner"], white.state["seq"]) == ("white", 2)


def test_a_frozen_server_gives_the_time_back_and_tells_the_players(start_server, pair):
    server = start_server()
    white, black = pair(on=server, clock=CLOCK)
    began = time.monotonic()
    play((white, black), "e4")
    with frozen(server.process):
        time.sleep(1.5)
    clock = black.expect("game.clock")
    assert clock["running"] == "black"
    assert BASE - clock["black"] <= ms_since(began) - 1400


def test_a_move_that_met_a_frozen_server_is_played_though_its_time_would_have_run_out(
    start_server, pair
):
    server = start_server()
    white, black = pair(on=server, clock={"baseSeconds": 3})
    play((white, black), "e4")
    with frozen(server.process):
        move = black.send("game.move", move="e5", seq=1)
        time.sleep(3.1)
    assert black.answer_to(move)["type"] == "game.delta"
    assert (black.moves, black.state["clock"]["running"]) == (["e4", "e5"], "white")


def test_an_abandoned_game_is_not_written_for_and_a_clean_stop_still_charges_it(
    start_server, pair, connect, tmp_path
):
    def on_disk():
        files = (tmp_path / "games.db", tmp_path / "games.db-wal")
        return [(file.stat().st_mtime_ns, file.read_bytes()) for file in files]

    def is_left_alone():
        before = on_disk()
        time.sleep(3.2)  # Longer than the slowest of the server's rounds.
        return on_disk() == before

    server = start_server(limits=PATIENT)
    play(pair(on=server), "e4")
    play(pair(on=server, clock={"baseSeconds": 30 * 86_400}), "e4")
    wait_until(lambda: saved_time(tmp_path))
    players = pair(on=server, clock=CLOCK)
    play(players, "e4")
    for player in players:
        player.close()
    wait_until(lambda: server.metric("houserules_connections") == 4)
    wait_until(is_left_alone, "the server to stop writing")
    assert server.health() == "ok"
    assert server.stop() == 0
    server.start()
    assert BASE - clock_of(server, players[0].code)["black"] >= 2000


def test_a_clock_runs_on_while_any_server_is_up(start_server, pair, connect, tmp_path):
    first = start_server()
    white, black = pair(on=first, clock=CLOCK)
    play((white, black), "e4")
    moved = time.monotonic()
    second = start_server()
    wait_for_saves(tmp_path, 0)
    first.kill()
    passed = ms_since(moved)
    clock = clock_of(second, white.code)
    assert clock["running"] == "black"
    assert BASE - clock["black"] >= passed - 2


@pytest.mark.parametrize("survivor", [False, True], ids=["restarted", "another server"])
def test_the_bot_is_not_charged_while_no_server_thinks_for_it(
    survivor, start_server, connect, tmp_path
):
    gate, closed = tmp_path / "gate.py", tmp_path / "closed"
    gate.write_text(GATE)
    closed.touch()
    servers = [start_server(plugin=gate, limits=PATIENT) for _ in range(1 + survivor)]
    player = connect(servers[0]).create({"presets": ["gated"]}, mode="bot", level=1, clock=CLOCK)
    player.move("e4")
    servers[0].kill()
    closed.unlink()
    if not survivor:
        servers[0].start()
    time.sleep(1.1)
    player = connect(servers[-1]).join(player.code, token=player.token)
    player.until(lambda state: state["seq"] == 2)
    assert (player.state["clock"]["black"], player.state["clock"]["running"]) == (BASE, "white")


def test_a_clock_stored_at_schema_0001_goes_on_from_its_last_beat(address, start_server, connect):
    fixture = Path(__file__).parents[1] / "fixtures" / "database-0001.json"
    stored = json.loads(fixture.read_text(encoding="utf-8"))
    # As if that server had run for another minute, and all of it had been a year ago.
    (beat,) = stored["rows"]["uptime"]
    since = json.loads(stored["rows"]["revisions"][-1]["sitting"])["clock"]["since"]
    beat["beat_at"] = int(time.time() - 365 * 86_400) * 1000
    beat["downtime"] = beat["beat_at"] - (since + 60_000)
    fill(address, stored)
    server = start_server(database=address, limits=PATIENT)
    clock = clock_of(server, stored["room"])
    assert (clock["white"], clock["black"]) == (86_414_984, 86_414_926 - 60_000)
    black = connect(server).join(stored["room"], token=stored["tokens"][1])
    assert 0 <= clock["black"] + 5000 - black.move("c6")["clock"]["black"] < 60_000
