"""Which moves to search less deeply, or not at all. Each saving rests on what the rules allow."""

from __future__ import annotations

from math import log
from typing import Final, final

from houserules.bot.search.endings import must_answer_check
from houserules.bot.search.history import EVEN
from houserules.bot.search.ordering import KILLING, LOSING, Picker
from houserules.bot.search.scores import MAX_PLY
from houserules.bot.search.tools import Tools
from houserules.engine.board.move import Move
from houserules.engine.rules.hooks import RESHAPES

UNJUDGED: Final = -(1 << 28)

_MOST: Final = 31
# In sixteenths of a half-move, by the depth and by how many moves have been tried.
_REDUCTIONS: Final = [
    [int(12 + 7.5 * log(max(depth, 1)) * log(tried + 1)) for tried in range(_MOST + 1)]
    for depth in range(_MOST + 1)
]
_SHALLOW: Final = 6
# Beyond the quiet moves that are searched, so many more are at least made, in case they uncover a
# check.
_ALSO_MADE: Final = 2
_ENOUGH_TO_WAIT: Final = 4
_PLENTY: Final = 7


@final
class Pruning:
    def __init__(self, tools: Tools) -> None:
        self._tools: Final = tools
        self._position: Final = tools.position
        self.is_orderly: Final = tools.is_orderly
        # The most that a half-move of quiet play is taken to change.
        self.margin: Final = 130 if tools.evaluator.is_sharp else 75
        # By ply, the judgement of the position at first sight, if it has had one.
        self.standings: Final = [UNJUDGED] * (MAX_PLY + 2)

    def is_improving(self, ply: int) -> bool:
        return ply < 2 or self.standings[ply] > self.standings[ply - 2]

    def may_pass(self) -> bool:
        """Whether the side to move is likely to have a move that is better than none."""
        army = self._position.armies[self._position.side]
        if len(army) >= _ENOUGH_TO_WAIT:
            for piece in army:
                if (
                    not piece.counted_royal
                    and not self._tools.evaluator.appraiser.of(piece).is_pawn
                ):
                    return True
        return False

    def fears_zugzwang(self) -> bool:
        """With few pieces a pass may still beat every move, so it only shortens the search."""
        return len(self._position.armies[self._position.side]) < _PLENTY

    def reduction(self, picker: Picker, move: Move, depth: int, tried: int, ply: int) -> int:
        """By how many half-moves a first look at the move is cut short."""
        if picker.batch < KILLING or depth < 2:
            return 0
        sixteenths = _REDUCTIONS[min(depth, _MOST)][min(tried, _MOST)]
        if picker.batch in (KILLING, LOSING) or picker.is_forcing(move):
            sixteenths -= 16
        elif not self._is_uneventful(move):
            sixteenths -= 10
        if picker.batch != LOSING:
            history = self._tools.history
            slot = history.slot(move)
            record = history.by_side[self._position.side][slot] + history.answers(ply)[slot]
            sixteenths -= (record - 2 * EVEN) // 128
        if not self.is_improving(ply):
            sixteenths += 6
        return max(0, min(sixteenths // (16 if self.is_orderly else 24), depth - 1))

    def rules_out(
        self, picker: Picker, move: Move, depth: int, tried: int, alpha: int, ply: int
    ) -> bool:
        """Whether to leave a move unsearched, where another is known not to lose."""
        if depth > _SHALLOW or picker.batch < KILLING:
            return False
        exchange, standing = self._tools.exchange, self.standings[ply]
        if move.is_loud or picker.is_forcing(move):
            is_dear = self.is_orderly and exchange.loses(move, 100 * depth)
            return is_dear and not self._scores(move)
        enough = (3 + depth * depth) // (1 if self.is_improving(ply) else 2) + 1
        if not self.is_orderly:
            return tried >= 4 * enough and self._is_uneventful(move)
        if tried >= enough + _ALSO_MADE and self._is_uneventful(move):
            return True
        needed = alpha - self.margin * depth - 30
        if tried < enough and standing > needed and not exchange.loses(move, 18 * depth * depth):
            return False
        return self._comes_to_nothing(move, max(needed, standing + self.margin))

    def _comes_to_nothing(self, move: Move, bar: int) -> bool:
        """Makes a quiet move, so that every rule has its say, and looks no further."""
        position, evaluator = self._position, self._tools.evaluator
        side, writes = position.side, position.writes
        self._tools.make(move)
        is_idle = position.verdict is None and position.side != side
        is_idle = is_idle and not must_answer_check(position)
        if is_idle and (position.writes > writes + 1 or evaluator.has_goals):
            is_idle = -evaluator.estimate() <= bar
        position.rollback()
        return is_idle

    def _scores(self, move: Move) -> bool:
        return self._tools.evaluator.stage.counts_checks and self._tools.checks.is_given_by(move)

    def _is_uneventful(self, move: Move) -> bool:
        """Whether no rule makes more of this quiet move than a piece on another square."""
        if move.is_action:
            return False
        piece = self._position.board[move.origin] if move.origin >= 0 else None
        if piece is None:
            return True
        if piece.counted_royal and self._tools.evaluator.has_goals:
            return False
        return piece.role.move_effect <= RESHAPES
