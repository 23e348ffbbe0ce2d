from houserules.ext import Trigger, register


@register
class OnCaptured(Trigger):
    id = "on-captured"
    label = "When it dies"
    label_in_a_rule = "When a piece dies"
    help = "Fires when anything kills it, before it leaves the board. Nothing can save it by then."
    example = {
        "children": [
            {
                "kind": "deal-damage",
                "params": {"amount": 1},
                "target": {"relation": "enemy", "radius": 1},
            }
        ]
    }
    moment = "captured"

    def describe(self, who: str) -> str:
        return f"when {who} is killed"
