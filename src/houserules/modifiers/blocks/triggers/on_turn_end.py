from houserules.ext import Who, register
from houserules.modifiers.blocks.triggers.turn_trigger import TurnTrigger


@register
class OnTurnEnd(TurnTrigger):
    id = "on-turn-end"
    label = "At the end of its turn"
    label_in_a_rule = "At the end of your turn"
    help = "Fires at the end of each of the side's turns, before the opponent's starts."
    example = {"children": [{"kind": "add-to-attribute", "params": {"attr": "Age", "delta": 1}}]}
    moment = "turn-end"

    def describe(self, who: Who) -> str:
        return self._told(who, "end")
