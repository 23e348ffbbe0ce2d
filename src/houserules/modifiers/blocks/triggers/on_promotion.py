from houserules.ext import Bearer, Trigger, register


@register
class OnPromotion(Trigger):
    id = "on-promotion"
    label = "When it promotes"
    help = "Fires after a pawn has promoted, for the modifiers that it had as a pawn."
    example = {
        "children": [{"kind": "spawn-piece", "params": {"pieceType": "knight", "where": "origin"}}]
    }
    moment = "promotion"

    def describe(self, who: str) -> str:
        return f"when {who} promotes"

    def why_idle(self, bearer: Bearer) -> str | None:
        return None if bearer.movement.type == "pawn" else "only a pawn promotes; give it to one"
