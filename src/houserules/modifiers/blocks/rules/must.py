from typing import Annotated

from pydantic import Field

from houserules.ext import (
    Blank,
    Move,
    MovesTerm,
    NumberTerm,
    RuleBlock,
    Scene,
    SideMovesContext,
    Who,
    register,
)
from houserules.modifiers.terms.moves import OF_A_MOVE, considering, without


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
    best: Annotated[NumberTerm | None, Blank("number", binds=OF_A_MOVE)] = Field(
        None, title="Only those with the greatest"
    )
    least: bool = Field(False, title="The least instead")

    def needs(self) -> frozenset[str]:
        return self.moves.needs.union(self.best.needs.difference(OF_A_MOVE) if self.best else ())

    def filter_legal_moves(self, ctx: SideMovesContext, scene: Scene) -> list[Move]:
        due = self.moves.select(scene, ctx.moves)
        if due and self.best is not None:
            scene.position.spend(len(due) // 4)
            scores = [self.best.value(considering(scene.about(None), move)) for move in due]
            best = min(scores) if self.least else max(scores)
            due = [move for move, score in zip(due, scores, strict=True) if score == best]
        if not due or any(move.is_free for move in due):
            return due or ctx.moves
        return due + [move for move in without(ctx.moves, due) if move.is_free]

    def describe(self, who: Who) -> str:
        deed = self.moves.deed(who.telling, True)
        told = f"you must {deed}{',' * (deed.count(' ') > 3)} if you can"
        if self.best is None:
            return told
        measure = self.best.describe(who.telling.in_a_move())
        return f"{told}, so that {measure} is as {'small' if self.least else 'great'} as possible"
