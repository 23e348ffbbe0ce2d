from houserules.ext import RuleBlock, Scene, SideContext, register


@register
class LastingEnPassant(RuleBlock):
    id = "lasting-en-passant"
    label = "Lasting en passant"
    help = (
        "For turns of several moves: every double step of your turn can be taken en passant, not "
        "only the last move. Your opponent must do that before any other move."
    )
    example = {}

    def keeps_en_passant_open(self, ctx: SideContext, scene: Scene) -> bool:
        return True

    def describe(self, who: str) -> str:
        return (
            "each double step of your turn can be taken en passant, until your opponent makes "
            "some other move"
        )
