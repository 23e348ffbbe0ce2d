"""A piece without art, and an effect and a block that the page has never heard of."""

from typing import Annotated, Literal

from pydantic import Field

from houserules.ext import InstantBlock, MoveEvent, PieceType, Preset, Whole, register

register(PieceType("wazir", "Wazir", "w", "W"))


@register
class Sparkle(Preset):
    id = "sparkle"
    name = "Sparkle"
    description = "Every move leaves a sparkle on a1 for a minute."
    category = "movement"

    def on_after_move(self, ctx: MoveEvent) -> None:
        ctx.emit_effect("sparkle", "a1", 60_000)


@register
class Cheer(InstantBlock):
    id = "cheer"
    label = "Cheer"
    help = "Lifts the spirits, and does nothing else."
    example = {"params": {"times": 1, "word": "hurrah"}}

    times: Annotated[Whole, Field(ge=1, le=3)]
    word: Literal["hurrah", "bravo"]

    def run(self, ctx):
        ctx.report(ctx.square, self.describe(ctx.name(ctx.target)))

    def describe(self, who):
        return f"{who} shouts {' '.join([self.word] * self.times)}"
