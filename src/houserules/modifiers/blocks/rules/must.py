from typing import Annotated

from houserules.ext import Blank, Move, MovesTerm, RuleBlock, Scene, SideMovesContext, Who, register
from houserules.modifiers.terms.moves import without


@register
class Must(RuleBlock):
    id = "must"
    label = "Must, if able"
    help = (
        "If one of these moves is legal and not forbidden, you have to play one. An earlier "
        "“must” comes first. Actions that cost no move stay open."
    )
    example = {"params": {"moves": {"type": "moves", "kind": "capture"}}}

    moves: Annotated[MovesTerm, Blank("moves")]

    def filter_legal_moves(self, ctx: SideMovesContext, scene: Scene) -> list[Move]:
        due = self.moves.select(scene, ctx.moves)
        if not due or any(move.is_free for move in due):
            return due or ctx.moves
        return due + [move for move in without(ctx.moves, due) if move.is_free]

    def describe(self, who: Who) -> str:
        return f"you must {self.moves.deed(who.telling, True)}, if you can"
