"""Which quiet moves have done well elsewhere in the search."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging.appraisal import Appraiser
from houserules.bot.search.scores import MAX_PLY
from houserules.engine.board.move import Move
from houserules.engine.state.position import Position

# A record runs from 0 to twice this. Compiled code multiplies fast only what is not negative.
EVEN: Final = 4096
NO_SLOT: Final = -1
_ROWS: Final = 32


@final
class History:
    """A slot stands for a type of piece and the square that it goes to."""

    def __init__(self, position: Position, appraiser: Appraiser) -> None:
        self._position: Final = position
        self._appraiser: Final = appraiser
        self._size: Final = position.geometry.size
        self.blank: Final = [EVEN] * (_ROWS * self._size)
        self.by_side: Final = [self.blank.copy(), self.blank.copy()]
        # By the side and the slot of the move before, records like those.
        self._answers: Final[dict[int, list[int]]] = {}
        # By ply: the slot of the move that led there, and the last two that refuted one there.
        self.led_by: Final = [NO_SLOT] * (MAX_PLY + 2)
        self.killers: Final[list[Move | None]] = [None] * (2 * MAX_PLY + 4)
        # Twice the slot, plus the side, of each quiet move that has ended a game in its favour.
        self.winners: Final[set[int]] = set()

    def slot(self, move: Move) -> int:
        position = self._position
        piece = position.board[move.origin] if move.origin >= 0 else None
        if piece is not None:
            row = self._appraiser.of(piece).number
        else:
            row = 0 if move.drop is None else (len(move.drop) * 5 + ord(move.drop[0])) & 31
        return row * self._size + max(0, move.target)

    def answers(self, ply: int) -> list[int]:
        """The records of the replies to the move that led to this ply."""
        return self._answers.get(self.led_by[ply] * 2 + self._position.side + 2, self.blank)

    def reward(self, move: Move, failed: list[Move], depth: int, ply: int) -> None:
        """Notes that a quiet move refuted the one before, after these had not."""
        if self.killers[2 * ply] is not move:
            self.killers[2 * ply + 1] = self.killers[2 * ply]
            self.killers[2 * ply] = move
        answers = self.answers(ply)
        if answers is self.blank:
            answers = self.blank.copy()
            self._answers[self.led_by[ply] * 2 + self._position.side + 2] = answers
        own, rate = self.by_side[self._position.side], min(depth * 60 - 20, 500)
        slot = self.slot(move)
        own[slot] += (2 * EVEN - own[slot]) * rate // EVEN
        answers[slot] += (2 * EVEN - answers[slot]) * rate * 2 // EVEN
        for other in failed:
            slot = self.slot(other)
            own[slot] -= own[slot] * rate // EVEN
            answers[slot] -= answers[slot] * rate * 2 // EVEN
