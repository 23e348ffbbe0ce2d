from houserules.ext import RuleBlock, Scene, SideContext, register


@register
class NoCheck(RuleBlock):
    id = "no-check"
    label = "No check"
    help = "You may leave your king under attack. You lose when it is taken."
    example = {}

    def should_filter_self_check(self, ctx: SideContext, scene: Scene) -> bool:
        return False

    def describe(self, who: str) -> str:
        return "you may ignore check, and you lose if a royal piece of yours is captured"
