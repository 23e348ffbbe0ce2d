import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.load.scripts import long_script
from tests.server.client import game_of, play
from tests.server.processes import UNLIMITED, wait_until


def test_offers_and_a_queued_change_survive_a_kill(start_server, pair, connect):
    server = start_server()
    white, black = pair({"presets": ["piece-hp"]}, on=server)
    play((white, black), "e4 d5 exd5")
    white.ask("room.set-presets", presets=["wrap-board"])
    white.ask("draw.offer")
    server.http.post("/api/preview", json={"setup": {}})
    workers = psutil.Process(server.process.pid).children()
    server.restart()
    back = connect(server).join(white.code, token=black.token)
    assert game_of(back) == game_of(white)
    assert back.move("Nf6")["rules"]["presets"][0]["id"] == "wrap-board"
    assert workers
    wait_until(lambda: not any(map(is_alive, workers)), "the killed server's workers to leave")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_move_that_cannot_be_stored_is_refused_and_leaves_no_trace(start_server, pair, tmp_path):
    white, black = pair(on=start_server())
    with closing(sqlite3.connect(tmp_path / "games.db", timeout=60)) as database:
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON revisions "
            "BEGIN SELECT RAISE(ABORT, 'the disk is full'); END"
        )
        assert white.refused("game.move", move="e4", seq=0)["code"] == "UNAVAILABLE"
        database.execute("DROP TRIGGER full")
    play((white, black), "d4")
    assert (black.moves, black.piece_at("e4")) == (["d4"], None)


def test_an_idle_room_leaves_memory_and_comes_back(start_server, pair, connect):
    server = start_server(limits=UNLIMITED | {"idle-seconds": 1})
    left, watched = connect(server).create(mode="local"), pair(on=server)
    play([left], "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
    left.close()
    wait_until(lambda: server.metric("houserules_rooms") == 1)
    back = connect(server).join(left.code, token=left.token)
    assert game_of(back) == game_of(left)
    assert back.move("Ng8")["canClaimDraw"]
    play(watched, "e4")


def test_a_long_game_opens_at_any_state_across_checkpoints_and_a_takeback(
    address, start_server, connect
):
    server = start_server(database=address)
    player = connect(server).create({"presets": ["piece-hp"]}, mode="local")
    moves = [move for _, move in long_script(80).moves]
    seen = [game_of(player)]

    def play_on(some):
        for move in some:
            player.move(move)
            seen.append(game_of(player))

    play_on(moves[:60])
    player.ask("takeback.ask", seq=60, toSeq=35)
    seen.append(game_of(player))
    assert seen[-1]["facts"] == seen[35]["facts"]
    play_on(moves[35:])
    server.restart()
    assert game_of(connect(server).join(player.code, token=player.token)) == seen[-1]
    for seq, state in enumerate(seen):
        position = server.http.get(f"/api/rooms/{player.code}/positions/{seq}").json()
        position["facts"]["pieces"].sort(key=lambda piece: piece["id"])
        assert position == {key: state[key] for key in position}


def test_a_dead_worker_is_replaced(start_server):
    server = start_server()
    assert server.http.post("/api/preview", json={"setup": {}}).status_code == 200
    for worker in psutil.Process(server.process.pid).children():
        if "spawn_main" in " ".join(worker.cmdline()):
            worker.kill()
    assert server.http.post("/api/preview", json={"setup": {}}).status_code == 200
    assert "worker died" in [line["event"] for line in server.log()]


def test_a_stopped_server_says_so_and_exits_cleanly(start_server, pair):
    server = start_server()
    white, _ = pair(on=server)
    white.ask("room.set-presets", presets=["piece-hp"])
    assert server.stop() == 0
    with pytest.raises(ConnectionClosed):
        white.expect("game.delta")
    assert white.socket.close_code == 1012
    assert len(server.log()) == len(server.log_path.read_text().splitlines())


def test_a_taken_port_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        options = ["--port", str(taken.getsockname()[1]), "--database", str(tmp_path / "games.db")]
        command = [sys.executable, "-m", "houserules", "serve", *options]
        finished = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert finished.returncode == 2
    assert len(finished.stderr.splitlines()) == 1
    assert "--port" in finished.stderr
