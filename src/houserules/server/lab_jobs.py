"""Lab jobs. Each lives only as long as its request, so any server can take one."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncGenerator

from houserules.errors import HouserulesError
from houserules.lab.experiment import Experiment
from houserules.lab.report import figures_of, report_of
from houserules.lab.selfplay import Played, play
from houserules.server.protocol.lab import LabUpdate
from houserules.server.quotas import RateLimitedError
from houserules.server.settings import Limits
from houserules.server.workers import Workers


class LabJobs:
    def __init__(self, workers: Workers, limits: Limits) -> None:
        self._workers = workers
        self._limits = limits
        self._running = 0

    async def run(self, experiment: Experiment) -> AsyncGenerator[LabUpdate, None]:
        """An update at the start and after each game. Closing it ends the job."""
        if self._running >= self._limits.lab_jobs_at_once:
            raise RateLimitedError("lab jobs on this server", self._limits.lab_seconds / 2)
        self._running += 1
        played: list[Played] = []
        playing: set[asyncio.Task[Played]] = set()
        waiting = deque(experiment.trials())
        deadline = time.monotonic() + self._limits.lab_seconds

        def update() -> LabUpdate:
            return {"planned": experiment.games, "figures": figures_of(played)}

        try:
            yield update()
            while waiting or playing:
                # Few are queued at a time, so that jobs take turns.
                while waiting and len(playing) <= self._workers.count:
                    playing.add(asyncio.create_task(self._workers.run(play, waiting.popleft())))
                done, _ = await asyncio.wait(playing, return_when=asyncio.FIRST_COMPLETED)
                playing -= done
                played += await asyncio.gather(*done)
                # The games in hand are finished, or the long ones would be left out.
                if time.monotonic() > deadline:
                    waiting.clear()
                yield update()
            report = await self._workers.run(report_of, experiment.conditions, played)
            yield {**update(), "report": report}
        except HouserulesError as refusal:
            yield {**update(), "error": {"code": refusal.code, "message": str(refusal)}}
        finally:
            self._running -= 1
            for task in playing:
                task.cancel()
