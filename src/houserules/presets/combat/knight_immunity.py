from houserules.ext import CaptureContext, Preset, only, register


@register
class KnightImmunity(Preset):
    id = "knight-immunity"
    name = "Knight immunity"
    description = "Bishops cannot capture knights."
    category = "combat"

    @only("knight")
    def may_capture(self, ctx: CaptureContext) -> bool:
        return ctx.attacker.type != "bishop"
