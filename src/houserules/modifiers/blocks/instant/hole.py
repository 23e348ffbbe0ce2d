from typing import Annotated

from pydantic import Field

from houserules.ext import Access, Blank, BlockContext, InstantBlock, SquaresTerm, Who, register
from houserules.modifiers import words
from houserules.modifiers.blocks.instant.remove_piece import remove
from houserules.modifiers.terms.phrasing import each_square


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
            holes, verb = ("a hole", "opens") if len(changed) == 1 else ("holes", "open")
            verb = ("is" if len(changed) == 1 else "are") + " filled in" if self.fills else verb
            ctx.report(None, f"{holes} {verb} on {words.some(changed)}")

    def what_it_writes(self) -> Access:
        return Access("square", "death", radius=None)

    def describe(self, who: Who) -> str:
        if self.fills:
            return f"each hole {self.on.place(who.telling)} is filled in"
        return f"{each_square(self.on, who.telling)} becomes a hole"
