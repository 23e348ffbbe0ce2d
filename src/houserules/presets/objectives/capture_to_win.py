from houserules.ext import DescriptionContext, MoveEvent, Preset, Result, harmless, register


@register
class CaptureToWin(Preset):
    id = "capture-to-win"
    name = "First blood"
    description = "The first side to kill an enemy piece by capture wins. Checkmate still wins too."
    category = "objectives"
    scopes = ("both",)
    group = "objective"

    @harmless
    def on_after_capture(self, ctx: MoveEvent) -> None:
        if ctx.victim is not None and ctx.victim_died and ctx.victim.color != ctx.color:
            words = f"{ctx.color.title()} wins with the first capture."
            ctx.declare_result(Result(ctx.color, "first-capture", words))

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        is_blood = ctx.victim is not None and ctx.victim_died and ctx.victim.color != ctx.color
        return f"{ctx.color.title()} draws first blood." if is_blood else None
