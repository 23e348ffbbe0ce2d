from collections.abc import Sequence
from typing import Annotated

from houserules.ext import Bearer, ModifierKind, PromotionContext, register
from houserules.ext.block_fields import PieceTypeChoice
from houserules.modifiers import words

DISABLED = "disabled"

Promotion = Annotated[str, PieceTypeChoice(but=("king", "pawn"), also={DISABLED: "No promotion"})]


@register
class PromotionOverride(ModifierKind[str]):
    id = "promotion-override"
    attribute = "PromotionOverride"
    label = "Promotion"
    help = "Gives a pawn one promotion, or none. An entry for one pawn beats an entry for all."
    value_type = Promotion
    example = "knight"

    @classmethod
    def stack(cls, values: Sequence[str]) -> str:
        return values[-1]

    def describe(self) -> str:
        return words.capitalised(spoken(self.value))

    def promotion_choices(self, ctx: PromotionContext) -> list[str]:
        return [] if self.value == DISABLED else [self.value]

    def why_idle(self, bearer: Bearer) -> str | None:
        return None if bearer.movement.type == "pawn" else "only a pawn promotes; give it to one"


def spoken(promotion: str) -> str:
    if promotion == DISABLED:
        return "does not promote"
    return f"promotes only to {words.a_piece(promotion)}"
