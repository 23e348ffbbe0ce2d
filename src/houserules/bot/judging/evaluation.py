"""Judging a position without looking ahead."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Final, final

from houserules.bot.judging import squares
from houserules.bot.judging.appraisal import Appraiser, PriceList
from houserules.bot.judging.interplay import Interplay
from houserules.bot.judging.stage import HARMLESS, force_of, has_burden, stage_of
from houserules.bot.judging.tally import Tally
from houserules.bot.judging.weights import Stage, shipped_table
from houserules.bot.search.scores import INFINITE, LIKELY
from houserules.engine.board.geometry import BLACK, WHITE
from houserules.engine.contexts.questions import SideContext
from houserules.engine.moves import royalty
from houserules.engine.play import outcome
from houserules.engine.rules.rules import Rules
from houserules.engine.state.position import Position
from houserules.engine.tables.table import SHELF

NO_KEY: Final = -1

_MOST_KNOWN: Final = 50_000
_WINNING_LEAD: Final = 250
# For hunting down a royal piece: each step that a hunter is away, and each half step to the edge.
_PER_STEP_AWAY: Final = 8
_PER_STEP_OUT: Final = 6
# How much one move is taken to change in how the pieces work together. Most change less.
_USUAL_SWING: Final = 45
_SHARP_SWING: Final = 300
# Amid the captures that end a line, material decides all but the closest cases.
_ROUGH_SWING: Final = 15


@cache
def _shipped_weights(force: int, has_drops: bool, counts_checks: bool) -> dict[str, float]:
    return Stage(force, has_drops, counts_checks).blend(shipped_table())


@lru_cache(maxsize=48)
def _shipped_prices(rules: Rules, force: int, has_drops: bool, counts_checks: bool) -> PriceList:
    """Each set of rules has its own, so that the appraisals of old games are let go."""
    return PriceList(_shipped_weights(force, has_drops, counts_checks))


@final
class Evaluator:
    """For one search. The stage of the game is read once, at its root.

    One that `is_hasty` counts the pieces and their squares, and not what they do to each other.
    """

    def __init__(
        self, position: Position, is_hasty: bool = False, prices: PriceList | None = None
    ) -> None:
        stage = stage_of(position)
        if prices is None:
            prices = _shipped_prices(
                position.rules, stage.force, stage.has_drops, stage.counts_checks
            )
        self._position: Final = position
        self.stage: Final = stage
        self.is_sharp: Final = stage.has_drops or stage.counts_checks
        self.appraiser: Final = Appraiser(position, prices)
        self.has_burden: Final = [has_burden(position, side) for side in (WHITE, BLACK)]
        self._is_plain: Final = is_hasty or True in self.has_burden
        self._interplay: Final = Interplay(position, self.appraiser, prices.weights)
        self._tempo: Final = prices.weights["tempo"]
        spare = prices.weights["in-hand.spare"]
        self.tally: Final = Tally(position, self.appraiser, self.has_burden, spare)
        self._swing: Final = _SHARP_SWING if self.is_sharp else _USUAL_SWING
        self._rough_swing: Final = _SHARP_SWING if self.is_sharp else _ROUGH_SWING
        self._hooks: Final = position.rules.hooks("evaluate")
        # Whether the game can be won otherwise than by mate or by check.
        self.has_goals: Final = len(position.rules.game_result) > 0 or (
            len(self._hooks) > 0 and not stage.counts_checks
        )
        self._contexts: Final = [SideContext(position, side) for side in (WHITE, BLACK)]
        self._clock_count: Final = outcome.clock_count(position) or outcome.CLAIMED_CLOCK
        self._distances: Final[list[list[int]]] = squares.distances(position.geometry)
        self.hunter: Final = self._find_hunter()
        # By the position's depth, the interplay of the last one that was judged there.
        self._interplays: Final = [0.0] * 256
        self._known: Final[dict[int, float]] = {}

    def _find_hunter(self) -> int:
        """The side that leads and has nothing left to fear, or -1."""
        lead = self.tally.lead()
        side = WHITE if lead > 0 else BLACK
        is_harmless = force_of(self._position, 1 - side) <= HARMLESS
        is_hunt = is_harmless and abs(lead) >= _WINNING_LEAD and not self.has_burden[side]
        return side if is_hunt else -1

    def evaluate(self, low: int = -INFINITE, high: int = INFINITE, key: int = NO_KEY) -> int:
        """For the side to move. A score that is far outside `low` to `high` is only estimated.

        With the state's `key`, the slow part is remembered. Without, it is left out more readily.
        """
        position, white = self._position, self._at_a_glance()
        if self._is_plain:
            return self._for_mover(white)
        known = None if key == NO_KEY else self._known.get(key)
        interplay = self._interplays[position.depth - 1 & 255] if known is None else known
        score = self._for_mover(white + interplay)
        swing = self._rough_swing if key == NO_KEY else self._swing
        if known is None and low - swing < score < high + swing:
            interplay = self._interplay.judge()
            score = self._for_mover(white + interplay)
            if key != NO_KEY:
                if len(self._known) >= _MOST_KNOWN:
                    self._known.clear()
                self._known[key] = interplay
        self._interplays[position.depth & 255] = interplay
        return score

    def estimate(self) -> int:
        """As if the last move had changed nothing in how the pieces work together."""
        return self.evaluate(INFINITE, INFINITE)

    def _at_a_glance(self) -> float:
        """For White."""
        white = self.tally.lead()
        for hook in self._hooks:
            white += hook.number(self._contexts[WHITE]) - hook.number(self._contexts[BLACK])
        if self.hunter >= 0:
            white += self._hunt(self.hunter) * (1.0 if self.hunter == WHITE else -1.0)
        return white

    def _for_mover(self, white: float) -> int:
        position = self._position
        score = (white if position.side == WHITE else -white) + self._tempo
        if self._cannot_win(WHITE if white > 0 else BLACK):
            score /= 8
        # A lead fades as the draw by the clock comes near, so the leader makes progress.
        fading = min(position.clock * 100 // self._clock_count, 100)
        return max(-LIKELY, min(int(score * float(256 - fading) / 256), LIKELY))

    def _cannot_win(self, side: int) -> bool:
        """Whether it must mate a side that is not bare, with no pawn and little to spare."""
        position = self._position
        rules = position.rules
        if len(position.armies[side]) > 3 or self._hooks or rules.hands is not None:
            return False
        if self._is_plain or rules.adjust_result or not royalty.royals(position, 1 - side):
            return False
        if len(position.armies[1 - side]) == 1:
            return False
        spare = 0
        for piece in position.armies[side]:
            appraisal = self.appraiser.of(piece)
            if appraisal.is_pawn or piece.role.promotes or not piece.role.dies_plainly:
                return False
            spare += 0 if piece.counted_royal else appraisal.worth
        for piece in position.armies[1 - side]:
            appraisal = self.appraiser.of(piece)
            spare -= 0 if piece.counted_royal or appraisal.is_pawn else appraisal.worth
        return spare < 400

    def _hunt(self, side: int) -> float:
        """The hunter closes in, and drives its prey to the edge."""
        position = self._position
        prey = royalty.royals(position, 1 - side) or position.armies[1 - side]
        if not prey:
            return 0.0
        distances = self._distances[prey[0].index]
        total = _PER_STEP_OUT * squares.outwards(prey[0].index, position.geometry)
        for piece in position.armies[side]:
            if not self.appraiser.of(piece).is_pawn:
                total += _PER_STEP_AWAY * (position.geometry.full_reach - distances[piece.index])
        return float(total)


SHELF.also_empties(_shipped_prices.cache_clear)
