from houserules.ext import Bearer, Trigger, register
from houserules.modifiers.kinds.promotion_override import why_no_promotion


@register
class OnPromotion(Trigger):
    id = "on-promotion"
    label = "When it promotes"
    label_in_a_rule = "When a piece promotes"
    help = "Fires after a pawn has promoted, if the trigger applied to it as a pawn."
    example = {
        "children": [{"kind": "spawn-piece", "params": {"pieceType": "knight", "where": "origin"}}]
    }
    moment = "promotion"

    def describe(self, who: str) -> str:
        return f"when {who} promotes"

    def why_idle(self, bearer: Bearer) -> str | None:
        return why_no_promotion(bearer)
