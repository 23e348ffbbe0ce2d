"""A chess clock as a value. Times are milliseconds, and `now` is the store's play time."""

from msgspec import Struct
from msgspec.structs import replace

from houserules.game.shapes.rules import Color
from houserules.server.protocol.client import ClockSetting
from houserules.server.protocol.server import Clock


class GameClock(Struct, frozen=True):
    """`white` and `black` are what each side had at `since`. The first turn is not timed."""

    base: int
    increment: int
    white: int
    black: int
    started: bool = False
    running: Color | None = None
    since: int = 0

    @classmethod
    def from_setting(cls, setting: ClockSetting) -> "GameClock":
        base = round(setting["baseSeconds"] * 1000)
        return cls(base, round(setting.get("incrementSeconds", 0) * 1000), base, base)

    def reset(self) -> "GameClock":
        return GameClock(self.base, self.increment, self.base, self.base)

    def left(self, color: Color, now: int) -> int:
        held = self.white if color == "white" else self.black
        spent = max(0, now - self.since) if color == self.running else 0
        return max(0, held - spent)

    @property
    def falls_at(self) -> int | None:
        """When the running side's flag falls."""
        return self.since + self.left(self.running, self.since) if self.running else None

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
        )

    def resumed(self, color: Color | None, now: int) -> "GameClock":
        """This earlier clock, going on from `now` as if no time had passed."""
        return replace(self, since=now).run_for(color, now)

    def shown(self, now: int) -> Clock:
        return {
            "white": self.left("white", now),
            "black": self.left("black", now),
            "running": self.running,
            "base": self.base,
            "increment": self.increment,
        }
