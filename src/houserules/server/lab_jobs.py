"""Lab jobs. Each lives only as long as its request, so any server can take one."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import aclosing, contextmanager

from houserules.errors import HouserulesError, WorkLimitError
from houserules.lab.experiment import PROBE, Experiment, Trial
from houserules.lab.fixing.search import Search
from houserules.lab.report import figures_of, report_of
from houserules.lab.selfplay import Played, play
from houserules.lab.strength import followed_up
from houserules.server.protocol.lab import FixUpdate, LabUpdate
from houserules.server.protocol.server import Refusal
from houserules.server.quotas import RateLimitedError
from houserules.server.settings import Limits
from houserules.server.workers import Workers

_GROWTH = 1.5
"""A report so far is made each time that the games have grown so much, which keeps them cheap."""


class LabJobs:
    """Closing a job's generator ends the job."""

    def __init__(self, workers: Workers, limits: Limits) -> None:
        self._workers = workers
        self._limits = limits
        self._running = 0

    async def measure(self, experiment: Experiment) -> AsyncGenerator[LabUpdate, None]:
        """An update at the start and after each game."""
        played: list[Played] = []
        deadline, reported = time.monotonic() + self._limits.lab_seconds, 0

        def update() -> LabUpdate:
            return {"planned": experiment.games, "figures": figures_of(played)}

        with self._place():
            try:
                yield update()
                async with aclosing(self._games(experiment, deadline)) as games:
                    async for game in games:
                        played.append(game)
                        line = update()
                        if _GROWTH * reported < line["figures"]["games"] < experiment.games:
                            reported = line["figures"]["games"]
                            line["soFar"] = await self._workers.run(
                                report_of, experiment.conditions, played
                            )
                        yield line
                report = await self._workers.run(report_of, experiment.conditions, played)
                yield {**update(), "report": report}
            except HouserulesError as error:
                yield {**update(), "error": _refusal(error)}

    async def mend(self, experiment: Experiment) -> AsyncGenerator[FixUpdate, None]:
        """An update after each game. A search that runs out of time ends as stopped."""
        search, deadline = Search(experiment), time.monotonic() + self._limits.lab_fix_seconds
        with self._place():
            try:
                yield {"progress": search.progress()}
                so_far = await self._workers.run(Search.mending, search)
                while (trials := search.trials) and time.monotonic() < deadline:
                    yield {"progress": search.progress(), "soFar": so_far}
                    played: dict[Trial, Played] = {}
                    async with aclosing(self._play(trials, deadline)) as games:
                        async for trial, game in games:
                            played[trial] = game
                            yield {"progress": search.progress(len(played))}
                    if played.keys() != set(trials):
                        break
                    search = await self._workers.run(Search.after, search, played)
                    so_far = await self._workers.run(Search.mending, search)
                yield {"progress": search.progress(), "mending": so_far}
            except HouserulesError as error:
                yield {"progress": search.progress(), "error": _refusal(error)}

    @contextmanager
    def _place(self) -> Iterator[None]:
        if self._running >= self._limits.lab_jobs_at_once:
            raise RateLimitedError("lab jobs on this server", self._limits.lab_seconds / 2)
        self._running += 1
        try:
            yield
        finally:
            self._running -= 1

    async def _games(self, experiment: Experiment, deadline: float) -> AsyncGenerator[Played, None]:
        played: dict[Trial, Played] = {}
        async with aclosing(self._play(experiment.trials(), deadline)) as games:
            async for trial, game in games:
                played[trial] = game
                yield game
        if time.monotonic() < deadline:
            trials = followed_up(experiment, played.values()).trials()
            further = [trial for trial in trials if trial not in played]
            async with aclosing(self._play(further, deadline)) as games:
                async for _, game in games:
                    yield game

    async def _play(
        self, trials: Iterable[Trial], deadline: float
    ) -> AsyncGenerator[tuple[Trial, Played], None]:
        """None starts after the deadline. Those in hand finish, or long ones would be left out."""
        waiting = deque(trials)
        playing: dict[asyncio.Task[Played], Trial] = {}
        try:
            while waiting or playing:
                # Few are queued at a time, so that jobs take turns.
                while waiting and len(playing) <= self._workers.count:
                    trial = waiting.popleft()
                    playing[asyncio.create_task(self._workers.run(play, trial))] = trial
                done, _ = await asyncio.wait(playing, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    trial = playing.pop(task)
                    # Rules that are too slow for the stronger bot still get their report.
                    if trial.number >= PROBE or not isinstance(task.exception(), WorkLimitError):
                        yield trial, task.result()
                if time.monotonic() > deadline:
                    waiting.clear()
        finally:
            for task in playing:
                task.cancel()


def _refusal(error: HouserulesError) -> Refusal:
    return {"code": error.code, "message": str(error)}
