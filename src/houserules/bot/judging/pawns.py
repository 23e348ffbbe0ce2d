"""Pawns among pawns: chains, weaknesses and the race to promote."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging import squares
from houserules.bot.judging.appraisal import PAWN, Appraisal
from houserules.bot.judging.camps import Camp
from houserules.engine.board.geometry import WHITE
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position

# By the steps that a passed pawn has left: how much the pieces near it matter.
_URGENCY: Final = [0.0, 1.0, 0.625, 0.375, 0.125, 0.0, 0.0]
_ALL_RANKS: Final = 0xFFFF


def ranks_ahead(rank: int, side: int) -> int:
    """A bit for each."""
    return _ALL_RANKS ^ (2 << rank) - 1 if side == WHITE else (1 << rank) - 1


@final
class PawnStructure:
    def __init__(self, position: Position, weights: dict[str, float]) -> None:
        self._position: Final = position
        self._distances: Final[list[list[int]]] = squares.distances(position.geometry)
        self._isolated: Final = weights["pawn.isolated"]
        self._doubled: Final = weights["pawn.doubled"]
        self._abreast: Final = weights["pawn.abreast"]
        self._supported: Final = weights["pawn.supported"]
        self._backward: Final = weights["pawn.backward"]
        self._passed: Final = [0.0] + [weights[f"passed.{n}"] for n in range(1, squares.FAR + 1)]
        self._blocked: Final = weights["passed.blocked"]
        self._free: Final = weights["passed.free"]
        self._escorted: Final = weights["passed.own-royal"]
        self._chased: Final = weights["passed.enemy-royal"]
        self._unstoppable: Final = weights["passed.unstoppable"]

    def judge(self, pawn: Piece, appraisal: Appraisal, own: Camp, enemy: Camp) -> float:
        files, index = self._position.geometry.files, pawn.index
        file, rank = index % files + 1, index // files
        ahead = ranks_ahead(rank, own.side)
        beside = own.pawns[file - 1].bits | own.pawns[file + 1].bits
        total = 0.0
        if beside == 0:
            total += self._isolated
        elif beside >> rank & 1:
            total += self._abreast
        elif beside & ahead == beside:
            total += self._backward
        if own.attacks[index].bits & PAWN:
            total += self._supported
        if own.pawns[file].bits & ahead:
            return total + self._doubled
        foes = enemy.pawns[file - 1].bits | enemy.pawns[file].bits | enemy.pawns[file + 1].bits
        if foes & ahead == 0:
            total += appraisal.gain * self._race(index, appraisal.steps[index], own, enemy)
        return total

    def _race(self, index: int, steps: int, own: Camp, enemy: Camp) -> float:
        """For a pawn that no other can stop."""
        position = self._position
        total, stride = self._passed[steps], position.geometry.files
        front = index + stride if own.side == WHITE else index - stride
        if not 0 <= front < position.geometry.size:
            return total
        near = 0.0
        if position.board[front] is not None:
            near = self._blocked
        elif enemy.attacks[front].bits == 0:
            near = self._free
        escort, chaser = own.royal, enemy.royal
        if escort is not None and chaser is not None:
            distances = self._distances[front]
            behind = distances[chaser.index]
            near += self._escorted * min(distances[escort.index], 5) + self._chased * min(behind, 5)
            if enemy.officers == 0 and _outruns(position, index, steps, chaser):
                total += self._unstoppable
        return total + near * _URGENCY[steps]


def _outruns(position: Position, index: int, steps: int, chaser: Piece) -> bool:
    """The rule of the square."""
    files = position.geometry.files
    goal = index // files + (-steps if chaser.side == WHITE else steps)
    needed = max(abs(chaser.index % files - index % files), abs(chaser.index // files - goal))
    return steps < squares.FAR and needed > steps + (1 if position.side == chaser.side else 0)
