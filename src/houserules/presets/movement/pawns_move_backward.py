from houserules.ext import ClockContext, DescriptionContext, Line, Movement, Preset, only, register


@register
class PawnsMoveBackward(Preset):
    id = "pawns-move-backward"
    name = "Retreating pawns"
    description = "A pawn may also step back to an empty square, but never onto its own first rank."
    category = "movement"

    @only("pawn")
    def modify_movement(self, ctx: Movement) -> None:
        ctx.lines.append(Line(0, -1, captures=False, lowest_rank=1))

    @only("pawn")
    def resets_draw_clock(self, ctx: ClockContext) -> bool:
        # A pawn's move can now be taken back, so it is no longer progress.
        return ctx.move.is_capture

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        return "The pawn retreats." if ctx.needed_this_rule else None
