"""What the two parts of a search share: the full one, and that of the captures at its end."""

from __future__ import annotations

from typing import Final, final

from houserules.bot.judging.evaluation import Evaluator
from houserules.bot.search.budget import Budget
from houserules.bot.search.checks import Checks
from houserules.bot.search.exchange import Exchange
from houserules.bot.search.history import History
from houserules.bot.search.ordering import Picker
from houserules.bot.search.oversight import Eyesight
from houserules.engine.board.move import Move
from houserules.engine.play import legality, loud_moves
from houserules.engine.state.position import Position

# A search that is so careless also judges by the pieces and their squares alone.
_HASTY_FROM: Final = 10


@final
class Tools:
    def __init__(self, position: Position, budget: Budget, eyes: Eyesight) -> None:
        evaluator = Evaluator(position, is_hasty=eyes.carelessness >= _HASTY_FROM)
        self.position: Final = position
        self._budget: Final = budget
        self.evaluator: Final = evaluator
        self._eyes: Final = eyes
        sides = position.rules.sides
        keeps_turns = any(side_rules.should_advance_turn for side_rules in sides)
        # A trade cannot be counted out where a side wants to lose pieces, or moves twice running.
        is_moot = True in evaluator.has_burden or keeps_turns
        # Whether having the move is worth about what it is in chess: one, and never a duty.
        self.is_orderly: Final = not is_moot and not any(each.filter_legal_moves for each in sides)
        self.exchange: Final = Exchange(position, evaluator.appraiser, is_moot)
        self.history: Final = History(position, evaluator.appraiser)
        self.checks: Final = Checks(position)
        self._pickers: Final[list[Picker]] = []

    def moves(self) -> list[Move]:
        return self._eyes.noticed(self.position, legality.legal_moves(self.position))

    def make(self, move: Move | None) -> None:
        """One node. None passes. `position.rollback()` takes it back."""
        self._budget.spend(self.position)
        self.evaluator.tally.make(move)
        self.checks.moved()

    def loud_candidates(self) -> list[Move] | None:
        """None for careless eyes, since what they notice depends on all the moves."""
        return None if self._eyes.carelessness else loud_moves.candidates(self.position)

    def picker(self, ply: int, moves: list[Move], remembered: int) -> Picker:
        pickers, appraiser = self._pickers, self.evaluator.appraiser
        while len(pickers) <= ply:
            position, place = self.position, len(pickers)
            pickers.append(
                Picker(position, appraiser, self.exchange, self.history, self.checks, place)
            )
        pickers[ply].start(moves, remembered)
        return pickers[ply]
