"""Overlooking moves, as people do: long ones more than short, and backward more than forward."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.move import Move
from houserules.engine.hashing import stable_key
from houserules.engine.play import legality
from houserules.engine.state.position import Position
from houserules.engine.state_key import on_square

# How easily a move is missed, where 8 is usual.
_ANY: Final = 4
_PER_STEP: Final = 2
_MOST_STEPS: Final = 4
_BACKWARD: Final = 3


@final
class Eyes:
    """The moves that one search sees. It misses `carelessness` in 100, and the same ones always."""

    def __init__(self, position: Position, carelessness: int = 0, seed: int = 0) -> None:
        self._position: Final = position
        self._carelessness: Final = carelessness
        self._key: Final = stable_key(f"eyes {seed}") if carelessness else 0

    def moves(self) -> list[Move]:
        moves = legality.legal_moves(self._position)
        return self.noticed(moves) if self._carelessness else moves

    def noticed(self, moves: list[Move]) -> list[Move]:
        """Whoever sees no move looks again, and sees them all."""
        return [move for move in moves if not self._misses(move)] or moves

    def _misses(self, move: Move) -> bool:
        geometry, side = self._position.geometry, self._position.side
        origin, target, ease = max(move.origin, 0), max(move.target, 0), 8
        if move.origin >= 0 and move.target >= 0:
            forward = geometry.own_rank(target, side) - geometry.own_rank(origin, side)
            steps = max(abs(forward), abs(target % geometry.files - origin % geometry.files))
            ease = _ANY + _PER_STEP * min(steps, _MOST_STEPS) + (_BACKWARD if forward < 0 else 0)
        luck = on_square(on_square(self._key, origin), target) >> 20
        return luck % 800 < self._carelessness * ease
