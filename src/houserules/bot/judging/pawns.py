"""Pawns and royal pieces: chains, shelter and the race to promote.

They move seldom, so what follows from them alone is worked out once and kept.
"""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging import attack_marks, squares
from houserules.bot.judging.appraisal import Appraisal, Appraiser
from houserules.bot.judging.attack_marks import PAWN, ROYAL, Cell
from houserules.engine.board.geometry import BLACK, WHITE
from houserules.engine.moves import royalty
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position

# By the steps that a passed pawn has left: how much the pieces near it matter.
_URGENCY: Final = [0.0, 1.0, 0.625, 0.375, 0.125, 0.0, 0.0]
_ALL_RANKS: Final = 0xFFFF
_MOST_SKELETONS: Final = 2000


def ranks_ahead(rank: int, side: int) -> int:
    """A bit for each."""
    return _ALL_RANKS ^ (2 << rank) - 1 if side == WHITE else (1 << rank) - 1


@final
class Runner:
    """A pawn that no other can stop. It is `lead` steps nearer its goal than the enemy's royal."""

    def __init__(self, front: int, gain: float, urgency: float, lead: int) -> None:
        self.front: Final = front
        self.gain: Final = gain
        self.urgency: Final = urgency
        self.lead: Final = lead


@final
class Camp:
    """One side's pawns and royal pieces."""

    def __init__(self, side: int, files: int) -> None:
        self.side: Final = side
        # By file, with a spare at each edge, a bit for each rank that has a pawn.
        self.pawns: Final = [0] * (files + 2)
        self.tables = 0
        self.runners: Final[list[Runner]] = []
        # The cells of the pawns that no other pawn guards.
        self.unguarded: Final[list[Cell]] = []
        self.score = 0.0
        # To its first royal piece.
        self.danger = 0.0


@final
class Skeleton:
    """Both camps, and the marks that they leave on the cells."""

    def __init__(self, white: Camp, black: Camp, marks: bytes) -> None:
        self.white: Final = white
        self.black: Final = black
        self.marks: Final = marks


@final
class PawnStructure:
    def __init__(
        self, position: Position, appraiser: Appraiser, cells: list[Cell], weights: dict[str, float]
    ) -> None:
        self._position: Final = position
        self._appraiser: Final = appraiser
        self._cells: Final = cells
        self._weights: Final = weights
        self._distances: Final[list[list[int]]] = squares.distances(position.geometry)
        self._passed: Final = [0.0] + [weights[f"passed.{n}"] for n in range(1, squares.FAR + 1)]
        self._skeletons: Final[dict[int, Skeleton]] = {}

    def survey(self, key: int) -> Skeleton:
        """`key` tells where the pawns and royal pieces stand. The cells get their marks alone."""
        skeleton = self._skeletons.get(key)
        if skeleton is not None:
            attack_marks.restore(self._cells, skeleton.marks)
            return skeleton
        if len(self._skeletons) >= _MOST_SKELETONS:
            self._skeletons.clear()
        attack_marks.clear(self._cells)
        files = self._position.geometry.files
        white, black = Camp(WHITE, files), Camp(BLACK, files)
        pawns = self._place(white), self._place(black)
        self._judge(pawns[0], white, black)
        self._judge(pawns[1], black, white)
        skeleton = self._skeletons[key] = Skeleton(white, black, attack_marks.saved(self._cells))
        return skeleton

    def _place(self, camp: Camp) -> list[Piece]:
        position, pawns = self._position, []
        files = position.geometry.files
        for piece in position.armies[camp.side]:
            if piece.counted_royal:
                self._mark(piece, ROYAL)
            elif self._appraiser.of(piece).is_pawn:
                pawns.append(piece)
                camp.pawns[piece.index % files + 1] |= 1 << piece.index // files
                camp.tables |= piece.role.bit
                self._mark(piece, PAWN)
        return pawns

    def _mark(self, piece: Piece, level: int) -> None:
        board = self._position.board
        step = piece.role.table.first[piece.index]
        while step is not None:
            if step.capture is not None:
                self._cells[step.square].mark(piece.side, level, 0)
            step = step.if_empty if board[step.square] is None else step.if_taken

    def _judge(self, pawns: list[Piece], own: Camp, enemy: Camp) -> None:
        royals, prey = (
            royalty.royals(self._position, own.side),
            royalty.royals(self._position, enemy.side),
        )
        for pawn in pawns:
            appraisal, cell = self._appraiser.of(pawn), self._cells[pawn.index]
            distances = self._distances[pawn.index]
            if cell.of(own.side) & PAWN == 0:
                own.unguarded.append(cell)
            if royals:
                own.score += appraisal.near_own[distances[royals[0].index]]
            if prey:
                own.score += appraisal.near_enemy[distances[prey[0].index]]
                enemy.danger += appraisal.menace if distances[prey[0].index] <= 2 else 0.0
            if appraisal.takes_aslant:
                own.score += self._links(pawn, own)
                if self._is_passed(pawn, own, enemy):
                    self._race(pawn, appraisal, own, royals, prey)
        if royals and royals[0].role.confines is None:
            self._shelter(royals[0], own, enemy)

    def _links(self, pawn: Piece, own: Camp) -> float:
        files, weights = self._position.geometry.files, self._weights
        file, rank = pawn.index % files + 1, pawn.index // files
        ahead, beside = ranks_ahead(rank, own.side), own.pawns[file - 1] | own.pawns[file + 1]
        total = weights["pawn.doubled"] if own.pawns[file] & ahead else 0.0
        if self._cells[pawn.index].of(own.side) & PAWN:
            total += weights["pawn.supported"]
        if beside == 0:
            return total + weights["pawn.isolated"]
        if beside >> rank & 1:
            return total + weights["pawn.abreast"]
        return total + weights["pawn.backward"] if beside & ahead == beside else total

    def _is_passed(self, pawn: Piece, own: Camp, enemy: Camp) -> bool:
        files = self._position.geometry.files
        file = pawn.index % files + 1
        foes = enemy.pawns[file - 1] | enemy.pawns[file] | enemy.pawns[file + 1]
        return (foes | own.pawns[file]) & ranks_ahead(pawn.index // files, own.side) == 0

    def _race(
        self, pawn: Piece, appraisal: Appraisal, own: Camp, royals: list[Piece], prey: list[Piece]
    ) -> None:
        geometry, steps = self._position.geometry, appraisal.steps[pawn.index]
        own.score += appraisal.gain * self._passed[steps]
        front, lead = geometry.offset(pawn.index, 0, 1, own.side), 0
        if front < 0:
            return
        urgency = appraisal.gain * _URGENCY[steps]
        if royals and prey:
            distances, weights = self._distances[front], self._weights
            own.score += urgency * weights["passed.own-royal"] * min(distances[royals[0].index], 5)
            own.score += urgency * weights["passed.enemy-royal"] * min(distances[prey[0].index], 5)
            goal = geometry.offset(pawn.index, 0, steps, own.side)
            if steps < squares.FAR and goal >= 0:
                lead = self._distances[goal][prey[0].index] - steps
        own.runners.append(Runner(front, appraisal.gain, urgency, lead))

    def _shelter(self, royal: Piece, own: Camp, enemy: Camp) -> None:
        files, weights = self._position.geometry.files, self._weights
        rank, middle = royal.index // files, max(2, min(royal.index % files + 1, files - 1))
        # Bits for the royal piece's rank and the next, for the one after, and for the next three.
        if own.side == WHITE:
            close, near, coming = 3 << rank, 4 << rank, 14 << rank
        else:
            close, near, coming = 3 << rank >> 1, 1 << rank >> 2, 7 << rank >> 3
        for file in range(middle - 1, min(middle + 2, files + 1)):
            if own.pawns[file] & close:
                own.score += weights["shelter.next"]
            elif own.pawns[file] & near:
                own.score += weights["shelter.near"]
            else:
                own.danger += weights["danger.bare-file"]
            if enemy.pawns[file] & coming:
                own.score += weights["shelter.storm"]
            elif enemy.pawns[file] & ranks_ahead(rank, own.side) == 0:
                own.score += weights["shelter.open-file"]
