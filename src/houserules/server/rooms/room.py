"""One room in memory. The database holds the truth, and this is a copy of its latest revision."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace
from pydantic_core import from_json

from houserules.errors import HouserulesError
from houserules.game.views.shapes.rules import Color, FullSetup
from houserules.server import metrics
from houserules.server.games import commands
from houserules.server.games.entries import Entry
from houserules.server.games.rolls import Rolls
from houserules.server.games.runner import Runner
from houserules.server.rooms import door
from houserules.server.rooms.audience import Audience, Member, RequestId, Sender
from houserules.server.rooms.changes import Change, PlannedChange, after_command, after_takeback
from houserules.server.rooms.open_revision import OpenRevision
from houserules.server.rooms.projection import game_change
from houserules.server.rooms.room_state import RoomState
from houserules.server.rooms.surroundings import Surroundings
from houserules.server.rooms.timekeeper import Timekeeper
from houserules.server.store.database import UnavailableError
from houserules.server.store.revisions import StoredLog
from houserules.server.store.uptime import wall_ms

Decide = Callable[[], Awaitable[PlannedChange | None]]

_MOST_RACES = 8


class Room:
    """Whoever reads `latest` across an `await`, or changes it, holds `lock`."""

    def __init__(
        self, code: str, latest: OpenRevision, runner: Runner, surroundings: Surroundings
    ) -> None:
        self.code = code
        self.latest = latest
        self.surroundings = surroundings
        self.audience = Audience()
        self.lock = asyncio.Lock()
        self.used_at = time.monotonic()
        self.runner = runner
        # The `seq` at which the rules failed the bot, which then waits for another.
        self.bot_failed_at: int | None = None
        self.next_call_at = 0.0  # See `absences`.
        self._recorded_rolls: dict[str, str] = {}
        self.timekeeper = Timekeeper(
            surroundings.uptime,
            surroundings.limits.reconnect_seconds * 1000,
            on_due=lambda: surroundings.background.start(self.keep_time()),
        )
        self.timekeeper.watch(latest.room_state.clock)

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
                room_state, now = self.latest.room_state, 0
                if clock := room_state.clock:
                    now = await self.surroundings.uptime.now()
                if clock and self.surroundings.keeps_time:
                    clock = await self.timekeeper.corrected(clock, room_state, self.audience, now)
                    if loser := clock.flagged(now):
                        flag_fall = PlannedChange(
                            replace(room_state, clock=clock), partial(commands.forfeit, loser)
                        )
                        await self._commit(flag_fall, now, None)
                        continue
                try:
                    plan = await decide()
                    if clock is not room_state.clock:
                        if plan is None or plan.room_state.clock is not room_state.clock:
                            await self._commit(
                                PlannedChange(replace(room_state, clock=clock)), now, None
                            )
                            continue
                        # Sharing the commit spares a server whose outage was an overload.
                        plan = replace(plan, room_state=replace(plan.room_state, clock=clock))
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
        """Takes in what other servers have committed, and brings the clock up to date."""
        async with self.lock:
            await self._catch_up()
        await self.keep_time()

    async def reach(self, number: int) -> None:
        """Refreshes, unless that revision is this server's own, and was only on its way."""
        async with self.lock:
            if self.latest.number >= number:
                return
        await self.refresh()

    async def keep_time(self) -> None:
        """Gives back the time of an outage, and lets a flag fall that is due."""
        clock = self.latest.room_state.clock
        if clock is None or clock.running is None or not self.surroundings.keeps_time:
            return
        self.timekeeper.watch(clock, at_least=0.5)  # The next try, should the database fail.
        await self.submit(_nothing)
        self.timekeeper.stop()
        self.timekeeper.watch(self.latest.room_state.clock)

    async def welcome(self, colors: tuple[Color, ...]) -> None:
        """A player is about to enter, so the clock need not wait, and they are not absent."""

        async def decide() -> PlannedChange | None:
            room_state, now = self.latest.room_state, self.surroundings.uptime.estimate()
            clock = room_state.clock and room_state.clock.welcomed(colors, now)
            absent = room_state.absent
            absent = None if absent and absent.color in colors else absent
            if clock is room_state.clock and absent is room_state.absent:
                return None
            return PlannedChange(replace(room_state, clock=clock, absent=absent))

        clock = self.latest.room_state.clock
        if clock and (clock.awaited or self.latest.room_state.absent) and not self.latest.is_over:
            await self.submit(decide)

    async def setup(self) -> FullSetup:
        """What the game began with. It is stored without its roll, which would tell the deal."""
        setup: FullSetup = from_json(await self.surroundings.revisions.setup(self.code))
        return setup

    async def log(self, most: int | None) -> StoredLog:
        return await self.surroundings.revisions.log(self.code, self.latest.number, most)

    async def _commit(self, plan: PlannedChange, now: int, sender: Sender | None) -> bool:
        change = await self._carry_out(plan, now)
        store = self.surroundings.revisions
        rulebook = change.after.game_state.snapshot.rulebook
        if rulebook.digest != self.latest.game_state.snapshot.rulebook.digest:
            await store.add_rulebook(rulebook.digest, rulebook.content)
        game = game_change(self.code, self.latest, change.after)
        if not await store.append(change.revision(self.code), game):
            metrics.LOST_RACES.inc()
            await self._catch_up()
            return False
        await self._adopt(change.after, change.entry, change.undone_to, sender)
        self.surroundings.on_commit(self)
        return True

    async def _carry_out(self, plan: PlannedChange, now: int) -> Change:
        latest, room_state = self.latest, plan.room_state
        if plan.restore is not None:
            trail = await self.surroundings.revisions.trail(self.code, plan.restore)
            earlier = await self.surroundings.read(trail, latest)
            return after_takeback(latest, room_state, earlier, now, wall_ms())
        if plan.command is None:
            return Change(
                OpenRevision(latest.number + 1, wall_ms(), room_state, latest.game_state),
                touches_game=False,
            )
        if room_state.recorded_rolls and not self._recorded_rolls:
            self._recorded_rolls = await self.surroundings.rolls(room_state.recorded_rolls)
        rolls = Rolls(room_state.dice_secret, self._recorded_rolls)
        outcome = await self.runner.perform(latest.game_state, plan.command, rolls)
        if room_state.heavy != self.runner.is_heavy(outcome.game_state):
            room_state = replace(room_state, heavy=not room_state.heavy)
        return after_command(latest, room_state, outcome, now, wall_ms())

    async def _catch_up(self) -> bool:
        store = self.surroundings.revisions
        missed = await store.after(self.code, self.latest.number)
        for revision in missed:
            undone_to = None
            if revision.restores is not None:
                restored = await store.numbered(self.code, revision.restores)
                undone_to = RoomState.from_json(restored.room_state).seq
            entry = Entry.from_json(revision.record) if revision.record else None
            latest = await self.surroundings.read([revision], self.latest)
            self.runner.hear(is_heavy=latest.room_state.heavy)
            self.timekeeper.hear()
            await self._adopt(latest, entry, undone_to, None)
        return bool(missed)

    async def _adopt(
        self,
        latest: OpenRevision,
        entry: Entry | None,
        undone_to: int | None,
        sender: Sender | None,
    ) -> None:
        """If the log cannot be read, nobody is told yet, and the room catches up later."""
        old, log = self.latest, None
        if changing := door.with_other_eyes(old, latest, self.audience):
            wanted = [member.recent_log or 0 for member in changing]
            most = max(wanted) if all(wanted) else None
            log = await self.surroundings.revisions.log(self.code, latest.number, most)
        self.latest, now = latest, self.surroundings.uptime.estimate()
        door.announce(old, latest, entry, undone_to, self.audience, sender, now)
        if log is not None:
            for member in door.with_other_eyes(old, latest, self.audience):  # Some may have left.
                door.send_state(latest, log, self.audience, member, now)
        if entry and (refusal := latest.room_state.refusal):
            self.audience.tell(
                latest.room_state.host, {"v": 1, "type": "error", "payload": refusal}
            )
        self.timekeeper.watch(latest.room_state.clock)
        if latest.room_state.absent != old.room_state.absent:
            self.surroundings.on_absence(self)


async def _nothing() -> None:
    """The decision to change nothing."""
