"""Alpha-beta search. A score changes sign only where the turn passes, which it need not."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.search import transpositions
from houserules.bot.search.endings import Endings, must_answer_check
from houserules.bot.search.history import NO_SLOT
from houserules.bot.search.ordering import LOSING
from houserules.bot.search.pruning import UNJUDGED, Pruning
from houserules.bot.search.quiescence import Quiescence
from houserules.bot.search.scores import INFINITE, MAX_PLY, PROVEN, WIN, score_of
from houserules.bot.search.tools import Tools
from houserules.bot.search.transpositions import AT_LEAST, AT_MOST, EXACTLY, NO_MOVE, Transpositions
from houserules.engine.board.move import NOWHERE, Move
from houserules.engine.moves import royalty
from houserules.engine.play import legality, outcome
from houserules.engine.state import turn_state
from houserules.engine.state_key import state_key

_NO_MOVES: Final[list[Move]] = []
# The first look at the best move so far is this near to its last score.
_WINDOW: Final = 25
# The ways to close a turn are many and much alike. More are tried only while all of them lose.
_CLOSINGS_TRIED: Final = 2
# Nothing is left out before this ply, so no win in one is missed, for either side.
_FIRST_PRUNED: Final = 2


@final
class Search:
    """One search of one position. `trail` has the states so far, its own too."""

    def __init__(self, tools: Tools, trail: list[int], megabytes: int) -> None:
        self._tools: Final = tools
        self._position: Final = tools.position
        self._side: Final = tools.position.side
        self._start: Final = tools.position.depth
        self._endings: Final = Endings(tools.position, trail)
        self._pruning: Final = Pruning(tools)
        self._quiescence: Final = Quiescence(tools)
        self._table: Final = Transpositions(megabytes)
        # By ply, the best play from the position that was last visited there.
        self._lines: Final = [_NO_MOVES] * (MAX_PLY + 2)
        self._max_extended = 0

    def unwind(self) -> None:
        """Returns to the root after an error."""
        self._position.unwind(self._start)

    def line_of(self, move: Move) -> list[Move]:
        """The move that was last examined, and the best play after it."""
        return [move, *self._lines[1]]

    def standing(self) -> int:
        """The score of the root, at first sight."""
        return self._tools.evaluator.evaluate()

    def glance(self, move: Move) -> int:
        """The score of a move at the root, by the position that it leaves and nothing more."""
        position = self._position
        self._tools.make(move)
        if position.verdict is not None:
            score = score_of(position.verdict, position.side, 1)
        elif must_answer_check(position) and not legality.legal_moves(position):
            score = score_of(outcome.without_moves(position), position.side, 1)
        else:
            score = self._tools.evaluator.evaluate()
        score = score if position.side == self._side else -score
        position.rollback()
        return score

    def examine(self, move: Move, depth: int, alpha: int, expected: int | None, place: int) -> int:
        """The score of the root's move at this place in their order. It is exact above `alpha`."""
        self._max_extended = 2 * depth
        if alpha > -PROVEN:
            cut = 0 if place < 3 or depth < 4 or move.is_loud else 1 if place < 12 else 2
            return self._try(move, depth, cut, alpha, INFINITE, 0, True)
        if expected is not None and depth >= 4:
            low, high, widening = expected - _WINDOW, expected + _WINDOW, _WINDOW
            while low > -PROVEN and high < PROVEN and widening < 1000:
                score = self._try(move, depth, 0, low, high, 0, False)
                if low < score < high:
                    return score
                widening *= 3
                low, high = (score - widening, high) if score <= low else (low, score + widening)
        return self._try(move, depth, 0, alpha, INFINITE, 0, False)

    def _try(
        self, move: Move, depth: int, cut: int, alpha: int, beta: int, ply: int, doubted: bool
    ) -> int:
        """A doubted move must first beat `alpha` in a cheaper search, `cut` half-moves shorter."""
        position, history = self._position, self._tools.history
        side, slot = position.side, history.slot(move)
        history.led_by[ply + 1] = slot
        self._tools.make(move)
        score = alpha + 1
        if doubted and cut > 0:
            score = self._for(side, depth - 1 - cut, alpha, alpha + 1, ply + 1)
        if doubted and score > alpha:
            score = self._for(side, depth - 1, alpha, alpha + 1, ply + 1)
        if not doubted or (alpha < score < beta):
            score = self._for(side, depth - 1, alpha, beta, ply + 1)
        if position.verdict is not None and score >= PROVEN and not move.is_loud:
            history.winners.add(slot * 2 + side)
        position.rollback()
        return score

    def _for(self, side: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        if self._position.side == side:
            return self._visit(depth, alpha, beta, ply)
        return -self._visit(depth, -beta, -alpha, ply)

    def _visit(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        position, endings = self._position, self._endings
        self._lines[ply] = _NO_MOVES
        if position.verdict is not None:
            return score_of(position.verdict, position.side, ply)
        # Only an open en passant makes the key depend on the moves.
        needs_moves = position.stepper is not None and depth > 0
        key = state_key(position, legality.legal_moves(position) if needs_moves else _NO_MOVES)
        is_repeat = key in endings.seen
        score = endings.score(key, is_repeat)
        if score != INFINITE:
            return score
        if alpha >= WIN - ply:
            return alpha  # A sooner win is known.
        entry = self._table.find(key)
        if entry and beta == alpha + 1 and transpositions.depth_in(entry) >= depth:
            if transpositions.settles(entry, alpha, beta, ply):
                return transpositions.score_in(entry, ply)
        if depth <= 0 or ply >= MAX_PLY:
            score = self._quiescence.settle(alpha, beta, ply, 0, NOWHERE, key)
            if entry == 0:
                self._table.store(key, 0, _bound(score, alpha, beta), score, ply, NO_MOVE)
            return score
        endings.enter(key)
        score = self._consider(key, entry, depth, alpha, beta, ply)
        endings.leave(key, is_repeat)
        return score

    def _consider(self, key: int, entry: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """A side that is far enough ahead need not try its moves."""
        position, pruning = self._position, self._pruning
        if must_answer_check(position) or turn_state.is_closing(position):
            pruning.standings[ply] = UNJUDGED
            return self._expand(key, entry, depth, alpha, beta, ply)
        reach = pruning.margin * depth
        standing = self._tools.evaluator.evaluate(alpha, beta, key)
        pruning.standings[ply] = standing
        if beta == alpha + 1 and abs(beta) < PROVEN and pruning.is_orderly:
            if entry and transpositions.settles(entry, standing, standing + 1, ply):
                standing = max(1 - PROVEN, min(transpositions.score_in(entry, ply), PROVEN - 1))
            lead = standing - beta
            needed = reach - (pruning.margin // 3 if pruning.is_improving(ply) else 0)
            if depth <= 6 and lead >= needed:
                return (standing + beta) // 2
            if depth >= 2 and lead >= 0 and self._survives_a_pass(depth, lead, beta, ply):
                if not pruning.fears_zugzwang():
                    return beta
                depth = max(2, depth - 2)
        if depth >= 4 and transpositions.move_in(entry) == NO_MOVE:
            depth -= 1  # With no move to start from, this visit serves to find one.
        return self._expand(key, entry, depth, alpha, beta, ply)

    def _survives_a_pass(self, depth: int, lead: int, beta: int, ply: int) -> bool:
        position, history = self._position, self._tools.history
        if history.led_by[ply] == NO_SLOT or not self._pruning.may_pass():
            return False
        side = position.side
        history.led_by[ply + 1] = NO_SLOT
        self._tools.make(None)
        left = depth - 3 - depth // 4 - min(lead // 150, 2)
        # Where a quiet move can win, the opponent is let try them.
        left = max(left, 1 if self._tools.evaluator.has_goals else 0)
        score = self._for(side, left, beta - 1, beta, ply + 1)
        position.rollback()
        return score >= beta

    def _expand(self, key: int, entry: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        position, pruning, tools = self._position, self._pruning, self._tools
        moves = tools.moves()
        if not moves:
            return score_of(outcome.without_moves(position), position.side, ply)
        is_closing, is_open = turn_state.is_closing(position), beta > alpha + 1
        is_calm = pruning.standings[ply] != UNJUDGED
        may_skip = is_calm and ply >= _FIRST_PRUNED
        picker = tools.picker(ply, moves, transpositions.move_in(entry))
        best, best_move, lowest, tried = -INFINITE, moves[0], alpha, 0
        failed: list[Move] = []
        while (move := picker.next(LOSING)) is not None:
            if best > -PROVEN:
                if is_closing and tried >= _CLOSINGS_TRIED:
                    break
                if may_skip and pruning.rules_out(picker, move, depth, tried, alpha, ply):
                    tried += 1
                    continue
            is_extended = is_closing or self._is_pressing(move, len(moves), ply)
            cut = pruning.reduction(picker, move, depth, tried, ply) if tried else 0
            cut = max(0, cut - (1 if is_open else 0) - (0 if is_calm else 1))
            deeper = depth + 1 if is_extended else depth
            score = self._try(move, deeper, cut, alpha, beta, ply, tried > 0)
            tried += 1
            if score > best:
                best, best_move = score, move
            if score > alpha:
                alpha = score
                if is_open:
                    self._lines[ply] = [move, *self._lines[ply + 1]]
            if not move.is_loud:
                if score >= beta:
                    tools.history.reward(move, failed, depth, ply)
                failed.append(move)
            if score >= beta:
                break
        code = transpositions.code_of(best_move) if best > lowest else transpositions.move_in(entry)
        self._table.store(key, depth, _bound(best, lowest, beta), best, ply, code)
        return best

    def _is_pressing(self, move: Move, choices: int, ply: int) -> bool:
        """An only move, and a check that gives nothing away, cost no depth."""
        if ply >= self._max_extended:
            return False
        if choices == 1:
            return True
        if not self._tools.checks.is_given_by(move) or self._tools.exchange.loses(move, 0):
            return False
        royals = royalty.royals(self._position, 1 - self._position.side)
        return self._tools.evaluator.appraiser.hits_to_kill(royals[0]) == 1


def _bound(score: int, alpha: int, beta: int) -> int:
    return AT_LEAST if score >= beta else AT_MOST if score <= alpha else EXACTLY
