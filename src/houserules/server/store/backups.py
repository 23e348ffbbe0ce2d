"""Copies a SQLite database that a server may be writing to."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from houserules.errors import HouserulesError
from houserules.server.store.connecting import parse_address, sqlite_file


def back_up(address: str, target: Path) -> int:
    """Writes the database as it was at one moment to a new file, and returns its count of rooms.

    The file appears whole or not at all.
    """
    source = sqlite_file(parse_address(address))
    if source is None:
        raise HouserulesError("this copies SQLite files; back up PostgreSQL with pg_dump")
    if not source.is_file():
        raise HouserulesError(f"there is no database at {source}; name it with --database")
    if target.exists():
        raise HouserulesError(f"{target} exists already; name a new file")
    if not target.parent.is_dir():
        raise HouserulesError(f"there is no folder {target.parent}")
    with tempfile.TemporaryDirectory(prefix=f"{target.name}.", dir=target.parent) as folder:
        partial = Path(folder, "partial")
        try:
            # One read transaction. A copy in steps would start again at every commit.
            with closing(sqlite3.connect(source)) as original:
                original.execute("VACUUM INTO ?", (str(partial),))
            with closing(sqlite3.connect(partial)) as copy:
                (rooms,) = copy.execute("SELECT count(*) FROM rooms").fetchone()
        except sqlite3.Error as fault:
            raise HouserulesError(f"cannot copy {source} to {target}: {fault}") from None
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.rename(target)
    return int(rooms)
