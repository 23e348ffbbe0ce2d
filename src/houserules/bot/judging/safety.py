"""How safe a royal piece is. Signs of danger are added up and squared: together they are worse."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging.appraisal import Appraiser
from houserules.bot.judging.attack_marks import ROYAL, TWICE, Cell
from houserules.engine.state import turn_state
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position

# Danger of this size costs as many hundredths of a pawn. Beyond twice that it grows evenly.
_SCALE: Final = 256.0
_MOST_CHECKS: Final = 3


@final
class RoyalSafety:
    def __init__(
        self, position: Position, appraiser: Appraiser, cells: list[Cell], weights: dict[str, float]
    ) -> None:
        self._position: Final = position
        self._appraiser: Final = appraiser
        self._cells: Final = cells
        self._base: Final = weights["danger"]
        self._weak: Final = weights["danger.weak-square"]
        self._flights: Final = [weights["danger.no-flight"], weights["danger.one-flight"], 0.0]
        self._safe_check: Final = weights["danger.safe-check"]
        self._contested: Final = weights["danger.contested-check"]
        self._drop_check: Final = weights["danger.drop-check"]
        self._exposed: Final = weights["royal.exposed"]
        self._castling: Final = weights["royal.castling"]
        self._danger = 0.0

    def judge(self, royal: Piece, danger: float, tables: int) -> float:
        """`danger` is that found so far, and `tables` has the bits of the enemy's on the board."""
        self._danger = self._base + danger
        self._look_round(royal)
        total = self._exposed * self._look_for_checks(royal, tables, self._in_hand(1 - royal.side))
        if not royal.has_moved and self._may_castle(royal.side):
            total += self._castling
        danger = self._danger
        if danger <= 0:
            return total
        return total - (danger * danger / _SCALE if danger < 2 * _SCALE else 2 * danger)

    def _in_hand(self, side: int) -> int:
        """The bits of the tables of the side's pieces in hand, which add to the danger."""
        tables = 0
        if self._position.rules.hands is not None:
            for held in turn_state.hand_of(self._position, side):
                appraisal = self._appraiser.of_type(held, side)
                bit = appraisal.role.bit
                self._danger += appraisal.menace_in_hand * (0.5 if tables & bit else 1.0)
                tables |= bit
        return tables

    def _look_round(self, royal: Piece) -> None:
        board, side, flights = self._position.board, royal.side, 0
        step = royal.role.table.first[royal.index]
        while step is not None:
            is_empty = board[step.square] is None
            if step.capture is not None:
                cell = self._cells[step.square]
                if cell.of(1 - side) == 0:
                    flights += 1 if is_empty else 0
                elif cell.of(side) & TWICE == 0:
                    self._danger += self._weak
            step = step.if_empty if is_empty else step.if_taken
        self._danger += self._flights[min(flights, 2)]

    def _look_for_checks(self, royal: Piece, tables: int, held: int) -> int:
        """Returns the number of empty squares from which the enemy's pieces would give check."""
        position, side = self._position, royal.side
        board, tables = position.board, tables | held
        exposed = safe = contested = drops = 0
        step = position.rules.attack_maps[1 - side].first(royal.index)
        while step is not None:
            other, checkers = board[step.square], step.attackers & tables
            if checkers and (other is None or other.side == side):
                cell = self._cells[step.square]
                coming, guards = cell.of(1 - side), cell.of(side)
                exposed += 1 if other is None else 0
                if guards == 0 or (guards == ROYAL and coming != 0):
                    if cell.tables & checkers and (guards == 0 or coming & TWICE):
                        safe += 1
                    if other is None and checkers & held:
                        drops += 1
                elif coming:
                    contested += 1
            step = step.if_empty if other is None else step.if_taken
        self._danger += self._safe_check * min(safe, _MOST_CHECKS)
        self._danger += self._contested * min(contested, _MOST_CHECKS)
        self._danger += self._drop_check * min(drops, _MOST_CHECKS)
        return exposed

    def _may_castle(self, side: int) -> bool:
        for right in self._position.rights:
            partner = right.partner
            if partner.side == side and partner.is_on_board and not partner.has_moved:
                return True
        return False
