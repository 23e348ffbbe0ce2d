"""A backup taken while games go on, and a server started on it."""

import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from houserules.cli import main
from houserules.server.store.connecting import connect as open_database
from tests.server.client import game_of, play
from tests.server.processes import wait_until


@contextmanager
def writing(player):
    """Plays a move and takes it back, as fast as the server allows."""
    finished = threading.Event()

    def keep_writing():
        while not finished.is_set():
            player.move("e4")
            player.ask("takeback.ask", seq=player.state["seq"])

    with ThreadPoolExecutor(1) as thread:
        outcome = thread.submit(keep_writing)
        try:
            wait_until(lambda: player.state["seq"] > 4)
            yield
        finally:
            finished.set()
    outcome.result()


def test_a_backup_under_load_restores_every_acknowledged_move(
    address, start_server, pair, connect, request, tmp_path
):
    server = start_server(database=address)
    white, black = pair({"presets": ["piece-hp"]}, on=server, clock={"baseSeconds": 600})
    play((white, black), "e4 d5 exd5")
    busy, copy = connect(server).create(mode="local"), tmp_path / "copy"
    if address.startswith("postgresql"):
        postgres = request.getfixturevalue("postgres")
        restored = postgres.new_database()
        with writing(busy):
            acknowledged = busy.state["seq"]
            dump = [postgres.programs / "pg_dump", "--format=custom", f"--file={copy}", address]
            subprocess.run(dump, check=True)
        subprocess.run([postgres.programs / "pg_restore", f"--dbname={restored}", copy], check=True)
    else:
        restored = str(copy)
        with closing(sqlite3.connect(address)) as database, database:
            # Large enough that many moves are committed during the copy.
            database.execute("INSERT INTO rulebooks VALUES ('ballast', zeroblob(30000000))")
        with writing(busy):
            acknowledged = busy.state["seq"]
            assert main(["backup", restored, "--database", address]) == 0
    server.kill()

    server = start_server(database=restored)
    back = connect(server).join(white.code, token=black.token)
    assert game_of(back) == game_of(black)
    assert back.move("Nf6")["seq"] == 4
    assert connect(server).join(busy.code).state["seq"] >= acknowledged


@pytest.mark.parametrize(
    ("target", "database", "words"),
    [
        ("notes.txt", "games.db", "exists already"),
        ("games.db", "games.db", "exists already"),
        ("nowhere/copy.db", "games.db", "no folder"),
        ("copy.db", "missing.db", "no database at"),
        ("copy.db", "notes.txt", "not a database"),
        ("copy.db", "postgresql:///games", "pg_dump"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(
    target, database, words, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    open_database("games.db").dispose()
    (tmp_path / "notes.txt").write_text("my notes\n" * 100)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["backup", target, "--database", database]) == 2
    assert words in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
