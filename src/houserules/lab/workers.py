"""Spreading trials over this machine's cores."""

import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import Future, as_completed
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Protocol

from houserules.errors import HouserulesError
from houserules.lab.experiment import Trial
from houserules.lab.processes import start_pool
from houserules.lab.selfplay import Played, play

Keep = Callable[[Trial, Played], None]

_MAX_FRUITLESS_POOLS = 3


class Workers(Protocol):
    def run(self, trials: Sequence[Trial], keep: Keep) -> None:
        """Hands each game to `keep`, in any order. At Ctrl-C, it may hand one over twice."""


@dataclass(frozen=True)
class LocalWorkers:
    count: int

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
        strangers, kept = set(multiprocessing.active_children()), set[Trial]()
        pool = start_pool(min(self.count, len(trials)))
        futures: dict[Future[Played], Trial] = {}

        def collect(future: Future[Played]) -> None:
            keep(futures[future], future.result())
            kept.add(futures[future])

        try:
            for trial in trials:
                futures[pool.submit(play, trial)] = trial
            for future in as_completed(futures):
                collect(future)
        except BrokenProcessPool:
            pass  # The caller hands what is left to a new pool.
        finally:
            for worker in set(multiprocessing.active_children()) - strangers:
                worker.kill()
            pool.shutdown()
            for future, trial in futures.items():
                if trial not in kept and future.done() and future.exception() is None:
                    collect(future)
        return [trial for trial in trials if trial not in kept]
