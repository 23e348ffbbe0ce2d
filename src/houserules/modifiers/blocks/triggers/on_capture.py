from houserules.ext import Trigger, register


@register
class OnCapture(Trigger):
    id = "on-capture"
    label = "When it captures"
    label_in_a_rule = "When a piece captures"
    help = "Fires when its capture move has killed the defender."
    example = {"children": [{"kind": "add-to-attribute", "params": {"attr": "Kills", "delta": 1}}]}
    moment = "capture"

    def describe(self, who: str) -> str:
        return f"when {who} captures"
