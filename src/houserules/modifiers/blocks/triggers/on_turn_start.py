from houserules.ext import Who, register
from houserules.modifiers.blocks.triggers.turn_trigger import TurnTrigger


@register
class OnTurnStart(TurnTrigger):
    id = "on-turn-start"
    label = "At the start of its turn"
    label_in_a_rule = "At the start of your turn"
    help = "Fires at the start of each of the side's turns, the game's first turn too."
    example = {"children": [{"kind": "add-to-attribute", "params": {"attr": "Hp", "delta": 0.5}}]}
    moment = "turn-start"

    def describe(self, who: Who) -> str:
        return self._told(who, "start")
