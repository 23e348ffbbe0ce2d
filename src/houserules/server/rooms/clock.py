"""A chess clock as a value. Times are milliseconds, and `now` is read from `Uptime`."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from houserules.errors import HouserulesError
from houserules.game.views.shapes.rules import Color
from houserules.server.protocol.client import ClockSetting
from houserules.server.protocol.server import Clock


class GameClock(Struct, frozen=True, omit_defaults=True):
    """`white` and `black` are what each side had at `since`. The first turn is not timed.

    If it `waits_for_both`, the first turn only leaves it `opened`, and the other side's first move
    starts it. With `per_move`, a side has `base` again after each of its turns.

    A side that is not there, as after an outage, may be waited for: its time then does not run
    before `white_by` or `black_by`, which are 0 otherwise.
    """

    base: int
    increment: int
    white: int
    black: int
    started: bool = False
    running: Color | None = None
    since: int = 0
    white_by: int = 0
    black_by: int = 0
    per_move: bool = False
    waits_for_both: bool = False
    opened: bool = False

    @classmethod
    def from_setting(cls, setting: ClockSetting) -> "GameClock":
        base = round(setting["baseSeconds"] * 1000)
        increment = round(setting.get("incrementSeconds", 0) * 1000)
        per_move, waits = setting.get("perMove", False), setting.get("waitForBoth", False)
        if per_move and increment:
            raise HouserulesError(
                "a clock with a time for each move has no increment", code="BAD_MESSAGE"
            )
        return cls(base, increment, base, base, per_move=per_move, waits_for_both=waits)

    def reset(self) -> "GameClock":
        return GameClock(
            self.base,
            self.increment,
            self.base,
            self.base,
            per_move=self.per_move,
            waits_for_both=self.waits_for_both,
        )

    @property
    def awaited(self) -> bool:
        """Whether either side is waited for."""
        return bool(self.white_by or self.black_by)

    @property
    def ticking(self) -> Color | None:
        """The running side, unless it is waited for."""
        return None if self.running and self.expected_by(self.running) else self.running

    def expected_by(self, color: Color) -> int:
        return self.white_by if color == "white" else self.black_by

    def left(self, color: Color, now: int) -> int:
        held, by = (self.white, self.white_by) if color == "white" else (self.black, self.black_by)
        spent = now - (by if by > self.since else self.since) if color == self.running else 0
        return held if spent <= 0 else held - spent if spent < held else 0

    @property
    def due_at(self) -> int | None:
        """When the wait for the running side ends, or else when its flag falls."""
        if self.running is None:
            return None
        return self.expected_by(self.running) or self.since + self.left(self.running, self.since)

    def flagged(self, now: int) -> Color | None:
        return self.running if self.running and not self.left(self.running, now) else None

    def run_for(
        self, color: Color | None, now: int, *, moved: bool = False, turn_ended: bool = False
    ) -> "GameClock":
        """Charges the running side up to `now`, and goes on with `color`'s time, or stops."""
        earner = self.running if turn_ended else None
        started = self.started or (self.opened and moved if self.waits_for_both else turn_ended)
        return GameClock(
            self.base,
            self.increment,
            self._earned("white", now) if earner == "white" else self.left("white", now),
            self._earned("black", now) if earner == "black" else self.left("black", now),
            started,
            color if started else None,
            now,
            0 if earner == "white" else self.white_by,
            0 if earner == "black" else self.black_by,
            self.per_move,
            self.waits_for_both,
            not started and (self.opened or turn_ended),
        )

    def paused(self, began: int, ended: int, grace: int) -> "GameClock":
        """Leaves out an outage, and then waits for each side for `grace`, or as long as it did."""
        return replace(
            self.run_for(self.running, began),
            since=ended,
            white_by=max(self.white_by, ended + grace),
            black_by=max(self.black_by, ended + grace),
        )

    def welcomed(self, colors: Collection[Color], now: int) -> "GameClock":
        """Stops waiting for these sides, and for any whose wait is over."""
        white_by = 0 if "white" in colors or self.white_by <= now else self.white_by
        black_by = 0 if "black" in colors or self.black_by <= now else self.black_by
        if (white_by, black_by) == (self.white_by, self.black_by):
            return self
        charged = self.run_for(self.running, max(now, self.since))
        return replace(charged, white_by=white_by, black_by=black_by)

    def resumed(self, color: Color | None, now: int) -> "GameClock":
        """This earlier clock, going on from `now` as if no time had passed."""
        return replace(self, since=now, white_by=0, black_by=0).run_for(color, now)

    def shown(self, now: int) -> Clock:
        shown: Clock = {
            "white": self.left("white", now),
            "black": self.left("black", now),
            "running": self.ticking,
            "base": self.base,
            "increment": self.increment,
        }
        if self.per_move:
            shown["perMove"] = True
        if self.waits_for_both:
            shown["waitForBoth"] = True
        return shown

    def _earned(self, color: Color, now: int) -> int:
        """What a side has once it has ended its turn."""
        return self.base if self.per_move else self.left(color, now) + self.increment
