from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from houserules.ext import Bearer, ModifierKind, Movement, Whole, register
from houserules.modifiers import words
from houserules.modifiers.attributes import MAX_VALUE

_MOST = 7


@register
class RangeBonus(ModifierKind[float]):
    id = "range-bonus"
    attribute = "RangeBonus"
    label = "Range"
    help = "A longer or shorter reach for a sliding piece. Bonuses add up, to at most 7 either way."
    value_type = Annotated[Whole, Field(ge=-_MOST, le=_MOST)]
    example = -4
    earned_range = (-MAX_VALUE, MAX_VALUE)

    @classmethod
    def stack(cls, values: Sequence[float]) -> float:
        return max(-_MOST, min(int(sum(values)), _MOST))

    def describe(self) -> str:
        return f"Range {words.signed(self.value)}"

    def modify_movement(self, ctx: Movement) -> None:
        ctx.sliding_bonus += int(self.value)

    def why_idle(self, bearer: Bearer) -> str | None:
        movement = bearer.movement
        if not any(line.slides for line in movement.lines):
            return (
                "the piece does not slide; the block modify-movement-range extends leaps and steps"
            )
        reach = min(movement.sliding_reach, movement.full_reach) + movement.reach_bonus
        if self.value > 0 and reach + movement.sliding_bonus - self.value >= movement.full_reach:
            return "the piece already reaches across the board; switch on the preset short-sliders"
        return None
