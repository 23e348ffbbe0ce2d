"""Work that no request waits for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine

from houserules.server.store.database import UnavailableError

_log = logging.getLogger(__name__)


class Background:
    """Owns tasks, logs their faults, and cancels them at shutdown."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()

    def start(self, work: Coroutine[object, object, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def repeat(self, work: Callable[[], Awaitable[object]], pause: Callable[[], float]) -> None:
        """Runs `work` after every `pause()` seconds, also when its last run failed."""

        async def loop() -> None:
            while True:
                await asyncio.sleep(pause())
                try:
                    await work()
                except Exception as fault:
                    _report(fault)

        self.start(loop())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (fault := task.exception()):
            _report(fault)


def _report(fault: BaseException) -> None:
    # The database logs an outage once, where this would log it for every attempt.
    level = logging.DEBUG if isinstance(fault, UnavailableError) else logging.ERROR
    _log.log(level, "background work failed", exc_info=fault)
