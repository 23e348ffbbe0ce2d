"""Each room's history: a row for every change."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from houserules.server import metrics
from houserules.server.store import games
from houserules.server.store.database import Database
from houserules.server.store.games import GameChange, Tally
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
    room_state: str
    rulebook: str | None = None
    checkpoint: bytes | None = None
    patch: str | None = None


class Addition(NamedTuple):
    """What a revision added to the game: its entry in the log and its actions, as JSON."""

    number: int
    seq: int | None
    record: str | None
    actions: str | None


class StoredLog(NamedTuple):
    """Each entry's `seq` and JSON, and the `seq` of the position that they follow."""

    entries: list[tuple[int, str]]
    start: int


_Waiting = tuple[Revision, GameChange | None, asyncio.Future[bool]]


class Revisions:
    def __init__(self, database: Database, tallies: Sequence[Tally] = ()) -> None:
        self._database = database
        self._tallies = tallies
        self._insert = database.insert_new(revisions).returning(revisions.c.room)
        self._waiting: dict[str, _Waiting] = {}
        self._committing: asyncio.Task[None] | None = None

    async def create(
        self, setup: str, history: Sequence[Revision], game: GameChange | None = None
    ) -> bool:
        """Stores a new room, or returns False if its code is taken.

        A long history goes in parts, the first last, to let other rooms' moves between.
        """
        room = self._database.insert_new(rooms).values(code=history[0].room, setup=setup)

        def insert(part: Sequence[Revision], connection: Connection) -> None:
            # Rows go in one statement only if something is returned.
            together = revisions.insert().returning(revisions.c.number)
            connection.execute(together, [revision._asdict() for revision in part]).close()

        def begin(connection: Connection) -> bool:
            if connection.scalar(room.returning(rooms.c.code)) is None:
                return False
            insert(history[:_BATCH], connection)
            if game:
                games.write(connection, [game], self._tallies)
            return True

        for start in reversed(range(_BATCH, len(history), _BATCH)):
            await self._database.write(partial(insert, history[start : start + _BATCH]))
        return await self._database.write(begin)

    async def append(self, revision: Revision, game: GameChange | None = None) -> bool:
        """Commits a revision, or returns False if another server's has taken its place.

        Revisions that arrive during one commit share the next, and so one flush to disk.
        A room has one on its way at most.
        """
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        if revision.room in self._waiting:
            raise RuntimeError(f"two revisions of room {revision.room} at once")
        self._waiting[revision.room] = (revision, game, stored)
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
                newest = select(rooms.c.code, _newest(rooms.c.code)).where(rooms.c.code.in_(some))
                found.update((code, number) for code, number in connection.execute(newest))
            return found

        return await self._database.read(query) if codes else {}

    async def line(self, room: str, last: int) -> list[Addition]:
        """The additions that lead to revision `last`, without those that were taken back."""
        additions = await self._database.read(lambda link: list(_additions_back(link, room, last)))
        return additions[::-1]

    async def room_states(self, room: str) -> dict[int, str]:
        """By number, that of each revision with an action."""
        column = revisions.c
        query = select(column.number, column.room_state).where(
            column.room == room, column.actions.is_not(None)
        )
        return await self._database.read(lambda link: dict(link.execute(query).tuples().all()))

    async def log(self, room: str, last: int, most: int | None = None) -> StoredLog:
        """The log at revision `last`. Its `most` latest entries cost the same in any game."""

        def query(connection: Connection) -> StoredLog:
            additions = _additions_back(connection, room, last)
            entries = (
                (addition.seq or 0, addition.record) for addition in additions if addition.record
            )
            latest = list(islice(entries, most))
            start, _ = next(entries, (0, None))
            return StoredLog(latest[::-1], start)

        return await self._database.read(query) if last else StoredLog([], 0)

    async def number_at_seq(self, room: str, seq: int) -> int | None:
        query = select(revisions.c.number).where(revisions.c.room == room, revisions.c.seq == seq)
        found = await self._database.read(lambda connection: connection.scalar(query))
        return None if found is None else int(found)

    async def _select(self, room: str, wanted: ColumnElement[bool]) -> list[Revision]:
        query = (
            select(revisions).where(revisions.c.room == room, wanted).order_by(revisions.c.number)
        )
        return await self._database.read(
            lambda connection: [Revision(*row) for row in connection.execute(query)]
        )

    async def _commit_waiting(self) -> None:
        while self._waiting:
            # One order on every server, so that two batches cannot deadlock.
            codes = sorted(islice(self._waiting, _BATCH))
            await self._commit([self._waiting.pop(code) for code in codes])
        self._committing = None

    async def _commit(self, batch: list[_Waiting]) -> None:
        rows = [revision._asdict() for revision, _, _ in batch]

        def query(connection: Connection) -> set[str]:
            winners = set(connection.scalars(self._insert, rows))
            if changes := [game for _, game, _ in batch if game and game.code in winners]:
                games.write(connection, changes, self._tallies)
            return winners

        try:
            with metrics.COMMIT_SECONDS.time():
                winners = await self._database.write(query)
        except Exception as fault:
            for _, _, stored in batch:
                stored.set_exception(fault)
        else:
            for revision, _, stored in batch:
                stored.set_result(revision.room in winners)


def _additions_back(connection: Connection, room: str, last: int) -> Iterator[Addition]:
    """From revision `last` to the first, leaping over whatever a takeback dropped."""
    column = revisions.c
    latest = (
        select(column.restores, column.number, column.seq, column.record, column.actions)
        .order_by(column.number.desc())
        .limit(_BATCH)
    )
    while rows := connection.execute(
        latest.where(column.room == room, column.number <= last)
    ).all():
        for restores, number, seq, record, actions in rows:
            if number <= last:
                last = number - 1 if restores is None else restores
                if record or actions:
                    yield Addition(number, seq, record, actions)


def _newest(room: str | ColumnElement[str]) -> ColumnElement[int]:
    other = revisions.alias()
    return select(func.max(other.c.number)).where(other.c.room == room).scalar_subquery()
