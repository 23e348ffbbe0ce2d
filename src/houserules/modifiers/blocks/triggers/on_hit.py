from houserules.ext import Trigger, register


@register
class OnHit(Trigger):
    id = "on-hit"
    label = "When it hits"
    help = "Fires when the defender has survived its capture move."
    example = {
        "children": [
            {
                "kind": "block-move-type",
                "params": {"moveType": "quiet", "turns": 1},
                "target": "defender",
            }
        ]
    }
    moment = "hit"

    def describe(self, who: str) -> str:
        return f"when {who} hits a piece that survives"
