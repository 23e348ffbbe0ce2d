from houserules.ext import DescriptionContext, Line, Movement, Preset, only, parse_betza, register


@register
class KnightsLeapTwice(Preset):
    id = "knights-leap-twice"
    name = "Knights leap twice"
    description = "A knight may make two leaps as one move, if the square between is empty."
    category = "movement"

    @only("knight")
    def modify_movement(self, ctx: Movement) -> None:
        leaps = [(line.right, line.forward) for line in parse_betza("N")]
        ctx.lines += [Line(*second, via=(first,)) for first in leaps for second in leaps]

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        return "The knight leaps twice." if ctx.needed_this_rule else None
