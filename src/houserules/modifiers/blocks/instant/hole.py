from typing import Annotated

from pydantic import Field

from houserules.ext import Access, Blank, BlockContext, InstantBlock, SquaresTerm, Who, register
from houserules.modifiers import words
from houserules.modifiers.blocks.instant.remove_piece import remove


@register
class Hole(InstantBlock):
    id = "hole"
    label = "Make a hole"
    help = "Turns squares into holes, and a piece on one dies. It can also fill such holes in."
    example = {"params": {"on": "origin"}}
    takes_target = False

    on: Annotated[SquaresTerm, Blank("squares"), Field(title="On")]
    fills: bool = Field(False, title="Fill it in instead")

    def run(self, ctx: BlockContext) -> None:
        game, position, changed = ctx.game, ctx.scene.position, []
        if self.fills:
            neutral = sorted(each.index for each in position.armies[2])
            indexes = [index for index in neutral if self.on.has(ctx.scene, index)]
        else:
            indexes = self.on.indexes(ctx.scene)
        for index in indexes:
            square, piece = position.geometry.names[index], position.board[index]
            if piece is not None and piece.role.is_hole:
                if self.fills:
                    game.clear_hole(square)
                    changed.append(square)
            elif not self.fills:
                if piece is not None:
                    remove(ctx, piece, "falls")
                if position.is_free(index):
                    game.make_hole(square)
                    changed.append(square)
        if changed and game.is_live:
            fate = "is filled in" if self.fills else "falls away"
            ctx.report(None, f"the ground on {words.some(changed)} {fate}")

    def what_it_writes(self) -> Access:
        return Access("square", "death", radius=None)

    def describe(self, who: Who) -> str:
        place = self.on.place(who.telling)
        return f"each hole {place} is filled in" if self.fills else f"a hole opens {place}"
