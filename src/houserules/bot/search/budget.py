"""When a search must stop."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic
from typing import Final, final

from houserules.engine.state.position import WORK_LIMIT, Position

UNLIMITED: Final = 1 << 60

_POLL_EVERY: Final = 128
# A node that takes more operations than this counts as several.
_WORK_OF_A_NODE: Final = 2048


class BudgetSpentError(Exception):
    """Ends a search from any depth. The caller unwinds the position."""


@final
class Budget:
    """Counts nodes: each is one move made. `deadline` is on the monotonic clock.

    `is_stopped` is asked every so many nodes. That call into interpreted code is also what lets
    Ctrl-C and other threads in while a compiled search runs.
    """

    def __init__(self, limit: int, deadline: float | None, is_stopped: Callable[[], bool]) -> None:
        self.nodes = 0
        self._next_poll = _POLL_EVERY - 1
        self._limit: Final = limit
        self._is_timed: Final = deadline is not None
        self._deadline: Final = 0.0 if deadline is None else deadline
        self._is_stopped: Final = is_stopped

    def spend(self, position: Position) -> None:
        """Starts a node, which may do as much work as a real move."""
        if position.work_left < WORK_LIMIT - _WORK_OF_A_NODE:
            self.nodes += (WORK_LIMIT - position.work_left) // _WORK_OF_A_NODE
        position.work_left = WORK_LIMIT
        # One node can take long under heavy rules, so the clock is read at each.
        if self.nodes >= self._limit or (self._is_timed and monotonic() >= self._deadline):
            raise BudgetSpentError
        if self.nodes >= self._next_poll:
            self._next_poll = self.nodes + _POLL_EVERY
            if self._is_stopped():
                raise BudgetSpentError
        self.nodes += 1
