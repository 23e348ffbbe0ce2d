"""Playing out the captures and checks at the end of a line, so that only calm is judged."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging.evaluation import NO_KEY
from houserules.bot.search.endings import must_answer_check
from houserules.bot.search.exchange import trades_plainly
from houserules.bot.search.ordering import LOSING, QUIET, WINNING
from houserules.bot.search.scores import INFINITE, MAX_PLY, PROVEN, score_of
from houserules.bot.search.tools import Tools
from houserules.bot.search.transpositions import NO_MOVE
from houserules.engine.board.move import NOWHERE, Move
from houserules.engine.moves import captures
from houserules.engine.play import legality, loud_moves, outcome
from houserules.engine.state import turn_state

# For so many half-moves any capture is tried. After that, only those that answer the last one.
_OPEN_PLIES: Final = 4
_OPEN_PLIES_IF_STRANGE: Final = 2
_MAX_PLIES: Final = 10
# What a capture may bring beyond its victim.
_MARGIN: Final = 140
# A side with so few pieces is asked whether it can move at all.
_MAY_BE_STUCK: Final = 3
_MOST_CHECKS: Final = 3


@final
class Quiescence:
    def __init__(self, tools: Tools) -> None:
        self._tools: Final = tools
        self._position: Final = tools.position
        self._evaluator: Final = tools.evaluator
        self._is_orderly: Final = tools.is_orderly
        # Where checks are deadlier than in chess, a few quiet ones are tried first thing.
        self._tries_checks: Final = tools.is_orderly and tools.evaluator.is_sharp

    def settle(
        self, alpha: int, beta: int, ply: int, extra: int, square: int, key: int = NO_KEY
    ) -> int:
        """`extra` counts the half-moves past the search proper, the last of them onto `square`."""
        position = self._position
        side = position.side
        if position.verdict is not None:
            return score_of(position.verdict, side, ply)
        if extra >= _MAX_PLIES or ply >= MAX_PLY:
            return self._evaluator.evaluate(alpha, beta)
        if turn_state.is_closing(position):
            return self._close_turn(alpha, beta, ply, extra, square)

        # A side may rest on the position as it is, unless it is in check or has to capture.
        moves: list[Move] | None = None
        is_forced = extra <= _OPEN_PLIES + 1 and must_answer_check(position)
        is_short = len(position.armies[side]) <= _MAY_BE_STUCK
        if is_forced or is_short or self._evaluator.has_burden[side]:
            moves = self._tools.moves()
            if not moves:
                return score_of(outcome.without_moves(position), side, ply)
            if is_forced or _are_captures(moves):
                return self._answer(moves, alpha, beta, ply, extra)
        standing = self._evaluator.evaluate(alpha, beta, key)
        if standing >= beta:
            return standing
        if moves is None and not (extra == 0 and self._tries_checks):
            candidates = self._tools.loud_candidates()
            if candidates is not None:
                tries = self._worth_trying(candidates, alpha - standing, extra, square)
                return self._improve(tries, standing, alpha, beta, ply, extra, True)
        moves = moves or self._tools.moves()
        if not moves:
            return score_of(outcome.without_moves(position), side, ply)
        tries = self._worth_trying(moves, alpha - standing, extra, square)
        return self._improve(tries, standing, alpha, beta, ply, extra, False)

    def _answer(self, moves: list[Move], alpha: int, beta: int, ply: int, extra: int) -> int:
        """Two quiet answers are enough, unless they lose."""
        picker, best, quiet = self._tools.picker(ply, moves, NO_MOVE), -INFINITE, 0
        while best < beta and (move := picker.next(LOSING)) is not None:
            if not move.is_loud and best > -PROVEN:
                if quiet >= 2 or self._tools.exchange.loses(move, 0):
                    continue
            quiet += 0 if move.is_loud else 1
            best = max(best, self._try(move, max(alpha, best), beta, ply, extra + 1, move.target))
        return best

    def _worth_trying(self, moves: list[Move], needed: int, extra: int, square: int) -> list[Move]:
        """On the first half-move, that includes any capture that checks."""
        checks, kept = self._tools.checks, []
        for move in moves:
            if move.is_loud:
                is_idle = self._is_idle(move, needed, extra, square)
                if not is_idle or (extra == 0 and checks.is_given_by(move)):
                    kept.append(move)
            elif extra == 0 and self._tries_checks and checks.is_given_by(move):
                kept.append(move)
        return kept

    def _improve(
        self, moves: list[Move], best: int, alpha: int, beta: int, ply: int, extra: int, doubt: bool
    ) -> int:
        """With `doubt`, the moves have yet to pass the self-check rule."""
        if not moves:
            return best
        picker = self._tools.picker(ply, moves, NO_MOVE)
        checks = _MOST_CHECKS if extra == 0 and self._tries_checks else 0
        last = (QUIET if checks else WINNING) if self._is_orderly else LOSING
        while best < beta and (move := picker.next(last)) is not None:
            if not move.is_loud:
                if checks == 0 or self._tools.exchange.loses(move, 0):
                    continue
                checks -= 1
            elif doubt and not loud_moves.is_legal(self._position, move):
                continue
            best = max(best, self._try(move, max(alpha, best), beta, ply, extra + 1, move.target))
        return best

    def _close_turn(self, alpha: int, beta: int, ply: int, extra: int, square: int) -> int:
        """The opponent's captures come after a closing step. The first that does not lose does."""
        best = -INFINITE
        for move in legality.legal_moves(self._position):
            best = max(best, self._try(move, alpha, beta, ply, extra, square))
            if best > -PROVEN:
                break
        return best

    def _try(self, move: Move, alpha: int, beta: int, ply: int, extra: int, square: int) -> int:
        position = self._position
        side = position.side
        self._tools.make(move)
        if position.side != side:
            score = -self.settle(-beta, -alpha, ply + 1, extra, square)
        else:
            is_closing = turn_state.is_closing(position)
            score = self.settle(alpha, beta, ply + 1, extra, square if is_closing else NOWHERE)
        position.rollback()
        return score

    def _is_idle(self, move: Move, needed: int, extra: int, square: int) -> bool:
        """Whether a capture or promotion is not worth trying.

        What it can gain is prejudged only where it is as in chess.
        """
        position = self._position
        victim, piece = captures.victim_of(position, move), position.board[move.origin]
        if piece is None or (victim is not None and victim.counted_royal):
            return False
        is_plain = self._is_orderly and trades_plainly(piece) and not piece.role.on_after_move
        is_plain = is_plain and (victim is None or victim.role.dies_plainly)
        if extra >= (_OPEN_PLIES if is_plain else _OPEN_PLIES_IF_STRANGE) and move.target != square:
            return True
        if not is_plain or self._evaluator.has_goals:
            return False
        appraiser, gain = self._evaluator.appraiser, 0
        if victim is not None:
            gain = appraiser.of(victim).worth * (2 if self._evaluator.stage.has_drops else 1)
        if move.promotion is not None:
            gain += appraiser.of_type(move.promotion, piece.side).worth - appraiser.of(piece).worth
        return gain + _MARGIN <= needed


def _are_captures(moves: list[Move]) -> bool:
    for move in moves:
        if not move.is_capture:
            return False
    return True
