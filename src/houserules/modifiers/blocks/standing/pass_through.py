from typing import Annotated

from pydantic import Field

from houserules.ext import (
    Access,
    Blank,
    Move,
    PieceMovesContext,
    PiecesTerm,
    Scene,
    StandingBlock,
    Who,
    register,
)


@register
class PassThrough(StandingBlock):
    id = "pass-through"
    label = "Pass through"
    help = "The target's slides go on through these pieces, as if they were not there."
    example = {"params": {"pieces": {"type": "pieces", "side": "you", "types": "pawn"}}}
    used_in = ("rule",)

    pieces: Annotated[PiecesTerm, Blank("pieces", binds=("each",)), Field(title="Through")]

    def extra_moves(self, ctx: PieceMovesContext, scene: Scene) -> list[Move]:
        return ctx.moves_through(self.pieces.pieces(scene))

    def what_it_writes(self) -> Access:
        return Access("movement")

    def describe(self, who: Who) -> str:
        return f"{who} can pass through {self.pieces.name(who.telling, 'all')}"
