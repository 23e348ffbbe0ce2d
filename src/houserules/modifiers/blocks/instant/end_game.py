from houserules.ext import Access, BlockContext, InstantBlock, Who, register
from houserules.modifiers.blocks.outcomes import Outcome, outcome_words, result_of


@register
class EndGame(InstantBlock):
    id = "end-game"
    label = "End the game"
    help = "Your side wins, loses or draws at once. The first result to come stands."
    example = {"params": {"result": "win"}}
    takes_target = False

    result: Outcome

    def run(self, ctx: BlockContext) -> None:
        ctx.game.declare_result(result_of(self.result, ctx.scene, ctx.scene.rule_name))

    def ending(self) -> tuple[str, None]:
        return self.result, None

    def what_it_reads(self) -> Access:
        return Access()

    def what_it_writes(self) -> Access:
        return Access("result")

    def describe(self, who: Who) -> str:
        return outcome_words(self.result, who.telling)
