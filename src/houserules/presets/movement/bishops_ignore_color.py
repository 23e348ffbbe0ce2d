from houserules.ext import DescriptionContext, Movement, Preset, only, parse_betza, register


@register
class BishopsIgnoreColor(Preset):
    id = "bishops-ignore-color"
    name = "Colour-changing bishops"
    description = "A bishop may also move or capture one square along a rank or file."
    category = "movement"

    @only("bishop")
    def modify_movement(self, ctx: Movement) -> None:
        ctx.lines += parse_betza("W")

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        return "The bishop changes colour." if ctx.needed_this_rule else None
