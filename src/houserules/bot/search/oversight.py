"""Overlooking moves, as people do: long ones more than short, and backward more than forward."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.move import Move
from houserules.engine.hashing import stable_key
from houserules.engine.state.position import Position
from houserules.engine.state_key import on_square

# How easily a move is missed, where 8 is usual.
_ANY: Final = 4
_PER_STEP: Final = 2
_MOST_STEPS: Final = 4
_BACKWARD: Final = 3


@final
class Eyesight:
    """One search's. It misses `carelessness` moves in 100, and the same ones wherever it looks."""

    def __init__(self, carelessness: int = 0, seed: int = 0) -> None:
        self.carelessness: Final = carelessness
        self._key: Final = stable_key(f"eyes {seed}") if carelessness else 0

    def noticed(self, position: Position, moves: list[Move]) -> list[Move]:
        """Whoever sees no move looks again, and sees them all."""
        if not self.carelessness:
            return moves
        return [move for move in moves if not self._misses(position, move)] or moves

    def _misses(self, position: Position, move: Move) -> bool:
        geometry, side = position.geometry, position.side
        origin, target, ease = max(move.origin, 0), max(move.target, 0), 8
        if move.origin >= 0 and move.target >= 0:
            forward = geometry.own_rank(target, side) - geometry.own_rank(origin, side)
            steps = max(abs(forward), abs(target % geometry.files - origin % geometry.files))
            ease = _ANY + _PER_STEP * min(steps, _MOST_STEPS) + (_BACKWARD if forward < 0 else 0)
        luck = on_square(on_square(self._key, origin), target) >> 20
        return luck % 800 < self.carelessness * ease
