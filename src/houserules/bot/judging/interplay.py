"""What the pieces do to each other: their freedom, their threats, and the safety of royal ones."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging import squares
from houserules.bot.judging.appraisal import MOST_MOVES, PAWN, ROYAL, TWICE, Appraisal, Appraiser
from houserules.bot.judging.camps import Camp
from houserules.bot.judging.pawns import PawnStructure, ranks_ahead
from houserules.bot.judging.safety import RoyalSafety
from houserules.engine.board.geometry import BLACK, WHITE
from houserules.engine.moves import royalty
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position


@final
class Interplay:
    def __init__(self, position: Position, appraiser: Appraiser, weights: dict[str, float]) -> None:
        self._position: Final = position
        self._appraiser: Final = appraiser
        self._distances: Final[list[list[int]]] = squares.distances(position.geometry)
        self._white: Final = Camp(WHITE, position.geometry)
        self._black: Final = Camp(BLACK, position.geometry)
        self._pawns: Final = PawnStructure(position, weights)
        self._safety: Final = RoyalSafety(position, appraiser, weights)
        self._per_hit: Final = weights["danger.attack"]
        self._pair: Final = weights["pair"]
        self._hurdle: Final = weights["hopper.facing"]
        self._pressed: Final = weights["pressed"]

    def judge(self) -> float:
        """For White. Each pass needs the marks that the one before has left for both sides."""
        white, black = self._white, self._black
        self._muster(white)
        self._muster(black)
        self._mark_pawns(white, black)
        self._mark_pawns(black, white)
        total = self._officers(white, black) - self._officers(black, white)
        return total + self._standing(white, black) - self._standing(black, white)

    def _muster(self, camp: Camp) -> None:
        camp.clear()
        royals = royalty.royals(self._position, camp.side)
        camp.royal = royals[0] if royals else None
        for royal in royals:
            self._mark(royal, ROYAL, camp, camp)

    def _mark_pawns(self, own: Camp, enemy: Camp) -> None:
        files = self._position.geometry.files
        for piece in self._position.armies[own.side]:
            appraisal = self._appraiser.of(piece)
            if appraisal.is_pawn and not piece.counted_royal:
                own.pawns[piece.index % files + 1].bits |= 1 << piece.index // files
                own.tables |= piece.role.bit
                if self._mark(piece, appraisal.mark, own, enemy):
                    own.menace += appraisal.menace

    def _mark(self, piece: Piece, mark: int, own: Camp, enemy: Camp) -> bool:
        """Returns whether it attacks a square that the enemy's royal piece does."""
        board, attacks, is_near = self._position.board, own.attacks, False
        step = piece.role.table.first[piece.index]
        while step is not None:
            square = step.square
            if step.capture is not None:
                cell = attacks[square]
                cell.bits |= mark | TWICE if cell.bits else mark
                is_near = is_near or enemy.attacks[square].bits & ROYAL != 0
            step = step.if_empty if board[square] is None else step.if_taken
        return is_near

    def _officers(self, own: Camp, enemy: Camp) -> float:
        """Marks and judges the pieces that are neither pawns nor royal."""
        files, total, shades = self._position.geometry.files, 0.0, 0
        for piece in self._position.armies[own.side]:
            appraisal = self._appraiser.of(piece)
            if appraisal.is_pawn or piece.counted_royal:
                continue
            own.officers += 1
            own.tables |= piece.role.bit
            total += self._activity(piece, appraisal, own, enemy)
            index, prey = piece.index, enemy.royal
            file, rank = index % files + 1, index // files
            if own.pawns[file].bits == 0:
                total += appraisal.open_file * (1.0 if enemy.pawns[file].bits else 2.0)
            if own.attacks[index].bits & PAWN:
                foes = enemy.pawns[file - 1].bits | enemy.pawns[file + 1].bits
                total += 0.0 if foes & ranks_ahead(rank, own.side) else appraisal.outpost
            if appraisal.is_colour_bound:
                shades |= 1 << ((file + rank) & 1)
            if prey is not None and appraisal.rides and piece.role.table.aims(index, prey.index):
                total += appraisal.lined_up
        return total + self._pair if shades == 3 else total

    def _activity(self, piece: Piece, appraisal: Appraisal, own: Camp, enemy: Camp) -> float:
        """As `_mark`, and counts the moves to squares that no enemy pawn attacks."""
        board, attacks, theirs = self._position.board, own.attacks, enemy.attacks
        mark, moves, hits, total = appraisal.mark, 0, 0, 0.0
        step = piece.role.table.first[piece.index]
        while step is not None:
            square = step.square
            other, against = board[square], theirs[square].bits
            if step.capture is not None:
                cell = attacks[square]
                cell.bits |= mark | TWICE if cell.bits else mark
                if against & ROYAL:
                    hits += 1
            if other is None:
                if step.quiet is not None and against & PAWN == 0:
                    moves += 1
                step = step.if_empty
                continue
            if other.side != own.side:
                if step.capture is not None:
                    moves += 1
                if step.is_hurdle and other.counted_royal:
                    total += self._hurdle
            step = step.if_taken
        if hits:
            own.menace += appraisal.menace + self._per_hit * hits
        return total + appraisal.mobility[min(moves, MOST_MOVES)]

    def _standing(self, own: Camp, enemy: Camp) -> float:
        """How the side's pieces stand, now that all attacks are known."""
        royal, prey, total = own.royal, enemy.royal, 0.0
        for piece in self._position.armies[own.side]:
            if piece.counted_royal:
                continue
            appraisal, index = self._appraiser.of(piece), piece.index
            against, guards = enemy.attacks[index].bits, own.attacks[index].bits
            if against & appraisal.level - 1:
                total += appraisal.threatened
            elif guards == 0:
                total += appraisal.hanging if against else appraisal.loose
            elif against and guards & PAWN == 0:
                total += self._pressed
            distances = self._distances[index]
            if royal is not None:
                total += appraisal.near_own[distances[royal.index]]
            if prey is not None:
                total += appraisal.near_enemy[distances[prey.index]]
            if appraisal.takes_aslant:
                total += self._pawns.judge(piece, appraisal, own, enemy)
        return total if royal is None else total + self._safety.judge(royal, own, enemy)
