"""Opens a database and brings its schema up to date."""

import os
import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from houserules.errors import HouserulesError
from houserules.server.store.faults import cause_of, probe
from houserules.server.store.postgres import create_postgres_engine

_MIGRATION_LOCK = int.from_bytes(b"houserul")
_EXAMPLES = "sqlite:///games.db or postgresql://user:password@host/name"


def connect(address: str, schema: str = "head") -> Engine:
    """`address` is a SQLite or PostgreSQL URL, or the path of a SQLite file."""
    url = parse_address(address)
    engine = _sqlite(path) if (path := sqlite_file(url)) else create_postgres_engine(url)
    try:
        _migrate(engine, schema)
        with engine.begin() as connection:
            probe(connection)
    except DBAPIError as fault:
        shown = url.set(query={}).render_as_string(hide_password=True)
        raise HouserulesError(f"cannot open the database {shown}: {cause_of(fault)}") from None
    return engine


def parse_address(address: str) -> URL:
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError):
        raise HouserulesError(f"the database address is malformed; write {_EXAMPLES}") from None
    backend = url.get_backend_name()
    if backend not in ("sqlite", "postgresql", "postgres"):
        raise HouserulesError(f"{backend} databases are not supported; use {_EXAMPLES}")
    return url


def sqlite_file(url: URL) -> Path | None:
    if url.get_backend_name() != "sqlite":
        return None
    if not url.database or url.database == ":memory:":
        raise HouserulesError("games are kept on disk; give SQLite a file, as sqlite:///games.db")
    return Path(url.database).expanduser()


def _sqlite(path: Path) -> Engine:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Asked first, as SQLite would open the file and leave read-only files of its own beside it.
    real = path.resolve()
    for needed in (real, Path(f"{real}-wal"), Path(f"{real}-shm"), real.parent):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise HouserulesError(
                f"cannot store games: {needed} is read-only for this user; "
                "make it writable, or choose another --database"
            )
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _migrate(engine: Engine, schema: str) -> None:
    """All or nothing, and one server at a time."""
    config = Config()
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            # Another server's migration may take long, and so may loading this one's scripts.
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '20s'")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in known:
            raise HouserulesError(
                f"the database was written by a newer houserules (schema {found}); upgrade this one"
            )
        config.attributes["connection"] = connection
        command.upgrade(config, schema)
