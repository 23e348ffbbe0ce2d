"""Worker processes, for work that would otherwise hold up every room on the event loop."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextvars import ContextVar
from functools import partial
from typing import ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from houserules.errors import HouserulesError, WorkLimitError
from houserules.lab.processes import count_cores, start_pool
from houserules.server import metrics
from houserules.server.batches import Batches

_log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

asking_address = ContextVar("asking_address", default="")


class Workers:
    """A pool that starts on first use, with the server's plugins loaded.

    A job is a module's function. It must be safe to run twice, since it is tried again if its
    worker dies. One address has one job running at a time, so it cannot take the whole pool.
    """

    def __init__(self, name: str, count: int, most_seconds: float, niceness: int = 5) -> None:
        self._name = name
        self.count = count
        self._most_seconds = most_seconds
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._answers: dict[Hashable, object] = {}

    async def run(self, job: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
        metrics.WORKER_JOBS.labels(self._name).inc()
        call = partial(_within, self._most_seconds, partial(job, *arguments, **keywords))
        turn = self._turns.setdefault(asking_address.get(), asyncio.Lock())
        async with turn:
            return await self._run(call)

    async def run_once(self, job: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
        """For a job with few possible answers, which never change. They are kept for good."""
        key = (job, arguments, *keywords.items())
        if key not in self._answers:
            self._answers[key] = await self.run(job, *arguments, **keywords)
        return cast(T, self._answers[key])  # The key has the job that gave it.

    async def _run(self, call: Callable[[], T]) -> T:
        for _ in range(2):
            pool = self._started()
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, call)
            except _Overtime:
                self._retire(pool)  # Cut off at any point, a job may have left a cache half built.
                raise WorkLimitError(
                    f"that needs more than {self._most_seconds:g} s of work, which is the limit"
                ) from None
            except BrokenProcessPool:
                _log.warning("worker died", extra={"pool": self._name})
                self._retire(pool)
        raise HouserulesError("the server could not finish that; try again", code="UNAVAILABLE")

    def warm_up(self) -> None:
        """Starts a worker now, so that the first job need not wait for one."""
        if self._pool is None:
            self._started().submit(os.getpid)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _retire(self, pool: ProcessPoolExecutor) -> None:
        pool.shutdown(wait=False)
        if self._pool is pool:
            self._pool = None

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = start_pool(self.count, self._niceness)
        return self._pool


class Pools:
    """Kept apart, so that a short job never queues behind a slow room or a long file."""

    def __init__(self, most_seconds: float) -> None:
        count = min(4, max(2, os.cpu_count() or 1))
        self.loop = Batches()
        self.quick = Workers("quick", count, most_seconds)
        # Only for moves that take a moment, which are as urgent as those on the event loop.
        self.brisk = Workers("brisk", count, most_seconds, niceness=0)
        self.heavy = Workers("heavy", count, most_seconds)
        self.files = Workers("files", 2, most_seconds)
        self.bot = Workers("bot", count_cores(), most_seconds)
        # The lab leaves a core free, and gives way to all the rest.
        self.lab = Workers("lab", max(1, count_cores() - 1), most_seconds, niceness=10)

    def close(self) -> None:
        for workers in (self.quick, self.brisk, self.heavy, self.files, self.bot, self.lab):
            workers.close()


class _Overtime(BaseException):
    """Not an `Exception`, so that nothing in the job mistakes it for a fault of its own."""


def _within(seconds: float, job: Callable[[], T]) -> T:
    """Runs a job for at most that much CPU time, where the system can count it."""
    if sys.platform == "win32":
        return job()

    def interrupt(*_: object) -> None:
        raise _Overtime

    signal.signal(signal.SIGPROF, interrupt)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        return job()
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
