from houserules.ext import Bearer, Trigger, register
from houserules.modifiers.attributes import NEEDS_HIT_POINTS


@register
class OnDamaged(Trigger):
    id = "on-damaged"
    label = "When it is hurt"
    label_in_a_rule = "When a piece is hurt"
    help = "Fires when it has taken damage and survived."
    example = {"children": [{"kind": "deal-damage", "params": {"amount": 1}, "target": "attacker"}]}
    moment = "damaged"

    def describe(self, who: str) -> str:
        return f"when {who} survives damage"

    def wants_hit_points(self) -> bool:
        return True

    def why_idle(self, bearer: Bearer) -> str | None:
        return None if bearer.has_hit_points else NEEDS_HIT_POINTS
