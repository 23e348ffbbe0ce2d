"""Which moves give check, read from the tables. It misses those that uncover one, and hops."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.move import Move
from houserules.engine.moves import royalty
from houserules.engine.state.position import Position


@final
class _Square:
    def __init__(self) -> None:
        # The bits of the tables that would give check from here, and which survey found that.
        self.tables = 0
        self.survey = 0


@final
class Checks:
    def __init__(self, position: Position) -> None:
        self._position: Final = position
        self._squares: Final = [_Square() for _ in range(position.geometry.size)]
        self._survey = 0
        # The depth of the position that was last surveyed, while it is on the line being searched.
        self._depth = -1

    def moved(self) -> None:
        """A move has been made, and so any earlier position at this depth or beyond is gone."""
        if self._depth >= self._position.depth:
            self._depth = -1

    def _look(self) -> None:
        position = self._position
        board, royals = position.board, royalty.royals(position, 1 - position.side)
        self._survey, self._depth = self._survey + 1, position.depth
        step = position.rules.attack_maps[position.side].first(royals[0].index) if royals else None
        while step is not None:
            square = self._squares[step.square]
            if square.survey != self._survey:
                square.survey, square.tables = self._survey, 0
            square.tables |= step.attackers ^ step.facers
            step = step.if_empty if board[step.square] is None else step.if_taken

    def is_given_by(self, move: Move) -> bool:
        position, target = self._position, move.target
        if self._depth != position.depth:
            self._look()
        if target < 0 or self._squares[target].survey != self._survey:
            return False
        tables, named = self._squares[target].tables, move.drop or move.promotion
        if named is not None:
            return tables & position.rules.role(named, position.side).bit != 0
        piece = position.board[move.origin] if move.origin >= 0 else None
        return piece is not None and not piece.counted_royal and tables & piece.role.bit != 0
