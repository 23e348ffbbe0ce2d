"""Spreading trials over this machine's cores."""

import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.process import BaseProcess
from typing import Protocol, Self

from houserules.errors import HouserulesError
from houserules.lab.experiment import Trial
from houserules.lab.processes import start_pool
from houserules.lab.selfplay import Played, play

Keep = Callable[[Trial, Played], None]

_MAX_FRUITLESS_POOLS = 3


class Workers(Protocol):
    def run(self, trials: Sequence[Trial], keep: Keep) -> None:
        """Hands each game to `keep`, in any order. At Ctrl-C, it may hand one over twice."""


class LocalWorkers:
    """Its processes end with each run, or inside a `with` stay for the next."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._pool: ProcessPoolExecutor | None = None
        self._strangers = set[BaseProcess]()
        self._is_held = False

    def __enter__(self) -> Self:
        self._is_held = True
        return self

    def __exit__(self, *_: object) -> None:
        self._is_held = False
        self._end_pool()

    def run(self, trials: Sequence[Trial], keep: Keep) -> None:
        waiting, fruitless = list(trials), 0
        while waiting:
            lost = self._run_until_a_worker_dies(waiting, keep)
            fruitless = fruitless + 1 if len(lost) == len(waiting) else 0
            if fruitless == _MAX_FRUITLESS_POOLS:
                raise HouserulesError("the workers keep dying; is the machine short of memory?")
            waiting = lost

    def _run_until_a_worker_dies(self, trials: list[Trial], keep: Keep) -> list[Trial]:
        """Returns the trials that are still to play."""
        if self._pool is None:  # It starts a process only when there is a trial for one.
            self._strangers = set(multiprocessing.active_children())
            self._pool = start_pool(self.count)
        futures: dict[Future[Played], Trial] = {}
        kept = set[Trial]()

        def collect(future: Future[Played]) -> None:
            keep(futures[future], future.result())
            kept.add(futures[future])

        try:
            for trial in trials:
                futures[self._pool.submit(play, trial)] = trial
            for future in as_completed(futures):
                collect(future)
        except BrokenProcessPool:
            pass  # The caller hands what is left to a new pool.
        finally:
            if not self._is_held or not kept.issuperset(trials):
                self._end_pool()
            for future, trial in futures.items():
                if trial not in kept and future.done() and future.exception() is None:
                    collect(future)
        return [trial for trial in trials if trial not in kept]

    def _end_pool(self) -> None:
        if self._pool is not None:
            for worker in set(multiprocessing.active_children()) - self._strangers:
                worker.kill()
            self._pool.shutdown()
            self._pool = None
