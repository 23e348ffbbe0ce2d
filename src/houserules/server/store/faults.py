"""Finding out whether a database can be written, and saying why not."""

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

# By SQLite's primary result code, and by PostgreSQL's SQLSTATE.
_LASTING: dict[object, str] = {8: "read-only", "25006": "read-only", 13: "full", "53100": "full"}


def probe(connection: Connection) -> None:
    """Needs the rights and the locks that a move needs, and writes nothing."""
    connection.exec_driver_sql("INSERT INTO revisions SELECT * FROM revisions WHERE 1 = 0")


def cause_of(fault: DBAPIError) -> str:
    return str(fault.orig).partition("\n")[0]


def lasting_trouble(fault: DBAPIError) -> str | None:
    """A word for the database's state, if waiting will not mend it."""
    code = getattr(fault.orig, "sqlstate", None) or getattr(fault.orig, "sqlite_errorcode", 0) % 256
    return _LASTING.get(code)
