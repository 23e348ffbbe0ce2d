"""A database that is locked, hangs or is read-only, and a server that freezes while it writes."""

import os
import subprocess
import sys
from contextlib import closing, contextmanager

import psycopg
import pytest
from sqlalchemy.exc import DBAPIError

from houserules.errors import HouserulesError
from houserules.server.store.connecting import connect as open_database
from houserules.server.store.schema import spans
from tests.server.client import play
from tests.server.processes import PATIENCE, frozen, wait_until
from tests.server.proxies import Link

CLOCK = {"baseSeconds": 100}


def count_sessions(admin, condition):
    query = (
        f"SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND {condition}"
    )
    return admin.execute(query).fetchone()[0]


@contextmanager
def frozen_before_commit(server, address, table, cause):
    """Freezes a server once `cause` has had it write to a table. Gives a connection."""
    with psycopg.connect(address, autocommit=True) as admin:
        admin.execute(
            "CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS "
            "'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NULL; END';"
            f"CREATE TRIGGER wait AFTER INSERT OR UPDATE ON {table} "
            "FOR EACH ROW EXECUTE FUNCTION wait()"
        )
        admin.execute("SELECT pg_advisory_lock(1)")
        cause()
        wait_until(lambda: count_sessions(admin, "wait_event = 'advisory'"))
        with frozen(server.process):
            admin.execute("SELECT pg_advisory_unlock(1)")
            yield admin


def test_servers_share_no_row_even_where_a_frozen_one_keeps_its_locks(postgres, start_server, pair):
    address = postgres.new_database()
    keeps_locks = f"{address}?options=-c%20idle_in_transaction_session_timeout%3D1h"
    first, second = start_server(database=keeps_locks), start_server(database=address)
    players = pair(on=first, clock=CLOCK)
    with frozen_before_commit(first, address, "spans", lambda: play(players, "e4")) as admin:
        play(pair(on=second, clock=CLOCK), "e4 e5 Nf3")
        wait_until(lambda: admin.execute("SELECT count(*) FROM spans").fetchone()[0] >= 2)
        assert second.health() == "ok"
        held = "state = 'idle in transaction' AND state_change < now() - interval '2.5 s'"
        wait_until(lambda: count_sessions(admin, held))


@pytest.mark.parametrize("count", [1, 3])
def test_a_write_that_stops_before_its_commit_loses_its_locks(postgres, count):
    address = postgres.new_database()
    engine = open_database(address)
    rows = [{"id": f"span {number}", "began": 0, "ended": 1} for number in range(count)]
    with psycopg.connect(address, autocommit=True) as admin, engine.connect() as stopped:
        admin.execute(
            "CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS "
            "'BEGIN PERFORM pg_sleep(0.05); RETURN NULL; END';"
            "CREATE TRIGGER dawdle AFTER INSERT ON spans FOR EACH ROW EXECUTE FUNCTION dawdle()"
        )
        stopped.execute(spans.insert(), rows)
        admin.execute(f"SET lock_timeout = '{PATIENCE}s'")
        admin.execute("INSERT INTO spans VALUES ('span 0', 5, 6)")
        with pytest.raises(DBAPIError):
            stopped.commit()
    engine.dispose()


def test_a_server_frozen_in_a_move_loses_it_to_the_other(postgres, start_server, connect):
    address = postgres.new_database()
    first, second = start_server(database=address), start_server(database=address)
    stuck = connect(first).create(mode="local")
    with frozen_before_commit(
        first, address, "revisions", lambda: stuck.send("game.move", move="e4", seq=0)
    ):
        connect(second).join(stuck.code, token=stuck.token).move("d4")
    assert stuck.expect("error")["code"] == "UNAVAILABLE"
    stuck.until(lambda state: state["seq"] == 1)
    play([stuck], "d5")
    assert stuck.moves == ["d4", "d5"]


def test_a_locked_or_read_only_database_is_down_and_says_which(postgres, start_server, pair):
    address = postgres.new_database()
    server = start_server(database=address)
    white, _ = pair(on=server)
    with psycopg.connect(address) as admin:
        admin.execute("LOCK TABLE revisions IN SHARE MODE")
        wait_until(lambda: server.http.get("/healthz").status_code == 503)
        wait_until(lambda: "lock timeout" in str(server.log()))
    wait_until(lambda: server.health() == "ok")

    with psycopg.connect(address, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET default_transaction_read_only = on")
        admin.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    wait_until(lambda: server.health() == "down")
    assert "read-only" in white.refused("game.move", move="e4", seq=0)["message"]
    with pytest.raises(HouserulesError, match=r"cannot open .* read-only"):
        open_database(address)


def test_connections_that_hang_for_good_are_given_up(postgres, start_server, pair):
    with closing(Link(postgres.port)) as link:
        address = postgres.new_database().replace(str(postgres.port), str(link.port))
        server = start_server(database=address)
        white, black = pair(on=server)
        link.hang()
        wait_until(lambda: server.health() == "down")
        link.mend()
        wait_until(lambda: server.health() == "ok")
        play((white, black), "e4 e5")
        link.hang()
        assert server.stop() == 0


@pytest.mark.parametrize("part", ["games/games.db", "games"])
def test_a_read_only_file_or_folder_is_one_clear_line(part, tmp_path):
    database = tmp_path / "games" / "games.db"
    open_database(str(database)).dispose()
    (tmp_path / part).chmod(0o555)
    # Root may write any file, unless it gives up that right.
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    serve = [sys.executable, "-m", "houserules", "serve", "--port=0", f"--database={database}"]
    finished = subprocess.run(
        [*unprivileged, *serve], capture_output=True, text=True, timeout=PATIENCE
    )
    assert (finished.returncode, finished.stdout) == (2, "")
    (line,) = finished.stderr.splitlines()
    assert f"{tmp_path / part} is read-only" in line
    assert list(database.parent.iterdir()) == [database]
