from houserules.ext import Piece, Preset, SideContext, register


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
