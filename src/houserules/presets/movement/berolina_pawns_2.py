from houserules.ext import Movement, Preset, only, parse_betza, register


@register
class BerolinaPawns2(Preset):
    id = "berolina-pawns-2"
    name = "Berolina plus"
    description = "Pawns move diagonally forward, and capture straight ahead or sideways."
    category = "movement"
    incompatible_with = ("pawn-diagonal-no-capture", "pawns-move-backward")

    @only("pawn")
    def modify_movement(self, ctx: Movement) -> None:
        ctx.lines = list(parse_betza("mfFcfsW"))
        ctx.double_steps = [(-1, 1), (1, 1)]
