from typing import Annotated, Literal

from pydantic import Field

from houserules.ext import Blank, BlockContext, Sketch, SquaresTerm, Trigger, Who, Word, register
from houserules.modifiers.blocks.reasons import covered


@register
class OnCrossing(Trigger):
    id = "on-crossing"
    label = "When it enters or leaves"
    label_in_a_rule = "When a piece enters or leaves"
    help = "Fires when a piece moves into some squares from outside them, or out of them."
    example = {
        "params": {"way": "enters", "zone": ["enemy-half"]},
        "children": [{"kind": "add-movement", "params": {"betza": "W"}}],
    }
    moment = "arrival"

    way: Annotated[Literal["enters", "leaves"], Field(title="It"), Word]
    zone: Annotated[SquaresTerm, Blank("squares", binds=("each",))]

    def matches(self, ctx: BlockContext) -> bool:
        indexes = ctx.scene.position.geometry.indexes
        ends = (ctx.origin(ctx.piece), ctx.event.arrived_on)
        was, now = (end is not None and self.zone.has(ctx.scene, indexes[end]) for end in ends)
        return was != now and now == (self.way == "enters")

    def destination(self) -> SquaresTerm | None:
        return self.zone if self.way == "enters" else None

    def describe(self, who: Who) -> str:
        return f"when {who} {self.way} {self.zone.describe(who.telling)}"

    def sketch(self, board: Sketch) -> None:
        board.mark(covered(self.zone, board), "filter", "Its edge fires the trigger", "goal")
