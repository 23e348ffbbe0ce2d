from houserules.ext import Trigger, register


@register
class OnAttack(Trigger):
    id = "on-attack"
    label = "When a piece is about to capture"
    help = (
        "Fires before the blow. If its blocks move either piece, or put both on one side, nothing "
        "is captured, and the attacker takes the square if that is empty."
    )
    example = {
        "children": [
            {"kind": "push", "params": {"direction": "away", "squares": 1}, "target": "defender"}
        ]
    }
    moment = "attack"
    used_in = ("rule",)

    def describe(self, who: str) -> str:
        return f"when {who} is about to capture"
