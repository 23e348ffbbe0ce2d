from houserules.ext import DescriptionContext, Movement, Preset, only, register


@register
class DoublePawnSprint(Preset):
    id = "double-pawn-sprint"
    name = "Sprinting pawns"
    description = "Pawns may double-step from any rank."
    category = "movement"

    @only("pawn")
    def modify_movement(self, ctx: Movement) -> None:
        ctx.double_step_ranks = ctx.ranks

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        return "The pawn sprints." if ctx.needed_this_rule else None
