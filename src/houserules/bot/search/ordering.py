"""Which moves to try first."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.search.appraisal import Appraiser
from houserules.bot.search.scores import MAX_PLY
from houserules.bot.search.transpositions import NO_MOVE, code_of
from houserules.engine.board.move import Move
from houserules.engine.moves import attacks, captures
from houserules.engine.state.position import Position

_REMEMBERED: Final = 1 << 30
_LOUD: Final = 1 << 28
_KILLER: Final = 1 << 26
_ROYAL: Final = 2000
_PROMOTION: Final = 600
_INDEX_BITS: Final = 16


def is_loud(move: Move) -> bool:
    return move.is_capture or move.promotion is not None


def place_in(ranking: int) -> int:
    """The index of the move that a ranking stands for."""
    return ranking & (1 << _INDEX_BITS) - 1


@final
class MoveOrder:
    """The best move of an earlier visit, captures, refutations from nearby, and then the rest."""

    def __init__(self, position: Position, appraiser: Appraiser) -> None:
        self._position: Final = position
        self._appraiser: Final = appraiser
        self._killers: Final = [NO_MOVE] * (MAX_PLY + 1)
        size = position.geometry.size
        self._history: Final = [0] * (2 * (size + 1) * size)

    def rank(self, moves: list[Move], remembered: int, ply: int) -> list[int]:
        """The moves' rankings, best first. Read each with `place_in`."""
        killer = self._killers[ply]
        rankings: list[int] = []
        for index, move in enumerate(moves):
            code = code_of(move)
            if code == remembered:
                promise = _REMEMBERED
            elif is_loud(move):
                promise = self._gain(move) + (0 if self.loses_material(move) else _LOUD)
            elif code == killer:
                promise = _KILLER
            else:
                promise = self._history[self._slot(move)]
            rankings.append(-promise << _INDEX_BITS | index)
        rankings.sort()
        return rankings

    def rank_loud(self, moves: list[Move]) -> list[int]:
        """As `rank`, for the captures and promotions alone."""
        rankings: list[int] = []
        for index, move in enumerate(moves):
            if is_loud(move):
                rankings.append(-self._gain(move) << _INDEX_BITS | index)
        rankings.sort()
        return rankings

    def reward(self, move: Move, depth: int, ply: int) -> None:
        """Notes that a quiet move refuted the one before."""
        self._killers[ply] = code_of(move)
        self._history[self._slot(move)] += depth * depth

    def loses_material(self, move: Move) -> bool:
        """Whether it is a capture as in chess, of a lesser piece that is defended."""
        position = self._position
        victim = captures.victim_of(position, move)
        if victim is None or victim.counted_royal or not victim.role.dies_plainly:
            return False
        piece = position.board[move.origin]
        if piece is None or piece.role.on_after_capture or not piece.role.dies_plainly:
            return False
        if piece.role.captures_in_place:
            return False
        if self._appraiser.of(piece).worth <= self._appraiser.of(victim).worth + 60:
            return False
        return attacks.is_covered(position, move.target, 1 - piece.side, piece)

    def _gain(self, move: Move) -> int:
        """The most valuable victim, by the least valuable attacker."""
        position = self._position
        gain = 0 if move.promotion is None else _PROMOTION * 16
        victim = captures.victim_of(position, move)
        if victim is not None:
            piece = position.board[move.origin]
            gain += 16 * (_ROYAL if victim.counted_royal else self._appraiser.of(victim).worth)
            gain -= 0 if piece is None else self._appraiser.of(piece).worth
        return gain

    def _slot(self, move: Move) -> int:
        size = self._position.geometry.size
        return (self._position.side * (size + 1) + move.origin + 1) * size + max(0, move.target)
