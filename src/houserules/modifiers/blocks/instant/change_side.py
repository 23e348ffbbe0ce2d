from houserules.ext import Access, BlockContext, InstantBlock, register


@register
class ChangeSide(InstantBlock):
    id = "change-side"
    label = "Change side"
    help = "The target joins the other side, with its wounds and counters. Losing a king so loses."
    example = {}
    needs_the_living = True

    def run(self, ctx: BlockContext) -> None:
        piece = ctx.target
        if piece is not None and piece.alive and not piece.died and piece.side < 2:
            ctx.game.change_side(piece, "ability")
            if ctx.game.is_live:
                ctx.report(piece.square, f"{ctx.name(piece)} goes over to {piece.color.title()}")

    def what_it_reads(self) -> Access:
        return Access()

    def describe(self, who: str) -> str:
        return f"{who} changes side"
