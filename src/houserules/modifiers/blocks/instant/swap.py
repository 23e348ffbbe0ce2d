from typing import Annotated

from pydantic import Field

from houserules.ext import Access, Blank, BlockContext, InstantBlock, PiecesTerm, Who, register
from houserules.modifiers.blocks.new_type import is_barred


@register
class Swap(InstantBlock):
    id = "swap"
    label = "Swap"
    help = "The target changes places with another piece: the first, if there are several."
    example = {"params": {"other": {"type": "pieces", "side": "you", "types": "king"}}}
    needs_the_living = True

    other: Annotated[PiecesTerm, Blank("pieces", binds=("each",)), Field(title="With")]

    def run(self, ctx: BlockContext) -> None:
        one = ctx.target
        if one is None or not one.alive or one.died:
            return
        for other in self.other.pieces(ctx.scene):
            if other is one or not other.alive or other.died:
                continue
            pairs = ((one, other), (other, one))
            if not any(is_barred(ctx, a.type, a.color, b.square) for a, b in pairs):
                if ctx.game.is_live:
                    sentence = f"{ctx.name(one)} changes places with {ctx.name(other)}"
                    ctx.report(other.square, sentence)
                ctx.game.swap_pieces(one, other, "ability")
                return

    def what_it_writes(self) -> Access:
        return Access("square", radius=None)

    def describe(self, who: Who) -> str:
        return f"{who} changes places with {self.other.name(who.telling, 'a')}"
