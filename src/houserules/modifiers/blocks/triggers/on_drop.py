from houserules.ext import Trigger, register


@register
class OnDrop(Trigger):
    id = "on-drop"
    label = "When a piece is dropped"
    help = "Fires when a piece has been put on the board from a side's hand."
    example = {"children": [{"kind": "block-move-type", "params": {"moveType": "any", "turns": 1}}]}
    moment = "drop"
    used_in = ("rule",)

    def describe(self, who: str) -> str:
        return f"when {who} is dropped"
