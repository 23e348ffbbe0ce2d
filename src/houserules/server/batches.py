"""Work on the event loop that is quicker done back to back."""

import asyncio
from collections.abc import Callable
from itertools import chain
from typing import Any, TypeVar

T = TypeVar("T")
_Job = tuple[Callable[[], object], asyncio.Future[Any]]  # Any: whatever its own job returns.


class Batches:
    """Jobs that arrive in one turn of the event loop are done together in the next.

    All the code that a move passes through does not fit the processor's cache, but the engine's
    part does, and so does the rest. A busy server thus loads each once for many moves. Jobs of
    one `kind`, such as moves under the same rules, share their tables too, and go side by side.
    """

    def __init__(self) -> None:
        self._waiting: dict[str, list[_Job]] = {}

    def run(self, kind: str, job: Callable[[], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._run_waiting)
        answer: asyncio.Future[T] = loop.create_future()
        self._waiting.setdefault(kind, []).append((job, answer))
        return answer

    def _run_waiting(self) -> None:
        batch, self._waiting = self._waiting, {}
        for job, answer in chain.from_iterable(batch.values()):
            if answer.cancelled():
                continue
            try:
                answer.set_result(job())
            except StopIteration as fault:  # A future cannot hold it.
                error = RuntimeError("a job raised StopIteration")
                error.__cause__ = fault
                answer.set_exception(error)
            except BaseException as fault:  # The caller raises it, whatever it is.
                answer.set_exception(fault)
