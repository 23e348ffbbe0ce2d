"""Opens a database and brings its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from houserules.errors import HouserulesError

_MIGRATION_LOCK = int.from_bytes(b"houserul")
_EXAMPLES = "sqlite:///games.db or postgresql://user:password@host/name"


def connect(address: str, schema: str = "head") -> Engine:
    """`address` is a SQLite or PostgreSQL URL, or the path of a SQLite file."""
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError):
        raise HouserulesError(f"the database address is malformed; write {_EXAMPLES}") from None
    backend = url.get_backend_name()
    if backend not in ("sqlite", "postgresql", "postgres"):
        raise HouserulesError(f"{backend} databases are not supported; use {_EXAMPLES}")
    engine = _sqlite(url) if backend == "sqlite" else _postgresql(url)
    try:
        _migrate(engine, schema)
    except DBAPIError as fault:
        cause = str(fault.orig).partition("\n")[0]
        shown = url.set(query={}).render_as_string(hide_password=True)
        raise HouserulesError(f"cannot open the database {shown}: {cause}") from None
    return engine


def _sqlite(url: URL) -> Engine:
    if not url.database or url.database == ":memory:":
        raise HouserulesError("games are kept on disk; give SQLite a file, as sqlite:///games.db")
    path = Path(url.database).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgresql(url: URL) -> Engine:
    timeouts = {"connect_timeout": "3", "tcp_user_timeout": "5000"}
    url = url.set(drivername="postgresql+psycopg", query={**timeouts, **url.query})
    try:
        return create_engine(url, pool_pre_ping=True, hide_parameters=True)
    except ImportError as missing:
        raise HouserulesError(
            "PostgreSQL needs its driver; install houserules with its 'postgres' extra"
        ) from missing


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
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in known:
            raise HouserulesError(
                f"the database was written by a newer houserules (schema {found}); upgrade this one"
            )
        config.attributes["connection"] = connection
        command.upgrade(config, schema)
