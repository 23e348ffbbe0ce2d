"""Runs queries on threads, so that the event loop never waits for a disk or a network."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, Engine, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError

from houserules.errors import HouserulesError

_log = logging.getLogger(__name__)
T = TypeVar("T")


class UnavailableError(HouserulesError):
    code = "UNAVAILABLE"


class Database:
    """Each call is one transaction. Writes share one thread, as SQLite has one write lock."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._readers = ThreadPoolExecutor(3, "database-reader")
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._failing: set[ThreadPoolExecutor] = set()

    @property
    def is_shared(self) -> bool:
        """Whether other servers can be expected to write to it."""
        return self._engine.name != "sqlite"

    @property
    def is_writable(self) -> bool:
        return self._writer not in self._failing

    def insert_new(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that skips the rows whose keys are taken."""
        if self._engine.name == "sqlite":
            return sqlite.insert(table).on_conflict_do_nothing()
        return postgresql.insert(table).on_conflict_do_nothing()

    async def read(self, query: Callable[[Connection], T]) -> T:
        return await self._run(self._readers, query)

    async def write(self, query: Callable[[Connection], T]) -> T:
        """Returns once the transaction is committed."""
        return await self._run(self._writer, query)

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self._engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, query: Callable[[Connection], T]) -> T:
        try:
            answer = await asyncio.get_running_loop().run_in_executor(threads, self._begin, query)
        except DBAPIError as fault:
            if not self._failing:
                _log.error("database failed", extra={"cause": str(fault.orig).partition("\n")[0]})
            self._failing.add(threads)
            raise UnavailableError(
                "the server cannot reach its database; try again in a moment"
            ) from fault
        if threads in self._failing:
            self._failing.discard(threads)
            if not self._failing:
                _log.info("database recovered")
        return answer

    def _begin(self, query: Callable[[Connection], T]) -> T:
        with self._engine.begin() as connection:
            return query(connection)
