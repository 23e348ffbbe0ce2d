"""Which moves to try first. They are sorted in batches, since an early one often settles it."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging.appraisal import Appraiser
from houserules.bot.search.checks import Checks
from houserules.bot.search.exchange import Exchange
from houserules.bot.search.history import EVEN, History
from houserules.bot.search.transpositions import NO_MOVE, has_code
from houserules.engine.board.move import NOWHERE, Move
from houserules.engine.moves import captures
from houserules.engine.state.position import Position

# The batches, in order. A killer is a quiet move that refuted another at the same ply.
REMEMBERED: Final = 1
WINNING: Final = 2
KILLING: Final = 3
QUIET: Final = 4
LOSING: Final = 5

_PROMOTION: Final = 600
_EVEN_TRADE: Final = 60
_CHECK: Final = 2 * EVEN
_FLIGHT: Final = EVEN


@final
class Picker:
    """Hands out the moves of the position at one ply. `batch` is that of the last one."""

    def __init__(
        self,
        position: Position,
        appraiser: Appraiser,
        exchange: Exchange,
        history: History,
        checks: Checks,
        ply: int,
    ) -> None:
        self._position: Final = position
        self._appraiser: Final = appraiser
        self._exchange: Final = exchange
        self._history: Final = history
        self._checks: Final = checks
        self._ply: Final = ply
        self._moves: list[Move] = []
        # Each is a move's promise, times the number of moves, plus its index. The best is last.
        self._ranks: Final[list[int]] = []
        self._losing: Final[list[int]] = []
        self._code = NO_MOVE
        self._first = self._killer = self._other_killer = -1
        self.batch = 0

    def start(self, moves: list[Move], remembered: int) -> None:
        self._moves, self._code = moves, remembered
        if self._ranks or self._losing:
            self._ranks.clear()
            self._losing.clear()
        self._first = self._killer = self._other_killer = -1
        self.batch = 0

    def next(self, last_batch: int) -> Move | None:
        ranks = self._ranks
        while ranks or self.batch < last_batch:
            if not ranks:
                self.batch += 1
                self._fill()
                continue
            rank = ranks.pop()
            move = self._moves[rank % len(self._moves)]
            if self.batch == WINNING and self._exchange.loses(move, _EVEN_TRADE):
                self._losing.append(rank)
            else:
                return move
        return None

    def is_forcing(self, move: Move) -> bool:
        winners = self._history.winners
        if winners and self._history.slot(move) * 2 + self._position.side in winners:
            return True
        return self._checks.is_given_by(move)

    def _fill(self) -> None:
        if self.batch == REMEMBERED:
            self._find_remembered()
        elif self.batch == WINNING:
            self._rank_loud()
        elif self.batch == KILLING:
            self._other_killer = self._find(self._history.killers[2 * self._ply + 1])
            self._killer = self._find(self._history.killers[2 * self._ply])
        elif self.batch == QUIET:
            self._rank_quiet()
        else:
            while self._losing:
                self._ranks.append(self._losing.pop())

    def _find_remembered(self) -> None:
        if self._code != NO_MOVE:
            for index, move in enumerate(self._moves):
                if has_code(move, self._code):
                    self._first = index
                    self._ranks.append(index)
                    return

    def _find(self, killer: Move | None) -> int:
        if killer is not None:
            for index, move in enumerate(self._moves):
                if move is killer and index != self._first:
                    self._ranks.append(index)
                    return index
        return -1

    def _rank_loud(self) -> None:
        """The most valuable victim, by the least valuable attacker."""
        position, ranks = self._position, self._ranks
        for index, move in enumerate(self._moves):
            if move.is_loud and index != self._first:
                gain = 0
                if move.promotion is not None:
                    made = self._appraiser.of_type(move.promotion, position.side)
                    gain = min(made.worth, _PROMOTION) + made.worth // 16
                victim, piece = captures.victim_of(position, move), position.board[move.origin]
                if victim is not None:
                    gain += self._exchange.worth(victim)
                taker = 0 if piece is None else min(self._appraiser.of(piece).worth, 2000)
                ranks.append((16 * gain + 2000 - taker) * len(self._moves) + index)
        if len(ranks) > 1:
            ranks.sort()

    def _rank_quiet(self) -> None:
        history, ranks = self._history, self._ranks
        own, answers = history.by_side[self._position.side], history.answers(self._ply)
        origin, is_flight = NOWHERE, False
        for index, move in enumerate(self._moves):
            if move.is_loud or index in (self._first, self._killer, self._other_killer):
                continue
            is_forcing = self.is_forcing(move)
            if move.origin != origin:
                origin = move.origin
                piece = self._position.board[origin] if origin >= 0 else None
                is_flight = piece is not None and self._exchange.is_at_risk(piece)
            slot = history.slot(move)
            promise = own[slot] + answers[slot] + self._step_up(move)
            if (is_forcing or is_flight) and not self._exchange.loses(move, _EVEN_TRADE):
                promise += _CHECK if is_forcing else _FLIGHT
            ranks.append(promise * len(self._moves) + index)
        ranks.sort()

    def _step_up(self, move: Move) -> int:
        """For going to a better square, which orders the moves that have no record yet."""
        piece = self._position.board[move.origin] if move.origin >= 0 else None
        if piece is None or move.target < 0:
            return EVEN - 100
        appraisal = self._appraiser.of(piece)
        squares = appraisal.royal_squares if piece.counted_royal else appraisal.squares
        return int(EVEN + 8 * (squares[move.target] - squares[move.origin]))
