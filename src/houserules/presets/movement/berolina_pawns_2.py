from houserules.ext import DescriptionContext, Movement, Preset, only, parse_betza, register


@register
class BerolinaPawns2(Preset):
    id = "berolina-pawns-2"
    name = "Berolina plus"
    description = "Pawns move diagonally forward, and capture straight ahead or sideways."
    category = "movement"
    incompatible_with = ("pawn-diagonal-no-capture", "pawns-move-backward")

    @only("pawn")
    def modify_movement(self, ctx: Movement) -> None:
        ctx.lines = parse_betza("mfFcfsW")
        ctx.double_steps = [(-1, 1), (1, 1)]

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        return "A Berolina capture." if ctx.move.is_capture and ctx.needed_this_rule else None
