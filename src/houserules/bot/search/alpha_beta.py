"""Alpha-beta search. A score changes sign only where the turn passes, which it need not."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.search import transpositions
from houserules.bot.search.budget import Budget
from houserules.bot.search.evaluation import Evaluator
from houserules.bot.search.ordering import MoveOrder, is_loud, place_in
from houserules.bot.search.quiescence import Quiescence, must_answer_check
from houserules.bot.search.scores import INFINITE, MAX_PLY, PROVEN, score_of
from houserules.bot.search.transpositions import AT_LEAST, AT_MOST, EXACTLY, Transpositions
from houserules.engine.board.move import NOWHERE, Move
from houserules.engine.play import legality, outcome, repetition, turn
from houserules.engine.state import turn_state
from houserules.engine.state.position import Position
from houserules.engine.state_key import state_key
from houserules.engine.values import Result
from houserules.game.play import material

_NO_MOVES: Final[list[Move]] = []
# The searching side would rather play on than draw a level game.
_CONTEMPT: Final = 15
# A win that needs a repetition or the clock is not forced yet.
_WIN_BY_COUNT: Final = 3000
_FUTILITY: Final = 130
_FEW_PIECES: Final = 4
_ENOUGH_TO_WAIT: Final = 7
# The ways to close a turn are many and much alike. More are tried only while all of them lose.
_CLOSINGS_TRIED: Final = 2


@final
class Search:
    """One search of one position. `trail` has the states so far, its own too."""

    def __init__(
        self, position: Position, trail: list[int], budget: Budget, megabytes: int
    ) -> None:
        evaluator = Evaluator(position)
        order = MoveOrder(position, evaluator.appraiser)
        self._position: Final = position
        self._side: Final = position.side
        self._seen: Final = {entry & repetition.KEY_MASK for entry in trail}
        # It is kept up only where perpetual check is an ending.
        self._trail: Final = trail
        self._minds_checks: Final = outcome.perpetual_count(position) is not None
        # The draw clock's count is read once, and one that ends nothing is never reached.
        self._clock_count: Final = outcome.clock_count(position)
        self._has_clock: Final = outcome.by_clock(position) is not None
        self._budget: Final = budget
        self._evaluator: Final = evaluator
        self._order: Final = order
        self._quiescence: Final = Quiescence(position, budget, evaluator, order)
        self._table: Final = Transpositions(megabytes)
        self._max_extended = 0
        self._start: Final = position.depth
        self._lines: Final = [_NO_MOVES] * (MAX_PLY + 2)

    def unwind(self) -> None:
        """Returns to the root after an error."""
        self._position.unwind(self._start)

    def line_of(self, move: Move) -> list[Move]:
        """The move that was last examined, and the best play after it."""
        return [move] + self._lines[1]

    def glance(self, move: Move) -> int:
        """The score of a move at the root, by the position that it leaves and nothing more."""
        position = self._position
        self._budget.spend(position)
        turn.play(position, move)
        if position.verdict is not None:
            score = score_of(position.verdict, position.side, 1)
        elif must_answer_check(position) and not legality.legal_moves(position):
            score = score_of(outcome.without_moves(position), position.side, 1)
        else:
            score = self._evaluator.evaluate()
        score = score if position.side == self._side else -score
        position.rollback()
        return score

    def examine(self, move: Move, depth: int, alpha: int, expected: int | None) -> int:
        """The score of a move at the root. It is exact if it is above `alpha`."""
        self._max_extended = 2 * depth
        return self._try(move, depth, 0, alpha, INFINITE, 0, alpha > -PROVEN)

    def _try(
        self, move: Move, depth: int, cut: int, alpha: int, beta: int, ply: int, doubted: bool
    ) -> int:
        """A doubted move must first beat `alpha` in a cheaper search, `cut` half-moves shorter."""
        position = self._position
        side = position.side
        self._budget.spend(position)
        if ply == 0:
            turn.play(position, move)
        else:
            turn.make(position, move)
        score = alpha + 1
        if doubted:
            if cut and (position.verdict is not None or must_answer_check(position)):
                cut = 0
            score = self._for(side, depth - 1 - cut, alpha, alpha + 1, ply + 1)
        if score > alpha and (not doubted or cut > 0 or score < beta):
            score = self._for(side, depth - 1, alpha, beta, ply + 1)
        position.rollback()
        return score

    def _for(self, side: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        if self._position.side == side:
            return self._visit(depth, alpha, beta, ply)
        return -self._visit(depth, -beta, -alpha, ply)

    def _visit(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        position = self._position
        self._lines[ply] = _NO_MOVES
        if position.verdict is not None:
            return score_of(position.verdict, position.side, ply)
        # Only an open en passant makes the key depend on the moves.
        needs_moves = position.stepper is not None and depth > 0
        key = state_key(position, legality.legal_moves(position) if needs_moves else _NO_MOVES)
        is_repeat = key in self._seen
        drawn = self._draw_score(key, is_repeat)
        if drawn != INFINITE:
            return drawn
        if depth <= 0 or ply >= MAX_PLY:
            return self._quiescence.settle(alpha, beta, ply, 0, NOWHERE)

        entry = self._table.find(key)
        if entry and beta == alpha + 1 and transpositions.depth_in(entry) >= depth:
            score, bound = transpositions.score_in(entry, ply), transpositions.bound_in(entry)
            if (
                bound == EXACTLY
                or (bound == AT_LEAST and score >= beta)
                or (bound == AT_MOST and score <= alpha)
            ):
                return score
        self._seen.add(key)
        if self._minds_checks:
            self._trail.append(repetition.marked(position, key))
        score = self._expand(key, entry, depth, alpha, beta, ply)
        if self._minds_checks:
            self._trail.pop()
        if not is_repeat:
            self._seen.discard(key)
        return score

    def _draw_score(self, key: int, is_repeat: bool) -> int:
        """INFINITE unless an ending that leaves moves to play, such as repetition, comes here."""
        position = self._position
        result = self._by_repeating(key) if is_repeat else None
        if result is None and self._has_clock and self._has_run_out():
            result = outcome.by_clock(position)
        if result is None:
            result = outcome.adjudicated(position)
            if result is None and len(position.armies[0]) + len(position.armies[1]) <= _FEW_PIECES:
                result = material.lack(position)
            if result is not None and must_answer_check(position):
                if not legality.legal_moves(position):
                    return INFINITE  # Mate comes first.
        if result is None:
            return INFINITE
        if result.winner is None:
            return -_CONTEMPT if position.side == self._side else _CONTEMPT
        return _WIN_BY_COUNT if score_of(result, position.side, 0) > 0 else -_WIN_BY_COUNT

    def _by_repeating(self, key: int) -> Result | None:
        position, result = self._position, None
        if self._minds_checks:
            self._trail.append(repetition.marked(position, key))
            result = outcome.by_perpetual_check(position, self._trail, 2)
            self._trail.pop()
        return result or outcome.by_repetition(position)

    def _has_run_out(self) -> bool:
        """Whether the draw clock has. A mate on its last half-move still counts."""
        position, count = self._position, self._clock_count
        if count is None:
            return position.clock > outcome.CLAIMED_CLOCK
        return position.clock >= count and len(legality.legal_moves(position)) > 0

    def _expand(self, key: int, entry: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        position = self._position
        in_check = must_answer_check(position)
        if not in_check and beta == alpha + 1 and abs(beta) < PROVEN and self._may_prejudge():
            lead = self._evaluator.evaluate() - beta
            if depth <= 2 and lead >= _FUTILITY * depth and not position.rules.game_result:
                return beta
            # A pass may beat every real move, so it only shortens the search.
            if depth >= 3 and lead >= 0 and self._survives_a_pass(depth - 3, beta, ply):
                depth -= 2

        moves = legality.legal_moves(position)
        if not moves:
            return score_of(outcome.without_moves(position), position.side, ply)
        is_closing = turn_state.is_closing(position)
        is_extended = (in_check or len(moves) == 1) and ply < self._max_extended
        deeper = depth + 1 if is_extended or is_closing else depth
        best, best_move, bound = -INFINITE, moves[0], AT_MOST
        rankings = self._order.rank(moves, transpositions.move_in(entry), ply)
        for tried, ranking in enumerate(rankings):
            if is_closing and tried >= _CLOSINGS_TRIED and best > -PROVEN:
                break
            move = moves[place_in(ranking)]
            cut = 0
            if tried >= 3 and depth >= 2 and not in_check and not is_loud(move):
                cut = 2 if tried >= 10 and depth >= 4 else 1
            score = self._try(move, deeper, cut, alpha, beta, ply, tried > 0)
            if score > best:
                best, best_move = score, move
            if score >= beta:
                bound = AT_LEAST
                if not is_loud(move):
                    self._order.reward(move, depth, ply)
                break
            if score > alpha:
                alpha, bound = score, EXACTLY
                self._lines[ply] = [move] + self._lines[ply + 1]
        self._table.store(key, depth, bound, best, ply, transpositions.code_of(best_move))
        return best

    def _may_prejudge(self) -> bool:
        """Whether having the move is likely to be worth about what it is in chess."""
        position = self._position
        if turn_state.is_closing(position):
            return False
        for side_rules in position.rules.sides:
            if side_rules.should_advance_turn or side_rules.filter_legal_moves:
                return False
        return len(position.armies[position.side]) >= _ENOUGH_TO_WAIT

    def _survives_a_pass(self, depth: int, beta: int, ply: int) -> bool:
        position = self._position
        side = position.side
        position.begin()
        position.side = 1 - side
        position.stepper = None
        score = self._for(side, depth, beta - 1, beta, ply + 1)
        position.rollback()
        return score >= beta
