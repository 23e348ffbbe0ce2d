from houserules.ext import Bearer, StandingBlock, register
from houserules.modifiers.kinds.promotion_override import Promotion, PromotionOverride, spoken


@register
class OverridePromotion(StandingBlock):
    id = "override-promotion"
    label = "Fix promotion"
    help = "Gives a pawn one promotion, or none."
    example = {"params": {"to": "knight"}}

    to: Promotion

    def contribution(self) -> tuple[str, object]:
        return PromotionOverride.id, self.to

    def describe(self, who: str) -> str:
        return f"{who} {spoken(self.to)}"

    def why_idle(self, bearer: Bearer) -> str | None:
        return PromotionOverride(self.to).why_idle(bearer)
