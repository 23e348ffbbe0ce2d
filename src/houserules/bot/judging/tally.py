"""What the pieces are worth where they stand. A plain move changes that by two or three terms."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging.appraisal import Appraiser
from houserules.engine.board.geometry import BLACK, NEUTRAL, WHITE
from houserules.engine.board.move import NOWHERE, Move
from houserules.engine.moves import captures, drops, gates, royalty
from houserules.engine.play import turn
from houserules.engine.state import turn_state
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position

_PER_BURDEN: Final = 60
_PER_BURDENED_MOVE: Final = 3
# A plain capture dooms its victim, removes it, and moves the piece.
_WRITES_OF_A_CAPTURE: Final = 3


@final
class _Count:
    """White's lead on the board, after one half-move of a line."""

    def __init__(self) -> None:
        self.lead = 0.0
        self.is_known = False


@final
class Tally:
    """A search makes every move through it. One that has made none counts afresh each time."""

    def __init__(
        self, position: Position, appraiser: Appraiser, has_burden: list[bool], spare: float
    ) -> None:
        self._position: Final = position
        self._appraiser: Final = appraiser
        self._has_burden: Final = has_burden
        self._spare: Final = spare
        self._can_follow: Final = True not in has_burden
        self._start: Final = position.depth
        self._counts: Final[list[_Count]] = []

    def lead(self) -> float:
        """White's, with the hands."""
        count = self._count()
        if count is None:
            lead = self._pieces(WHITE) - self._pieces(BLACK)
        elif count.is_known:
            lead = count.lead
        else:
            lead = count.lead = self._pieces(WHITE) - self._pieces(BLACK)
            count.is_known = self._can_follow
        if self._position.rules.hands is None:
            return lead
        return lead + self._hand(WHITE) - self._hand(BLACK)

    def make(self, move: Move | None) -> None:
        """None passes. The first half-move is played as one of the game itself."""
        position, before = self._position, self._count()
        ply, writes = position.depth - self._start, position.writes
        if ply == len(self._counts):
            self._counts.append(_Count())
        count = self._counts[ply]
        count.is_known = False
        if move is None:
            turn.skip(position)
        elif before is None:
            turn.play(position, move)
        else:
            piece = None if move.origin == NOWHERE else position.board[move.origin]
            victim = captures.victim_of(position, move)
            is_known = before.is_known and (victim is None or self._falls_plainly(victim))
            turn.make(position, move)
            usual = 1 if victim is None else _WRITES_OF_A_CAPTURE
            if is_known and piece is not None and position.writes == writes + usual:
                self._follow(piece, move, victim, before, count)

    def _count(self) -> _Count | None:
        ply = self._position.depth - self._start
        return self._counts[ply - 1] if 0 < ply <= len(self._counts) else None

    def _falls_plainly(self, victim: Piece) -> bool:
        if victim.counted_royal or self._position.rules.has_custom_royalty:
            return False
        return victim.side == 1 - self._position.side and victim.role.dies_plainly

    def _follow(
        self, piece: Piece, move: Move, victim: Piece | None, before: _Count, count: _Count
    ) -> None:
        """Where the move has written no more than a plain one would, and the same things."""
        if piece.index != move.target or move.target == move.origin or piece.side == NEUTRAL:
            return
        appraisal = self._appraiser.of(piece)
        squares = appraisal.royal_squares if piece.counted_royal else appraisal.squares
        gain = squares[move.target] - squares[move.origin]
        if victim is not None:
            if victim.is_on_board:
                return
            gain += self._appraiser.of(victim).squares[victim.index]
        count.lead = before.lead + gain if piece.side == WHITE else before.lead - gain
        count.is_known = True

    def _pieces(self, side: int) -> float:
        position, appraiser = self._position, self._appraiser
        royalty.royals(position, side)
        if self._has_burden[side]:
            return self._burden(side)
        total = 0.0
        for piece in position.armies[side]:
            appraisal = appraiser.of(piece)
            if piece.counted_royal:
                total += appraisal.royal_squares[piece.index]
            else:
                total += appraisal.squares[piece.index]
            if not piece.role.dies_plainly:
                total += appraiser.spare_lives(piece, appraisal.worth)
        return total

    def _hand(self, side: int) -> float:
        position = self._position
        if self._has_burden[side]:
            return float(-_PER_BURDEN * len(turn_state.hand_of(position, side)))
        total, last = float(gates.worth_at_gates(position, side)), ""
        for held in turn_state.hand_of(position, side):
            if drops.table_of(position.rules, held, side).rule.may_drop:
                total += self._appraiser.of_type(held, side).in_hand
                total += self._spare if held == last else 0.0
            last = held
        return total

    def _burden(self, side: int) -> float:
        """Where a side wants to lose its pieces, it still wants a choice of moves."""
        position = self._position
        total = 0
        for piece in position.armies[side]:
            total -= _PER_BURDEN * self._appraiser.hits_to_kill(piece)
            step = piece.role.table.first[piece.index]
            while step is not None:
                other = position.board[step.square]
                if step.capture is not None and (other is None or other.side == 1 - side):
                    total += _PER_BURDENED_MOVE
                step = step.if_empty if other is None else step.if_taken
        return float(total)
