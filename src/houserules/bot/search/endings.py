"""The endings that leave moves to play: repetition, the draw clock, and a rule's judgement."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.search.scores import INFINITE, score_of
from houserules.engine.moves import attacks, royalty
from houserules.engine.play import legality, outcome, repetition
from houserules.engine.state.position import Position
from houserules.engine.values import Result
from houserules.game.play import material

# The searching side would rather play on than draw a level game.
_CONTEMPT: Final = 15
# A win that needs a repetition or the clock is not forced yet.
_WIN_BY_COUNT: Final = 3000
_FEW_PIECES: Final = 4


def must_answer_check(position: Position) -> bool:
    side = position.side
    return royalty.self_check_binds(position, side) and attacks.is_in_check(position, side)


@final
class Endings:
    """For one search. `trail` has the game's states so far, the root's too."""

    def __init__(self, position: Position, trail: list[int]) -> None:
        self._position: Final = position
        self._side: Final = position.side
        self.seen: Final = {entry & repetition.KEY_MASK for entry in trail}
        # It is kept up only where perpetual check is an ending.
        self._trail: Final = trail
        self._minds_checks: Final = outcome.perpetual_count(position) is not None
        # The draw clock's count is read once, and one that ends nothing is never reached.
        self._clock_count: Final = outcome.clock_count(position)
        self._has_clock: Final = outcome.by_clock(position) is not None

    def enter(self, key: int) -> None:
        """The search goes on from this state."""
        self.seen.add(key)
        if self._minds_checks:
            self._trail.append(repetition.marked(self._position, key))

    def leave(self, key: int, was_seen: bool) -> None:
        if self._minds_checks:
            self._trail.pop()
        if not was_seen:
            self.seen.discard(key)

    def score(self, key: int, is_repeat: bool) -> int:
        """INFINITE unless such an ending comes here."""
        position = self._position
        result = self._by_repeating(key) if is_repeat else None
        if result is None and self._has_clock and self._has_run_out():
            result = outcome.by_clock(position)
        if result is None:
            result = outcome.adjudicated(position)
            if result is None and len(position.armies[0]) + len(position.armies[1]) <= _FEW_PIECES:
                result = material.lack(position)
            if result is not None and must_answer_check(position):
                if not legality.legal_moves(position):
                    return INFINITE  # Mate comes first.
        if result is None:
            return INFINITE
        if result.winner is None:
            return -_CONTEMPT if position.side == self._side else _CONTEMPT
        return _WIN_BY_COUNT if score_of(result, position.side, 0) > 0 else -_WIN_BY_COUNT

    def _by_repeating(self, key: int) -> Result | None:
        position, result = self._position, None
        if self._minds_checks:
            self._trail.append(repetition.marked(position, key))
            result = outcome.by_perpetual_check(position, self._trail, 2)
            self._trail.pop()
        return result or outcome.by_repetition(position)

    def _has_run_out(self) -> bool:
        """Whether the draw clock has. A mate on its last half-move still counts."""
        position, count = self._position, self._clock_count
        if count is None:
            return position.clock > outcome.CLAIMED_CLOCK
        return position.clock >= count and len(legality.legal_moves(position)) > 0
