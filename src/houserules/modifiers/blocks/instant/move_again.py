from houserules.ext import Access, BlockContext, InstantBlock, Who, register
from houserules.modifiers.terms.values import Side


@register
class MoveAgain(InstantBlock):
    id = "move-again"
    label = "Move again"
    help = (
        "Adds a move to a side's turn: this one, or else its next. A check ends the turn all the "
        "same, and so does its 16th move."
    )
    example = {}
    takes_target = False

    side: Side = "you"

    def run(self, ctx: BlockContext) -> None:
        color = ctx.scene.color_of(self.side)
        ctx.game.move_again(color)
        ctx.report(None, f"{color.title()} earns another move")

    def what_it_reads(self) -> Access:
        return Access()

    def what_it_writes(self) -> Access:
        return Access()

    def describe(self, who: Who) -> str:
        return f"{who.telling.does(self.side, 'earn', 'earns')} another move"
