"""A chess clock as a value. Times are milliseconds, and `now` is read from `Uptime`."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from houserules.game.shapes.rules import Color
from houserules.server.protocol.client import ClockSetting
from houserules.server.protocol.server import Clock


class GameClock(Struct, frozen=True, omit_defaults=True):
    """`white` and `black` are what each side had at `since`. The first turn is not timed.

    After an outage, the sides that are not back are `awaited`. Their time does not run before
    `awaited_until`.
    """

    base: int
    increment: int
    white: int
    black: int
    started: bool = False
    running: Color | None = None
    since: int = 0
    awaited: tuple[Color, ...] = ()
    awaited_until: int = 0

    @classmethod
    def from_setting(cls, setting: ClockSetting) -> "GameClock":
        base = round(setting["baseSeconds"] * 1000)
        return cls(base, round(setting.get("incrementSeconds", 0) * 1000), base, base)

    def reset(self) -> "GameClock":
        return GameClock(self.base, self.increment, self.base, self.base)

    def left(self, color: Color, now: int) -> int:
        held = self.white if color == "white" else self.black
        if color != self.running:
            return held
        start = max(self.since, self.awaited_until) if color in self.awaited else self.since
        return max(0, held - max(0, now - start))

    @property
    def due_at(self) -> int | None:
        """When the wait for the running side ends, or else when its flag falls."""
        if self.running is None:
            return None
        if self.running in self.awaited:
            return self.awaited_until
        return self.since + self.left(self.running, self.since)

    def flagged(self, now: int) -> Color | None:
        return self.running if self.running and not self.left(self.running, now) else None

    def run_for(self, color: Color | None, now: int, *, turn_ended: bool = False) -> "GameClock":
        """Charges the running side up to `now`, and goes on with `color`'s time, or stops."""
        earner = self.running if turn_ended else None
        started = self.started or turn_ended
        return GameClock(
            self.base,
            self.increment,
            self.left("white", now) + (self.increment if earner == "white" else 0),
            self.left("black", now) + (self.increment if earner == "black" else 0),
            started,
            color if started else None,
            now,
            self.awaited and tuple(side for side in self.awaited if side != earner),
            self.awaited_until if self.awaited else 0,
        )

    def paused(self, began: int, ended: int, grace: int) -> "GameClock":
        """Leaves out an outage, and then waits for each side for up to `grace`."""
        charged = self.run_for(self.running, began)
        return replace(
            charged, since=ended, awaited=("white", "black"), awaited_until=ended + grace
        )

    def welcomed(self, colors: Collection[Color], now: int) -> "GameClock":
        """Stops waiting for these sides."""
        awaited = tuple(side for side in self.awaited if side not in colors)
        if awaited == self.awaited:
            return self
        return replace(self.run_for(self.running, max(now, self.since)), awaited=awaited)

    def resumed(self, color: Color | None, now: int) -> "GameClock":
        """This earlier clock, going on from `now` as if no time had passed."""
        return replace(self, since=now, awaited=()).run_for(color, now)

    def shown(self, now: int) -> Clock:
        return {
            "white": self.left("white", now),
            "black": self.left("black", now),
            "running": None if self.running in self.awaited else self.running,
            "base": self.base,
            "increment": self.increment,
        }
