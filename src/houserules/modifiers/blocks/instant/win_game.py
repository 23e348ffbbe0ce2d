from houserules.ext import Access, BlockContext, InstantBlock, Result, register
from houserules.modifiers import words


@register
class WinGame(InstantBlock):
    id = "win-game"
    label = "Win the game"
    help = "The side of the piece that has this block wins at once."
    example = {}
    takes_target = False
    used_in = ("modifier",)

    def run(self, ctx: BlockContext) -> None:
        color, name = ctx.piece.color, ctx.name(ctx.piece)
        ctx.report(ctx.piece.square, f"{name} wins the game")
        description = f"{color.title()} wins by the ability of {name}."
        ctx.game.declare_result(Result(color, "ability", description))

    def what_it_reads(self) -> Access:
        return Access()

    def what_it_writes(self) -> Access:
        return Access("result")

    def describe(self, who: str) -> str:
        return f"{words.whose(who)} side wins"
