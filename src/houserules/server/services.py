"""The parts of a running server, and the rounds that keep it in step with the others."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from sqlalchemy import Engine

from houserules.server.background import Background
from houserules.server.events.conductor import LOOK_SECONDS, Conductor
from houserules.server.fanout import FanOut, Notice
from houserules.server.lab_jobs import LabJobs
from houserules.server.listings import Listings
from houserules.server.quotas import Quotas
from houserules.server.rooms import absences
from houserules.server.rooms.audience import PRESENCE_SECONDS
from houserules.server.rooms.bot_player import BotPlayer
from houserules.server.rooms.registry import Rooms
from houserules.server.rooms.room import Room
from houserules.server.rooms.surroundings import Surroundings
from houserules.server.settings import Settings
from houserules.server.shelf import results
from houserules.server.store.database import Database, UnavailableError
from houserules.server.store.events import Events
from houserules.server.store.revisions import Revisions
from houserules.server.store.shares import Shares
from houserules.server.store.uptime import PULSE_SECONDS, Uptime
from houserules.server.workers import Pools

_SLOW_POLL_SECONDS = 3.0
_FAST_POLL_SECONDS = 0.3
# Another server may take one slow poll to hear that its player is called absent.
_LEAST_SHARED_ABSENCE_SECONDS = 5
_CLOCK_NEWS_SECONDS = 10.0
_LAST_SAVE_SECONDS = 2.0
# The share of a watched clock's remaining time that a crash may give back.
_UNSAVED_SHARE = 1 / 1000


class Services:
    def __init__(self, settings: Settings, engine: Engine, *, is_command: bool = False) -> None:
        """A command leaves clocks and events to the servers.

        It has not their limits, and would take the time that they have yet to record for an outage.
        """
        self._is_command = is_command
        self.settings = settings
        self.fanout = FanOut(settings.redis) if settings.redis else None
        self.quotas = Quotas(settings.limits)
        self.database = Database(engine)
        self.revisions = Revisions(self.database, tallies=(results.tally,))
        self.shares = Shares(self.database)
        self.listings = Listings(self.database, settings)
        self.uptime = Uptime(self.database)
        self.background = Background()
        self.pools = Pools(settings.limits.job_seconds)
        self.bot = BotPlayer(self.pools.bot)
        self.lab = LabJobs(self.pools.lab, settings.limits)
        limits = settings.limits
        if self.database.is_shared:
            least = _LEAST_SHARED_ABSENCE_SECONDS
            limits = replace(limits, absence_seconds=max(limits.absence_seconds, least))
        self.rooms = Rooms(
            Surroundings(
                self.revisions,
                self.uptime,
                limits,
                self.pools,
                self.background,
                self._on_commit,
                absences.on_change,
                keeps_time=not is_command,
            )
        )
        self.events = Events(self.database)
        self.conductor = Conductor(self.events, self.rooms, self.background)
        self._announced_since = 0
        self._quiet_until = 0.0
        self._recorded_at = time.monotonic()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.uptime.start()
        self._announced_since = self.uptime.since
        self.background.repeat(self._pulse, lambda: PULSE_SECONDS)
        self.background.repeat(self._poll, self._poll_seconds)
        self.background.repeat(self._tidy, lambda: PRESENCE_SECONDS)
        self.background.repeat(self.listings.keep_up, lambda: self.listings.renewal_seconds)
        if not self._is_command:
            self.background.repeat(self.conductor.look_at_all, lambda: LOOK_SECONDS)
        if self.fanout:
            self.background.start(self.fanout.publish_forever())
            self.background.start(
                self.fanout.listen_forever(
                    self._on_notice, on_connect=lambda: self.background.start(self._poll())
                )
            )
        try:
            yield
        finally:
            await self.background.close()
            with suppress(UnavailableError, TimeoutError):  # The clocks then gain the time.
                await asyncio.wait_for(self.uptime.save(), _LAST_SAVE_SECONDS)
            if self.fanout:
                await self.fanout.close()
            self.pools.close()
            self.database.close()

    def share_presence(self, room: Room) -> None:
        if self.fanout:
            self.fanout.tell_presence(room.code, room.audience.here())

    def _on_commit(self, room: Room) -> None:
        self.bot.nudge(room)
        if self.fanout:
            self.fanout.tell_revision(room.code, room.latest.number)

    def _on_notice(self, notice: Notice) -> None:
        self._follow(notice.revisions)
        for code, presence in notice.presence.items():
            room = self.rooms.loaded.get(code)
            if room and room.audience.hear(notice.server, presence):
                self.share_presence(room)

    def _follow(self, latest: dict[str, int]) -> None:
        for code, number in latest.items():
            room = self.rooms.loaded.get(code)
            if room and room.latest.number < number:
                self.background.start(room.reach(number))

    async def _poll(self) -> None:
        """Finds what no notice told of: Redis lost it, or a commit's answer never came back."""
        self._follow(await self.revisions.latest_numbers([room.code for room in self._watched()]))

    def _poll_seconds(self) -> float:
        hears_notices = self.fanout.connected if self.fanout else not self.database.is_shared
        return _SLOW_POLL_SECONDS if hears_notices else _FAST_POLL_SECONDS

    async def _pulse(self) -> None:
        """Writes often only while somebody watches a clock run, and the less the longer that is.

        A game of days runs on unwatched, so even an idle server writes now and then.
        """
        is_due = time.monotonic() - self._recorded_at >= self.settings.limits.record_seconds
        now, enough = self.uptime.estimate(), self.uptime.unsaved_ms / _UNSAVED_SHARE
        clocks = (room.latest.room_state.clock for room in self._watched())
        if is_due or any(c and (side := c.ticking) and c.left(side, now) <= enough for c in clocks):
            await self.uptime.save()
            self._recorded_at = time.monotonic()
        else:
            await self.uptime.pulse()
        self._announce_outage()

    def _announce_outage(self) -> None:
        """After an outage, pages have counted down time that is not charged."""
        if self._announced_since == self.uptime.since or time.monotonic() < self._quiet_until:
            return
        # An overloaded server has outages too, and must not answer each with more work.
        self._quiet_until = time.monotonic() + _CLOCK_NEWS_SECONDS
        self._announced_since = self.uptime.since
        for room in self._watched():
            self.background.start(room.keep_time())

    async def _tidy(self) -> None:
        self.database.give_up_if_stuck()
        self.rooms.release_idle(self.settings.limits.idle_seconds)
        for room in self.rooms.loaded.values():
            room.audience.forget_silent_servers()
            self.bot.nudge(room)  # The server that was thinking may have died.
        for room in self._watched():
            self.share_presence(room)
            absences.call_roll(room)

    def _watched(self) -> list[Room]:
        return [room for room in self.rooms.loaded.values() if room.audience.members]
