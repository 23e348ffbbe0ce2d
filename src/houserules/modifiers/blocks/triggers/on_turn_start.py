from houserules.ext import Trigger, register


@register
class OnTurnStart(Trigger):
    id = "on-turn-start"
    label = "At the start of its turn"
    help = "Fires when its side's turn starts, the game's first turn too."
    example = {"children": [{"kind": "add-to-attribute", "params": {"attr": "Hp", "delta": 0.5}}]}
    moment = "turn-start"

    def describe(self, who: str) -> str:
        return f"when {who} starts its turn"
