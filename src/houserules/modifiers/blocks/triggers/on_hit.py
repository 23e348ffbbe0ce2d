from houserules.ext import Candidate, Trigger, register
from houserules.modifiers.attributes import NEEDS_HIT_POINTS
from houserules.modifiers.kinds.damage_resistance import DamageResistance


@register
class OnHit(Trigger):
    id = "on-hit"
    label = "When it hits"
    label_in_a_rule = "When a piece hits"
    help = "Fires when the defender has survived its capture move."
    example = {
        "children": [
            {
                "kind": "block-move-type",
                "params": {"moveType": "quiet", "turns": 1},
                "target": "defender",
            }
        ]
    }
    moment = "hit"

    def describe(self, who: str) -> str:
        return f"when {who} hits a piece that survives"

    def wants_hit_points(self) -> bool:
        return True

    def why_idle(self, bearer: Candidate) -> str | None:
        game = bearer.game
        may_survive = game.weighs_blows or DamageResistance.attribute in game.filled
        return None if may_survive else NEEDS_HIT_POINTS
