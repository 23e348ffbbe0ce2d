from typing import Annotated

from houserules.ext import Blank, Move, MovesTerm, RuleBlock, Scene, SideMovesContext, Who, register
from houserules.modifiers.terms.moves import without


@register
class Forbid(RuleBlock):
    id = "forbid"
    label = "Forbid"
    help = "These moves may not be played. They still give check, as a pinned piece does."
    example = {"params": {"moves": {"type": "moves", "kind": "castling"}}}

    moves: Annotated[MovesTerm, Blank("moves")]

    def restrict_moves(self, ctx: SideMovesContext, scene: Scene) -> list[Move]:
        return without(ctx.moves, self.moves.select(scene, ctx.moves))

    def describe(self, who: Who) -> str:
        doer = self.moves.doer(who.telling) or "you"
        return f"{doer} may not {self.moves.deed(who.telling, False)}"
