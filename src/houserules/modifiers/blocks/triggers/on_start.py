from houserules.ext import Trigger, Who, register


@register
class OnStart(Trigger):
    id = "on-start"
    label = "At the start"
    help = "Fires once for each side when the game starts, or when the rule joins it."
    example = {
        "children": [
            {"kind": "seed-attribute", "params": {"attr": "Gold", "of": "you", "value": 5}}
        ]
    }
    moment = "start"
    used_in = ("rule",)

    def describe(self, who: Who) -> str:
        return f"at the start of the game{who.for_each}"
