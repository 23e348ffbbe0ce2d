"""When somebody could have moved, so that game clocks are charged for no other time.

A *span* is a stretch in which one server ran and could write to the database. A server learns its
own from a probe that writes nothing, and saves them in rows that no other server writes. An
*outage* is whatever no span covers. So time that a server did not get to save costs no player.
"""

import asyncio
import secrets
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from sqlalchemy import select

from houserules.server.store.database import Database
from houserules.server.store.schema import spans, uptime

PULSE_SECONDS = 0.4
OUTAGE_MS = 1000
_MINUTE_MS = 60_000

Interval = tuple[int, int]


def wall_ms() -> int:
    return time.time_ns() // 1_000_000


def uncovered(began: int, ended: int, covers: Iterable[Interval]) -> list[Interval]:
    """The parts of an interval that lie in none of `covers`, in order."""
    gaps = []
    for first, last in sorted([*covers, (ended, ended)]):
        if began < min(first, ended):
            gaps.append((began, min(first, ended)))
        began = max(began, last)
    return gaps


@dataclass
class _Span:
    began: int
    ended: int
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class Uptime:
    """Its times are milliseconds since the database's epoch, as those of stored clocks are."""

    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.insert(spans)
        self._upsert = insert.on_conflict_do_update(
            index_elements=["id"], set_={"ended": insert.excluded.ended}
        )
        self._epoch = 0
        self._span = _Span(0, 0)
        self._unsaved: list[_Span] = []
        self._saved_at = 0
        self._is_stopped = False
        self._pulsing: asyncio.Task[None] | None = None
        self._reading: tuple[object, asyncio.Task[list[Interval]]] | None = None

    @property
    def since(self) -> int:
        """When this server's present span began."""
        return self._span.began

    @property
    def unsaved_ms(self) -> int:
        """How much time a crash would give back to the clocks."""
        return self._span.ended - self._saved_at

    async def start(self) -> None:
        query = select(uptime.c.downtime)
        self._epoch = await self._database.read(lambda connection: connection.scalars(query).one())
        self._span = _Span(now := self._wall(), now)
        self._database.on_written = self._extend

    def stop(self) -> None:
        """Ends the last span. From here on, time stands still on this server."""
        self._span.ended = self._proven()
        self._is_stopped = True

    def estimate(self) -> int:
        """The time, good enough to show."""
        now, latest = self._wall(), self._span.ended + (0 if self._is_stopped else OUTAGE_MS)
        return now if now < latest else latest

    async def now(self) -> int:
        """The time, good enough to charge a player for all of it that lies after `since`."""
        now = self._wall()
        if now - self._span.ended > OUTAGE_MS:
            await self.pulse()
        elif not self._is_stopped:
            return now
        return self.estimate()

    async def outages(self, began: int, ended: int) -> list[Interval]:
        """Every room asks after an outage, so those that ask much the same at once share a read."""
        own = [(span.began, span.ended) for span in (*self._unsaved, self._span)]
        after = began - began % _MINUTE_MS
        question = (after, self.since, self._wall() // OUTAGE_MS)
        if self._reading is None or self._reading[0] != question:
            self._reading = (question, asyncio.create_task(self._saved_after(after)))
        return uncovered(began, ended, [*own, *await asyncio.shield(self._reading[1])])

    async def pulse(self) -> None:
        """Finds out whether the database takes writes. After a failure only a real one tells."""
        if self._pulsing is None or self._pulsing.done():
            check = self.save() if self._database.has_failed else self._database.probe()
            self._pulsing = asyncio.create_task(check)
        await asyncio.shield(self._pulsing)

    async def save(self) -> None:
        present, ended = self._span, self._proven()
        earlier = list(self._unsaved)
        rows = [*map(asdict, earlier), asdict(present) | {"ended": ended}]
        await self._database.write(
            lambda connection: connection.execute(self._upsert, rows).close()
        )
        self._unsaved = [span for span in self._unsaved if span not in earlier]
        self._saved_at = ended

    async def _saved_after(self, moment: int) -> list[Interval]:
        query = select(spans.c.began, spans.c.ended).where(spans.c.ended > moment)
        return await self._database.read(
            lambda connection: [(began, ended) for began, ended in connection.execute(query)]
        )

    def _extend(self) -> None:
        if self._is_stopped:
            return
        now = self._wall()
        if now - self._span.ended > OUTAGE_MS:
            self._unsaved.append(self._span)
            self._span = _Span(now, now)
        self._span.ended = max(self._span.ended, now)

    def _proven(self) -> int:
        """The latest time that belongs to the present span, whatever happens next."""
        now, ended = self._wall(), self._span.ended
        return now if not self._is_stopped and 0 < now - ended <= OUTAGE_MS else ended

    def _wall(self) -> int:
        return wall_ms() - self._epoch
