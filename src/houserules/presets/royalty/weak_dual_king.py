from houserules.ext import Piece, Preset, PromotionContext, SideContext, TypeContext, register


@register
class WeakDualKing(Preset):
    id = "weak-dual-king"
    name = "Spare kings"
    description = (
        "Only your last king is royal; until then they can be captured. Pawns may also promote to "
        "king."
    )
    category = "royalty"
    group = "royalty"

    def royal_pieces(self, ctx: SideContext) -> list[Piece]:
        kings = ctx.pieces(ctx.color, "king")
        return kings if len(kings) == 1 else []

    def may_become_royal(self, ctx: TypeContext) -> bool:
        return ctx.piece_type == "king"

    def promotion_choices(self, ctx: PromotionContext) -> list[str]:
        return [*ctx.choices, "king"]
