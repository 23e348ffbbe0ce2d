from typing import Annotated

from pydantic import Field

from houserules.ext import Access, Blank, BlockContext, InstantBlock, SquaresTerm, Who, register
from houserules.modifiers import words
from houserules.modifiers.blocks.new_type import is_royal_type, room_for


@register
class Revive(InstantBlock):
    id = "revive"
    label = "Revive"
    help = "Brings a piece that has just died back as new, if there is room. A king stays dead."
    example = {"params": {"on": "start"}, "target": "defender"}

    on: Annotated[SquaresTerm, Blank("squares", binds=("each",)), Field(title="On")]

    def run(self, ctx: BlockContext) -> None:
        game, dead = ctx.game, ctx.target
        if dead is None or not dead.died or is_royal_type(ctx, dead.type, dead.color):
            return
        for square in room_for(ctx, dead.type, dead.color, self.on)[:1]:
            if game.is_live:
                sentence = f"{words.one(game.type_name(dead.type))} is reborn on {square}"
                ctx.report(square, sentence, "appear")
            game.spawn_piece(dead.type, dead.color, square, "rebirth").home_index = dead.home_index

    def rebirth_squares(self) -> SquaresTerm:
        return self.on

    def what_it_writes(self) -> Access:
        return Access("birth", radius=None)

    def describe(self, who: Who) -> str:
        return f"{who} is reborn {self.on.place(who.telling)} (if there is room)"
