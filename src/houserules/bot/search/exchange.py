"""What a move wins or loses once both sides have captured on its square for as long as it pays."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging.appraisal import Appraiser
from houserules.engine.board.move import CAPTURE, DOUBLE_STEP, QUIET, Move
from houserules.engine.moves import attacks
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.engine.state.reach import reaches

_ROYAL_WORTH: Final = 20_000
_PAWN: Final = 120


def trades_plainly(piece: Piece) -> bool:
    """Whether it captures, and is captured, as in chess."""
    role = piece.role
    return role.dies_plainly and not role.on_after_capture and not role.captures_in_place


@final
class Exchange:
    def __init__(self, position: Position, appraiser: Appraiser, is_moot: bool) -> None:
        self._is_moot: Final = is_moot
        self._position: Final = position
        self._appraiser: Final = appraiser

    def worth(self, piece: Piece) -> int:
        return _ROYAL_WORTH if piece.counted_royal else self._appraiser.of(piece).worth

    def loses(self, move: Move, margin: int) -> bool:
        """Whether the move loses more than `margin`. Where captures are not as in chess, no."""
        position, target = self._position, move.target
        board = position.board
        if self._is_moot:
            return False
        if move.drop is not None and target >= 0 and board[target] is None:
            dropped = self._appraiser.of_type(move.drop, position.side)
            return dropped.role.dies_plainly and self._falls(target, -margin, dropped.worth)
        if move.promotion is not None or move.kind not in (QUIET, CAPTURE, DOUBLE_STEP):
            return False
        piece, victim = board[move.origin], board[target]
        if piece is None or piece.counted_royal or not trades_plainly(piece):
            return False
        if victim is not None and not victim.role.dies_plainly:
            return False
        gained = 0 if victim is None else self.worth(victim)
        board[move.origin] = None
        falls = self._falls(target, -margin - gained, self.worth(piece))
        board[move.origin] = piece
        return falls

    def is_at_risk(self, piece: Piece) -> bool:
        """Whether the enemy would gain more than a pawn by taking it where it stands."""
        if self._is_moot or piece.counted_royal or not piece.role.dies_plainly:
            return False
        return self._takes(piece.index, 1 - piece.side, self.worth(piece), _PAWN)

    def _falls(self, square: int, least: int, stake: int) -> bool:
        """Whether the side to move, with a piece worth `stake` there, ends below `least`."""
        return self._takes(square, 1 - self._position.side, stake, -least)

    def _takes(self, square: int, side: int, stake: int, most: int) -> bool:
        """Whether the side gains more than `most`. It need not capture at all."""
        if most < 0:
            return True
        if stake <= most:
            return False
        taker = self._least_attacker(square, side)
        if taker is None:
            return False
        board = self._position.board
        board[taker.index] = None
        is_answered = self._takes(square, 1 - side, self.worth(taker), stake - most - 1)
        board[taker.index] = taker
        return not is_answered

    def _least_attacker(self, square: int, side: int) -> Piece | None:
        position = self._position
        board, least = position.board, None
        step = position.rules.attack_maps[side].first(square)
        while step is not None:
            piece = board[step.square]
            if piece is None:
                step = step.if_empty
                continue
            if piece.side == side and attacks.strikes(piece, step, None, False):
                least = self._lesser(least, piece)
            step = step.if_taken
        if position.rules.has_hopping_role:
            for piece in position.armies[side]:
                table, origin = piece.role.table, piece.index
                if table.hops and board[origin] is piece and table.aims(origin, square):
                    if reaches(board, table, origin, square, True):
                        least = self._lesser(least, piece)
        return least

    def _lesser(self, one: Piece | None, other: Piece) -> Piece:
        """Ties go by square, since an attack map's order depends on the games before."""
        if one is None:
            return other
        ahead = self.worth(one) - self.worth(other)
        return one if ahead < 0 or (ahead == 0 and one.index < other.index) else other
