from houserules.ext import DescriptionContext, Movement, Preset, only, parse_betza, register


@register
class PawnDiagonalNoCapture(Preset):
    id = "pawn-diagonal-no-capture"
    name = "Sidestepping pawns"
    description = "A pawn may also step diagonally forward to an empty square."
    category = "movement"

    @only("pawn")
    def modify_movement(self, ctx: Movement) -> None:
        ctx.lines += parse_betza("mfF")

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        return "The pawn sidesteps." if ctx.needed_this_rule else None
