"""The time that game clocks run on: it stands still while nobody could have moved.

Every server beats on one row. A gap between two beats means that no server was up, or that the
database was not, and is added to the downtime. Play time is the wall clock less the downtime.
"""

import asyncio
import time

from sqlalchemy import BigInteger, bindparam, case, update

from houserules.server.store.database import Database
from houserules.server.store.schema import uptime

BEAT_SECONDS = 0.4
_OUTAGE_MS = 1000

_NOW = bindparam("now", type_=BigInteger)
_GAP = _NOW - uptime.c.beat_at
_BEAT = (
    update(uptime)
    .values(
        downtime=uptime.c.downtime + case((_GAP > _OUTAGE_MS, _GAP), else_=0),
        beat_at=case((_GAP > 0, _NOW), else_=uptime.c.beat_at),
    )
    .returning(uptime.c.downtime)
)


def wall_ms() -> int:
    return time.time_ns() // 1_000_000


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._beating: asyncio.Task[None] | None = None
        self._beat_at = 0
        self.downtime = 0

    def estimate(self) -> int:
        """Play time in milliseconds, good enough to show."""
        return min(wall_ms(), self._beat_at + _OUTAGE_MS) - self.downtime

    async def now(self) -> int:
        """Play time in milliseconds, good enough to charge a player by."""
        if wall_ms() - self._beat_at > _OUTAGE_MS:
            await self.beat()
        return self.estimate()

    async def beat(self) -> None:
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        await asyncio.shield(self._beating)

    async def _beat(self) -> None:
        now = wall_ms()
        self.downtime = await self._database.write(
            lambda connection: connection.scalars(_BEAT, {"now": now}).one()
        )
        self._beat_at = now
