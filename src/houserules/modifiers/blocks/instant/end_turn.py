from houserules.ext import Access, BlockContext, InstantBlock, register


@register
class EndTurn(InstantBlock):
    id = "end-turn"
    label = "End the turn"
    help = "No more moves are made in this turn, however many were left."
    example = {}
    takes_target = False

    def run(self, ctx: BlockContext) -> None:
        ctx.game.end_turn()

    def what_it_reads(self) -> Access:
        return Access()

    def what_it_writes(self) -> Access:
        return Access()

    def describe(self, who: str) -> str:
        return "the turn ends"
