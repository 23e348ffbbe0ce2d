"""Each room's history: a row for every change."""

import asyncio
from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from houserules.server import metrics
from houserules.server.store.database import Database
from houserules.server.store.schema import revisions, rooms, rulebooks

_BATCH = 500


class Revision(NamedTuple):
    """`number` counts every change to a room. `seq` is set on those that change the game.

    A takeback `restores` the game of an earlier revision, and drops what was played since.
    A revision that touches the game holds a `rulebook` and a `checkpoint`, or else a `patch`.
    """

    room: str
    number: int
    seq: int | None
    made_at: int
    restores: int | None
    record: str | None
    actions: str | None
    sitting: str
    rulebook: str | None = None
    checkpoint: bytes | None = None
    patch: str | None = None


class Step(NamedTuple):
    """What a revision added to the game: its entry in the log and its actions, as JSON."""

    number: int
    seq: int | None
    record: str | None
    actions: str | None


class Revisions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._insert = database.insert_new(revisions).returning(revisions.c.room)
        self._waiting: dict[str, tuple[Revision, asyncio.Future[bool]]] = {}
        self._committing: asyncio.Task[None] | None = None

    async def create(self, setup: str, history: Sequence[Revision]) -> None:
        """Stores a new room. A long history goes in parts, to let other rooms' moves between."""
        for start in reversed(range(0, len(history), _BATCH)):
            await self._create_part(setup, history[start : start + _BATCH])

    async def append(self, revision: Revision) -> bool:
        """Commits a revision, or returns False if another server's has taken its place.

        Revisions that arrive during one commit share the next, and so one flush to disk.
        A room has one on its way at most.
        """
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        if revision.room in self._waiting:
            raise RuntimeError(f"two revisions of room {revision.room} at once")
        self._waiting[revision.room] = (revision, stored)
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return await asyncio.shield(stored)

    async def add_rulebook(self, digest: str, content: bytes) -> None:
        insert = self._database.insert_new(rulebooks).values(digest=digest, content=content)
        await self._database.write(lambda connection: connection.execute(insert).close())

    async def rulebook(self, digest: str) -> bytes:
        query = select(rulebooks.c.content).where(rulebooks.c.digest == digest)
        return await self._database.read(lambda connection: bytes(connection.scalars(query).one()))

    async def setup(self, room: str) -> str:
        query = select(rooms.c.setup).where(rooms.c.code == room)
        return await self._database.read(lambda connection: str(connection.scalars(query).one()))

    async def numbered(self, room: str, number: int) -> Revision:
        return (await self._select(room, revisions.c.number == number))[0]

    async def latest_trail(self, room: str) -> list[Revision]:
        return await self.trail(room, _newest(room))

    async def trail_at_seq(self, room: str, seq: int) -> list[Revision]:
        other = revisions.alias()
        number = select(other.c.number).where(other.c.room == room, other.c.seq == seq)
        return await self.trail(room, number.scalar_subquery())

    async def trail(self, room: str, last: int | ColumnElement[int]) -> list[Revision]:
        """What it takes to open a revision: the checkpoint before it, the patches, and itself.

        It is empty if there is no such revision.
        """
        other, column = revisions.alias(), revisions.c
        first = (
            select(other.c.number)
            .where(other.c.room == room, other.c.number <= last, other.c.checkpoint.is_not(None))
            .order_by(other.c.number.desc())
            .limit(1)
            .scalar_subquery()
        )
        needed = (
            column.checkpoint.is_not(None) | column.patch.is_not(None) | (column.number == last)
        )
        return await self._select(room, column.number.between(first, last) & needed)

    async def after(self, room: str, number: int) -> list[Revision]:
        return await self._select(room, revisions.c.number > number)

    async def latest_numbers(self, codes: Collection[str]) -> dict[str, int]:
        def query(connection: Connection) -> dict[str, int]:
            found: dict[str, int] = {}
            remaining = iter(codes)
            while some := list(islice(remaining, _BATCH)):
                heads = select(rooms.c.code, _newest(rooms.c.code)).where(rooms.c.code.in_(some))
                found.update((code, number) for code, number in connection.execute(heads))
            return found

        return await self._database.read(query) if codes else {}

    async def line(self, room: str, last: int) -> list[Step]:
        """The steps that lead to revision `last`, without those that were taken back."""
        column = revisions.c
        rows = (
            select(column.restores, column.number, column.seq, column.record, column.actions)
            .where(column.room == room, column.number <= last)
            .order_by(column.number)
        )

        def query(connection: Connection) -> list[Step]:
            line: list[Step] = []
            for restores, number, seq, record, actions in connection.execute(rows).all():
                while restores is not None and line and line[-1].number > restores:
                    line.pop()
                if record or actions:
                    line.append(Step(number, seq, record, actions))
            return line

        return await self._database.read(query)

    async def _select(self, room: str, wanted: ColumnElement[bool]) -> list[Revision]:
        query = (
            select(revisions).where(revisions.c.room == room, wanted).order_by(revisions.c.number)
        )
        return await self._database.read(
            lambda connection: [Revision(*row) for row in connection.execute(query)]
        )

    async def _create_part(self, setup: str, part: Sequence[Revision]) -> None:
        def query(connection: Connection) -> None:
            if part[0].number == 0:
                connection.execute(rooms.insert(), {"code": part[0].room, "setup": setup})
            connection.execute(revisions.insert(), [revision._asdict() for revision in part])

        await self._database.write(query)

    async def _commit_waiting(self) -> None:
        while self._waiting:
            # One order on every server, so that two batches cannot deadlock.
            codes = sorted(islice(self._waiting, _BATCH))
            await self._commit([self._waiting.pop(code) for code in codes])
        self._committing = None

    async def _commit(self, batch: list[tuple[Revision, asyncio.Future[bool]]]) -> None:
        rows = [revision._asdict() for revision, _ in batch]
        try:
            with metrics.COMMIT_SECONDS.time():
                winners = await self._database.write(
                    lambda connection: set(connection.scalars(self._insert, rows))
                )
        except Exception as fault:
            for _, stored in batch:
                stored.set_exception(fault)
        else:
            for revision, stored in batch:
                stored.set_result(revision.room in winners)


def _newest(room: str | ColumnElement[str]) -> ColumnElement[int]:
    other = revisions.alias()
    return select(func.max(other.c.number)).where(other.c.room == room).scalar_subquery()
