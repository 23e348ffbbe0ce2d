"""A piece without art and an effect of a kind that the page has never heard of."""

from houserules.ext import MoveEvent, PieceType, Preset, register

register(PieceType("wazir", "Wazir", "w", "W"))


@register
class Sparkle(Preset):
    id = "sparkle"
    name = "Sparkle"
    description = "Every move leaves a sparkle on a1 for a minute."
    category = "movement"

    def on_after_move(self, ctx: MoveEvent) -> None:
        ctx.emit_effect("sparkle", "a1", 60_000)
