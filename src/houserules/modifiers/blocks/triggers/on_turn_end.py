from houserules.ext import Trigger, register


@register
class OnTurnEnd(Trigger):
    id = "on-turn-end"
    label = "At the end of its turn"
    help = "Fires when its side's turn ends, before the opponent's starts."
    example = {"children": [{"kind": "add-to-attribute", "params": {"attr": "Age", "delta": 1}}]}
    moment = "turn-end"

    def describe(self, who: str) -> str:
        return f"when {who} ends its turn"
