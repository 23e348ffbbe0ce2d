from houserules.ext import ClockContext, Line, Movement, Preset, only, register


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
