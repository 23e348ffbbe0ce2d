from houserules.ext import Movement, Preset, only, register


@register
class DoublePawnSprint(Preset):
    id = "double-pawn-sprint"
    name = "Sprinting pawns"
    description = "Pawns may double-step from any rank."
    category = "movement"

    @only("pawn")
    def modify_movement(self, ctx: Movement) -> None:
        ctx.double_step_ranks = ctx.ranks
