from typing import Annotated, Literal

from pydantic import Field

from houserules.ext import BlockContext, Sketch, register
from houserules.ext.block_candidate import Candidate
from houserules.ext.block_context import Who
from houserules.ext.block_fields import Word
from houserules.modifiers import words
from houserules.modifiers.blocks.instant.move_piece import why_no_origin
from houserules.modifiers.blocks.new_type import NewTypeBlock, is_royal_type, strands_a_pawn


@register
class SpawnPiece(NewTypeBlock):
    id = "spawn-piece"
    label = "Summon"
    help = "Makes a new ally, if the square is empty. It is never of a royal type."
    example = {"params": {"pieceType": "pawn", "where": "origin"}}
    acts_on_empty_squares = True

    where: Annotated[
        Literal["here", "origin", "adjacent"],
        Field(
            json_schema_extra={
                "x-labels": {
                    "here": "On the target's square",
                    "origin": "On the square that the target just left",
                    "adjacent": "Beside the target",
                }
            }
        ),
        Word,
    ]

    def run(self, ctx: BlockContext) -> None:
        game, color, piece_type = ctx.game, ctx.piece.color, self._type(ctx)
        square = next(filter(game.is_free, self._squares(ctx)), None)
        if square is None or strands_a_pawn(game, piece_type, color, square):
            return
        if not is_royal_type(game, piece_type, color):
            ctx.report(square, f"{words.a_piece(piece_type)} appears on {square}", "summon")
            game.spawn_piece(piece_type, color, square, "summon")

    def describe(self, who: Who) -> str:
        return f"{self._spoken_type()} joins {words.whose(who.holder)} side {self._place(who)}"

    def why_idle(self, bearer: Candidate) -> str | None:
        if reason := super().why_idle(bearer):
            return reason
        if self.where == "here" and bearer.state != "gone":
            return "the piece itself is standing there; summon beside it, or on chosen squares"
        return why_no_origin(bearer) if self.where == "origin" else None

    def sketch(self, board: Sketch) -> None:
        if self.where == "adjacent":
            board.mark(board.around(1), "summon", "An ally may appear here")

    def _place(self, who: Who) -> str:
        if self.where == "origin":
            return f"on the square that {who} just left"
        # Of chosen squares it takes the empty ones too, so it is not about the pieces on them.
        squares = f"{'each of ' * (len(who.squares) > 1)}{words.listed(who.squares)}"
        if self.where == "adjacent":
            return f"beside {squares or who}"
        square = "its square" if who == "it" else f"the square of {who}"
        return f"on {squares or square} (if that square is empty)"

    def _squares(self, ctx: BlockContext) -> list[str | None]:
        if self.where == "adjacent":
            return [*ctx.game.neighbours(ctx.square, ctx.piece.color)]
        if self.where == "origin":
            return [ctx.origin(ctx.target)] if ctx.target else []
        return [ctx.square]
