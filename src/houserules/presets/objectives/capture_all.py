from houserules.ext import DescriptionContext, Piece, Preset, SideContext, register


@register
class CaptureAll(Preset):
    id = "capture-all"
    name = "Capture all"
    description = "Take every enemy piece to win. There is no check."
    category = "objectives"
    scopes = ("both",)
    group = "objective"
    incompatible_with = ("royalty",)

    def royal_pieces(self, ctx: SideContext) -> list[Piece]:
        return []

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        if ctx.victim is None or not ctx.victim_died:
            return None
        left = len(ctx.pieces(ctx.victim.color))
        return f"{ctx.victim.color.title()} has {left} piece{'' if left == 1 else 's'} left."
