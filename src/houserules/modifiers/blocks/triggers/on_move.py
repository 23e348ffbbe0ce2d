from typing import Annotated

from pydantic import Field

from houserules.ext import Blank, BlockContext, MovesTerm, Trigger, Who, register


@register
class OnMove(Trigger):
    id = "on-move"
    label = "When it moves"
    label_in_a_rule = "When a piece moves"
    help = "Fires whenever its square changes: by a move, a kill, castling or a teleport."
    example = {"children": [{"kind": "add-to-attribute", "params": {"attr": "Steps", "delta": 1}}]}
    moment = "move"

    moves: Annotated[MovesTerm | None, Blank("moves")] = Field(
        None, title="Only by such a move", json_schema_extra={"x-in-rule": True}
    )

    def matches(self, ctx: BlockContext) -> bool:
        return self.moves is None or (
            ctx.piece is ctx.scene.mover and self.moves.was_made(ctx.scene)
        )

    def is_choosy(self) -> bool:
        return self.moves is not None

    def needs(self) -> frozenset[str]:
        return frozenset() if self.moves is None else self.moves.needs | {"move"}

    def describe(self, who: Who) -> str:
        if self.moves is None:
            return f"when {who} moves"
        deed = self.moves.deed(who.telling, True)
        how = deed.removeprefix("move") if deed.split()[0] == "move" else f" to {deed}"
        return f"when {who} is played{how}"
