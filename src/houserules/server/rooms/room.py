"""One room in memory. The database holds the truth, and this is a copy of its latest revision."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace
from pydantic import TypeAdapter

from houserules.errors import HouserulesError
from houserules.game.shapes.position import LogEntry
from houserules.server import metrics
from houserules.server.games import orders
from houserules.server.games.runner import Runner
from houserules.server.rooms.announcements import Head, news
from houserules.server.rooms.audience import Audience, Member, RequestId, Sender
from houserules.server.rooms.changes import Change, Plan, after_order, after_takeback
from houserules.server.rooms.sitting import Sitting
from houserules.server.rooms.surroundings import Surroundings
from houserules.server.store.database import UnavailableError
from houserules.server.store.uptime import wall_ms

Decide = Callable[[], Awaitable[Plan | None]]

_RECORD = TypeAdapter(LogEntry)
_MOST_RACES = 8


class Room:
    """Whoever reads `head` across an `await`, or changes it, holds `lock`."""

    def __init__(self, code: str, head: Head, runner: Runner, surroundings: Surroundings) -> None:
        self.code = code
        self.head = head
        self.surroundings = surroundings
        self.audience = Audience()
        self.lock = asyncio.Lock()
        self.used_at = time.monotonic()
        self.runner = runner
        # The `seq` at which the rules failed the bot, which then waits for another.
        self.bot_failed_at: int | None = None
        self._flag_timer: asyncio.TimerHandle | None = None
        self._flag_due = 0
        self._watch_clock()

    async def submit(
        self, decide: Decide, member: Member | None = None, request_id: RequestId = None
    ) -> None:
        """Commits what `decide` plans, and only then tells the room.

        If another server has changed the room meanwhile, `decide` is asked again after catching
        up, so neither a plan nor a refusal rests on old news.
        """
        async with self.lock:
            self.used_at = time.monotonic()
            for _ in range(_MOST_RACES):
                now = await self.surroundings.uptime.now() if self.head.sitting.clock else 0
                if flag_fall := self._flag_fall(now):
                    await self._commit(flag_fall, now, None)
                    continue
                try:
                    plan = await decide()
                    if plan is None:
                        return
                    sender = Sender(member, request_id, plan.receipt) if member else None
                    if await self._commit(plan, now, sender):
                        return
                except UnavailableError:
                    raise
                except HouserulesError:
                    if not await self._catch_up():
                        raise
        raise UnavailableError("the room is changing too fast; try again")

    async def refresh(self) -> None:
        """Takes in what other servers have committed, and lets a flag fall that is due."""
        async with self.lock:
            await self._catch_up()
        await self._check_flag()

    def _watch_clock(self, at_least: float = 0.01) -> None:
        """A timer that is due too early is left alone: it finds no flag, and sets the next."""
        clock = self.head.sitting.clock
        due = clock.falls_at if clock else None
        if self._flag_timer and due is not None and self._flag_due <= due:
            return
        self.stop_watching_clock()
        if due is not None:
            self._flag_due = due
            self._flag_timer = asyncio.get_running_loop().call_later(
                max(0, due - self.surroundings.uptime.estimate()) / 1000 + at_least, self._on_timer
            )

    def _on_timer(self) -> None:
        self._flag_timer = None
        self.surroundings.background.start(self._check_flag())

    def stop_watching_clock(self) -> None:
        if self._flag_timer:
            self._flag_timer.cancel()
            self._flag_timer = None

    async def _check_flag(self) -> None:
        if self.head.sitting.clock is None:
            return
        self._watch_clock(at_least=0.5)  # The next try, should the database fail this one.
        if self._flag_fall(await self.surroundings.uptime.now()):
            await self.submit(_nothing)
        self.stop_watching_clock()
        self._watch_clock()

    def _flag_fall(self, now: int) -> Plan | None:
        sitting = self.head.sitting
        loser = sitting.clock and sitting.clock.flagged(now)
        return Plan(sitting, partial(orders.forfeit, loser)) if loser else None

    async def _commit(self, plan: Plan, now: int, sender: Sender | None) -> bool:
        change = await self._carry_out(plan, now)
        store = self.surroundings.revisions
        rulebook = change.head.standing.snapshot.rulebook
        if rulebook.digest != self.head.standing.snapshot.rulebook.digest:
            await store.add_rulebook(rulebook.digest, rulebook.content)
        if not await store.append(change.revision(self.code)):
            metrics.LOST_RACES.inc()
            await self._catch_up()
            return False
        self._adopt(change.head, change.record, change.undone_to, sender)
        self.surroundings.on_commit(self)
        return True

    async def _carry_out(self, plan: Plan, now: int) -> Change:
        head, sitting = self.head, plan.sitting
        if plan.restore is not None:
            trail = await self.surroundings.revisions.trail(self.code, plan.restore)
            earlier = await self.surroundings.read(trail, head)
            return after_takeback(head, sitting, earlier, now, wall_ms())
        if plan.order is None:
            return Change(
                Head(head.number + 1, wall_ms(), sitting, head.standing), touches_game=False
            )
        outcome = await self.runner.perform(head.standing, plan.order)
        if sitting.heavy != self.runner.is_heavy:
            sitting = replace(sitting, heavy=self.runner.is_heavy)
        return after_order(head, sitting, outcome, now, wall_ms())

    async def _catch_up(self) -> bool:
        store = self.surroundings.revisions
        missed = await store.after(self.code, self.head.number)
        for revision in missed:
            undone_to = None
            if revision.restores is not None:
                restored = await store.numbered(self.code, revision.restores)
                undone_to = Sitting.from_json(restored.sitting).seq
            record = _RECORD.validate_json(revision.record) if revision.record else None
            head = await self.surroundings.read([revision], self.head)
            self.runner.hear(is_heavy=head.sitting.heavy)
            self._adopt(head, record, undone_to, None)
        return bool(missed)

    def _adopt(
        self, head: Head, record: LogEntry | None, undone_to: int | None, sender: Sender | None
    ) -> None:
        old, self.head = self.head, head
        now = self.surroundings.uptime.estimate()
        self.audience.broadcast(news(old, head, record, undone_to, now), sender)
        if record and (refusal := head.sitting.refusal):
            self.audience.tell(head.sitting.host, {"v": 1, "type": "error", "payload": refusal})
        self._watch_clock()


async def _nothing() -> None:
    """The decision to change nothing."""
