from dataclasses import replace
from typing import Annotated

from pydantic import Field

from houserules.ext import (
    Access,
    Blank,
    BlockContext,
    Candidate,
    Sketch,
    SquaresTerm,
    Telling,
    Trigger,
    Who,
    register,
)
from houserules.modifiers.blocks.reasons import covered


@register
class OnMovedOntoSquare(Trigger):
    id = "on-moved-onto-square"
    label = "When it arrives"
    label_in_a_rule = "When a piece arrives"
    help = "Fires when it arrives on one of the chosen squares. Passing over one does not count."
    example = {
        "params": {"filter": {"kind": "squares", "squares": ["d5", "e5"]}},
        "children": [{"kind": "transform-piece", "params": {"pieceType": "rook"}}],
    }
    moment = "arrival"

    filter: Annotated[SquaresTerm, Blank("squares", binds=("each",)), Field(title="Where")]

    def matches(self, ctx: BlockContext) -> bool:
        index = ctx.scene.position.geometry.indexes.get(ctx.event.arrived_on or "")
        return index is not None and self.filter.has(ctx.scene, index)

    def destination(self) -> SquaresTerm:
        return self.filter

    def what_it_reads(self) -> Access:
        return Access("square") | self.filter.what_it_reads()

    def describe(self, who: Who) -> str:
        is_plain = not (who.telling.is_house_rule or self.filter.needs)
        telling = replace(who.telling, again="it") if is_plain else who.telling
        return f"when {who} arrives {self.filter.place(telling)}"

    def why_idle(self, bearer: Candidate) -> str | None:
        game, color = bearer.game, bearer.movement.color
        if any(self.filter.covers(square, game, color) is not False for square in game.squares):
            return None
        return f"this board has no {self.filter.describe(Telling()).removeprefix('the ')}"

    def sketch(self, board: Sketch) -> None:
        board.mark(covered(self.filter, board), "filter", "Arriving here fires the trigger", "goal")
