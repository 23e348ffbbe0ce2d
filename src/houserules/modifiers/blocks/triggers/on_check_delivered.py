from houserules.ext import Trigger, register


@register
class OnCheckDelivered(Trigger):
    id = "on-check-delivered"
    label = "When it gives check"
    label_in_a_rule = "When a piece gives check"
    help = "Fires when it newly attacks a royal piece, also because its line was opened."
    example = {"children": [{"kind": "add-to-attribute", "params": {"attr": "Checks", "delta": 1}}]}
    moment = "check-delivered"

    def describe(self, who: str) -> str:
        return f"when {who} gives check"
