"""How safe a royal piece is. Signs of danger are added up and squared: together they are worse."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging.appraisal import LEVEL_BITS, ROYAL, TWICE, Appraiser
from houserules.bot.judging.camps import Camp
from houserules.bot.judging.pawns import ranks_ahead
from houserules.engine.board.geometry import WHITE
from houserules.engine.state import turn_state
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position

# Danger of this size costs as many hundredths of a pawn. Beyond twice that it grows evenly.
_SCALE: Final = 256.0
_MOST_CHECKS: Final = 3


@final
class RoyalSafety:
    def __init__(self, position: Position, appraiser: Appraiser, weights: dict[str, float]) -> None:
        self._position: Final = position
        self._appraiser: Final = appraiser
        self._base: Final = weights["danger"]
        self._weak: Final = weights["danger.weak-square"]
        self._flights: Final = [weights["danger.no-flight"], weights["danger.one-flight"], 0.0]
        self._safe_check: Final = weights["danger.safe-check"]
        self._unsafe_check: Final = weights["danger.unsafe-check"]
        self._drop_check: Final = weights["danger.drop-check"]
        self._bare: Final = weights["danger.bare-file"]
        self._exposed: Final = weights["royal.exposed"]
        self._pawn_next: Final = weights["shelter.next"]
        self._pawn_near: Final = weights["shelter.near"]
        self._open: Final = weights["shelter.open-file"]
        self._storm: Final = weights["shelter.storm"]
        self._castling: Final = weights["royal.castling"]
        self._danger = 0.0

    def judge(self, royal: Piece, own: Camp, enemy: Camp) -> float:
        self._danger = self._base + enemy.menace
        self._look_round(royal, own, enemy)
        total = self._exposed * self._look_for_checks(royal, own, enemy, self._in_hand(enemy.side))
        if royal.role.confines is None:
            total += self._shelter(royal, own, enemy)
        if not royal.has_moved and self._may_castle(own.side):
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
                self._danger += appraisal.menace_in_hand * (
                    0.5 if tables & appraisal.role.bit else 1.0
                )
                tables |= appraisal.role.bit
        return tables

    def _look_round(self, royal: Piece, own: Camp, enemy: Camp) -> None:
        board, flights = self._position.board, 0
        step = royal.role.table.first[royal.index]
        while step is not None:
            other = board[step.square]
            if step.capture is not None:
                if enemy.attacks[step.square].bits == 0:
                    flights += 1 if other is None else 0
                elif own.attacks[step.square].bits & TWICE == 0:
                    self._danger += self._weak
            step = step.if_empty if other is None else step.if_taken
        self._danger += self._flights[min(flights, 2)]

    def _look_for_checks(self, royal: Piece, own: Camp, enemy: Camp, held: int) -> int:
        """Returns the number of empty squares from which the enemy's pieces would give check."""
        position = self._position
        board, tables = position.board, enemy.tables | held
        exposed = safe = unsafe = drops = 0
        step = position.rules.attack_maps[enemy.side].first(royal.index)
        while step is not None:
            other, checkers = board[step.square], step.attackers & tables
            if checkers and (other is None or other.side == own.side):
                coming, guards = enemy.attacks[step.square].bits, own.attacks[step.square].bits
                is_soft = guards & (ROYAL | TWICE) == ROYAL
                if coming >> LEVEL_BITS & checkers:
                    if guards == 0 or (is_soft and coming & TWICE):
                        safe += 1
                    else:
                        unsafe += 1
                if other is None:
                    exposed += 1
                    if checkers & held and (guards == 0 or (is_soft and coming != 0)):
                        drops += 1
            step = step.if_empty if other is None else step.if_taken
        self._danger += self._safe_check * min(safe, _MOST_CHECKS)
        self._danger += self._unsafe_check * min(unsafe, _MOST_CHECKS)
        self._danger += self._drop_check * min(drops, _MOST_CHECKS)
        return exposed

    def _shelter(self, royal: Piece, own: Camp, enemy: Camp) -> float:
        files = self._position.geometry.files
        rank, middle = royal.index // files, max(2, min(royal.index % files + 1, files - 1))
        ahead = ranks_ahead(rank, own.side)
        # Bits for the royal piece's rank and the next, for the one after that, and for a third.
        if own.side == WHITE:
            close, near, coming = 3 << rank, 4 << rank, 14 << rank
        else:
            close, near, coming = 3 << rank >> 1, 1 << rank >> 2, 7 << rank >> 3
        total = 0.0
        for file in range(middle - 1, min(middle + 2, files + 1)):
            pawns, foes = own.pawns[file].bits, enemy.pawns[file].bits
            if pawns & close:
                total += self._pawn_next
            elif pawns & near:
                total += self._pawn_near
            else:
                self._danger += self._bare
            if foes & coming:
                total += self._storm
            elif foes & ahead == 0:
                total += self._open
        return total

    def _may_castle(self, side: int) -> bool:
        for right in self._position.rights:
            partner = right.partner
            if partner.side == side and partner.is_on_board and not partner.has_moved:
                return True
        return False
