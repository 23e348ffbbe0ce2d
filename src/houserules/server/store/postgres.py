"""Connections to PostgreSQL on which nobody waits for good, whichever end stops."""

import socket
from contextlib import suppress
from typing import TYPE_CHECKING

from sqlalchemy import URL, Engine, create_engine, event

from houserules.errors import HouserulesError

if TYPE_CHECKING:
    from collections.abc import Iterable

    from psycopg import Connection, Cursor
    from psycopg.abc import Params

_NETWORK_TIMEOUTS = {"connect_timeout": "3", "tcp_user_timeout": "5000"}
# A frozen server loses its locks before the others give up waiting for them. A timeout that the
# address, the role or the database sets is left as it is.
_SET_TIMEOUTS = """
    SELECT set_config(name, wanted, false)
    FROM (VALUES ('idle_in_transaction_session_timeout', '2s'), ('lock_timeout', '5s'))
        AS timeouts (name, wanted)
    WHERE current_setting(name) = '0'
"""


def create_postgres_engine(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_NETWORK_TIMEOUTS, **url.query})
    try:
        engine = create_engine(url, pool_pre_ping=True, hide_parameters=True)
    except ImportError as missing:
        raise HouserulesError(
            "PostgreSQL needs its driver; install houserules with its 'postgres' extra"
        ) from missing

    @event.listens_for(engine, "connect")
    def set_timeouts(connection: "Connection", _: object) -> None:
        connection.execute(_SET_TIMEOUTS)
        connection.commit()

    @event.listens_for(engine, "do_executemany")
    def send_one_by_one(cursor: "Cursor", query: str, rows: "Iterable[Params]", _: object) -> bool:
        """The driver would send them as a pipeline, in and after which no idle timeout runs."""
        for row in rows:
            cursor.execute(query.encode(), row)
        return True

    return engine


class Sockets:
    """The sockets of an engine's connections, to wake the threads that wait on them.

    The driver has no timeout for an answer, and TCP sees nothing wrong with a peer that hangs.
    """

    def __init__(self, engine: Engine) -> None:
        # Duplicates, since the driver may close its own at any moment and the number be reused.
        self._open: dict[object, socket.socket] = {}
        engine.dispose()
        event.listen(engine, "connect", self._opened, insert=True)
        event.listen(engine, "close", self._closed)

    def cut(self) -> None:
        for link in self._open.copy().values():
            with suppress(OSError):  # It has ended already.
                link.shutdown(socket.SHUT_RDWR)

    def _opened(self, connection: "Connection", record: object) -> None:
        self._closed(connection, record)
        self._open[record] = socket.socket(fileno=socket.dup(connection.fileno()))

    def _closed(self, _: object, record: object) -> None:
        if link := self._open.pop(record, None):
            link.close()
