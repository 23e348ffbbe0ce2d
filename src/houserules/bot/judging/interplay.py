"""What the pieces do to each other: their freedom, their threats, and the safety of royal ones.

An officer is a piece that is neither a pawn nor royal.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from houserules.bot.judging import squares
from houserules.bot.judging.appraisal import MOST_MOVES, Appraisal, Appraiser
from houserules.bot.judging.attack_marks import PAWN, ROYAL, Cell
from houserules.bot.judging.pawns import Camp, PawnStructure, ranks_ahead
from houserules.bot.judging.safety import RoyalSafety
from houserules.engine.board.geometry import BLACK, WHITE
from houserules.engine.moves import royalty
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.engine.state_key import on_square


@final
class _Staff:
    """One side's officers, and what has been learnt of them in this position."""

    def __init__(self, side: int) -> None:
        self.side: Final = side
        self.officers: Final[list[Piece]] = []
        self.royal: Piece | None = None
        self.tables = 0
        # What they bring to bear on the squares round the enemy's royal piece.
        self.menace = 0.0


@final
class Interplay:
    def __init__(self, position: Position, appraiser: Appraiser, weights: dict[str, float]) -> None:
        self._position: Final = position
        self._appraiser: Final = appraiser
        self._distances: Final[list[list[int]]] = squares.distances(position.geometry)
        self._cells: Final = [Cell() for _ in range(position.geometry.size)]
        self._white: Final = _Staff(WHITE)
        self._black: Final = _Staff(BLACK)
        self._pawns: Final = PawnStructure(position, appraiser, self._cells, weights)
        self._safety: Final = RoyalSafety(position, appraiser, self._cells, weights)
        self._per_hit: Final = weights["danger.attack"]
        self._pair: Final = weights["pair"]
        self._hurdle: Final = weights["hopper.facing"]
        self._pressed: Final = weights["pressed"]
        self._hanging_pawn: Final = weights["pawn.hanging"]
        self._loose_pawn: Final = weights["pawn.loose"]
        self._blocked: Final = weights["passed.blocked"]
        self._free: Final = weights["passed.free"]
        self._unstoppable: Final = weights["passed.unstoppable"]

    def judge(self) -> float:
        """For White. Each pass needs the marks that the one before has left for both sides."""
        white, black = self._white, self._black
        skeleton = self._pawns.survey(self._muster(white) ^ self._muster(black))
        total = self._activity(white, black, skeleton.white, skeleton.black)
        total -= self._activity(black, white, skeleton.black, skeleton.white)
        total += self._standing(white, black, skeleton.white, skeleton.black)
        return total - self._standing(black, white, skeleton.black, skeleton.white)

    def _muster(self, staff: _Staff) -> int:
        """Returns a key for where the side's other pieces stand."""
        royals, key = royalty.royals(self._position, staff.side), 0
        staff.royal, staff.tables, staff.menace = royals[0] if royals else None, 0, 0.0
        count, officers = 0, staff.officers
        for piece in self._position.armies[staff.side]:
            if piece.counted_royal:
                key ^= on_square(piece.role.key >> 1, piece.index)
            elif self._appraiser.of(piece).is_pawn:
                key ^= on_square(piece.role.key, piece.index)
            elif count < len(officers):
                officers[count] = piece
                count += 1
            else:
                officers.append(piece)
                count += 1
        while len(officers) > count:
            officers.pop()
        return key

    def _activity(self, own: _Staff, enemy: _Staff, camp: Camp, other: Camp) -> float:
        files, total, shades = self._position.geometry.files, 0.0, 0
        royal, prey = own.royal, enemy.royal
        for piece in own.officers:
            appraisal, index = self._appraiser.of(piece), piece.index
            total += self._reach(piece, appraisal, own)
            file, rank, distances = index % files + 1, index // files, self._distances[index]
            if camp.pawns[file] == 0:
                total += appraisal.open_file * (1.0 if other.pawns[file] else 2.0)
            if self._cells[index].of(own.side) & PAWN:
                foes = other.pawns[file - 1] | other.pawns[file + 1]
                total += 0.0 if foes & ranks_ahead(rank, own.side) else appraisal.outpost
            if appraisal.is_colour_bound:
                shades |= 1 << ((file + rank) & 1)
            if royal is not None:
                total += appraisal.near_own[distances[royal.index]]
            if prey is not None:
                total += appraisal.near_enemy[distances[prey.index]]
                if appraisal.rides and piece.role.table.aims(index, prey.index):
                    total += appraisal.lined_up
        return total + self._pair if shades == 3 else total

    def _reach(self, piece: Piece, appraisal: Appraisal, own: _Staff) -> float:
        """Marks what it attacks, and counts its moves to squares that no enemy pawn attacks."""
        board, cells, side = self._position.board, self._cells, own.side
        table, total = piece.role.bit, 0.0
        level: i64 = appraisal.level
        moves: i64 = 0
        hits: i64 = 0
        own.tables |= table
        step = piece.role.table.first[piece.index]
        while step is not None:
            cell = cells[step.square]
            against = cell.black if side == WHITE else cell.white
            if step.capture is not None:
                cell.mark(side, level, table)
                if against & ROYAL:
                    hits += 1
            other = board[step.square]
            if other is None:
                if against & PAWN == 0 and step.quiet is not None:
                    moves += 1
                step = step.if_empty
                continue
            if other.side != side:
                if step.capture is not None:
                    moves += 1
                if step.is_hurdle and other.counted_royal:
                    total += self._hurdle
            step = step.if_taken
        if hits:
            own.menace += appraisal.menace + self._per_hit * float(hits)
        return total + appraisal.mobility[min(moves, MOST_MOVES)]

    def _standing(self, own: _Staff, enemy: _Staff, camp: Camp, other: Camp) -> float:
        """How the side's pieces stand, now that all attacks are known."""
        side, total, position = own.side, camp.score, self._position
        for piece in own.officers:
            cell = self._cells[piece.index]
            against, guards = cell.of(1 - side), cell.of(side)
            if (against or guards == 0) and piece.role.dies_plainly:
                appraisal = self._appraiser.of(piece)
                if against & appraisal.level - 1:
                    total += appraisal.threatened
                elif guards == 0:
                    total += appraisal.hanging if against else appraisal.loose
                elif guards & PAWN == 0:
                    total += self._pressed
        for cell in camp.unguarded:
            if cell.of(side) == 0:
                total += self._hanging_pawn if cell.of(1 - side) else self._loose_pawn
        for runner in camp.runners:
            if position.board[runner.front] is not None:
                total += runner.urgency * self._blocked
            elif self._cells[runner.front].of(1 - side) == 0:
                total += runner.urgency * self._free
            if not enemy.officers and runner.lead > (0 if position.side == side else 1):
                total += runner.gain * self._unstoppable
        if own.royal is None:
            return total
        danger, tables = camp.danger + enemy.menace, enemy.tables | other.tables
        return total + self._safety.judge(own.royal, danger, tables)
