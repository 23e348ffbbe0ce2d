from houserules.ext import Bearer, Trigger, register


@register
class OnCheckReceived(Trigger):
    id = "on-check-received"
    label = "When it is checked"
    label_in_a_rule = "When a piece is checked"
    help = "Fires for a royal piece that comes under attack, and not again while that lasts."
    example = {"children": [{"kind": "add-movement", "params": {"betza": "N", "turns": 1}}]}
    moment = "check-received"

    def describe(self, who: str) -> str:
        return f"when {who} is put in check"

    def why_idle(self, bearer: Bearer) -> str | None:
        return None if bearer.may_be_royal else "only a royal piece is checked; give it to one"
