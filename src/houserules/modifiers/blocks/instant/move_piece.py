from typing import Annotated

from pydantic import Field, JsonValue

from houserules.ext import BlockContext, InstantBlock, Sketch, register
from houserules.ext.block_candidate import Candidate
from houserules.ext.block_context import Who
from houserules.ext.block_fields import Word
from houserules.modifiers import words
from houserules.modifiers.blocks.new_type import strands_a_pawn
from houserules.notation.squares import SQUARE_PATTERN

_PLACES = {"origin": "the square that {} just left", "start": "the square where {} began"}
_LABELS: JsonValue = {name: place.format("it").capitalize() for name, place in _PLACES.items()}


@register
class MovePiece(InstantBlock):
    id = "move-piece"
    label = "Teleport"
    help = "Puts the target on a square, if that is empty. For its triggers this counts as a move."
    example = {"params": {"to": "start"}}
    needs_the_living = True

    to: Annotated[
        str,
        Field(
            pattern=f"^(?:{SQUARE_PATTERN}|{'|'.join(_PLACES)})$",
            json_schema_extra={"format": "square", "x-also": _LABELS},
        ),
        Word,
    ]

    def run(self, ctx: BlockContext) -> None:
        game, piece = ctx.game, ctx.target
        if piece is None or not piece.alive or piece.died:
            return
        square = {"origin": ctx.origin(piece), "start": piece.home}.get(self.to, self.to)
        if square is None or not game.is_free(square):
            return
        if not strands_a_pawn(game, piece.type, piece.color, square):
            ctx.report(square, f"{ctx.name(piece)} goes to {square}")
            game.move_piece(piece, square, "ability")

    def describe(self, who: Who) -> str:
        return f"{who} goes to {_PLACES.get(self.to, self.to).format(who.again)}"

    def why_idle(self, bearer: Candidate) -> str | None:
        if self.to in _PLACES:
            return why_no_origin(bearer) if self.to == "origin" else None
        if self.to not in bearer.game.squares:
            return words.off_the_board([self.to])
        movement = bearer.movement
        last_rank = movement.ranks if movement.color == "white" else 1
        if movement.type == "pawn" and int(self.to[1:]) == last_rank:
            return "no block puts a pawn on its last rank"
        return None

    def sketch(self, board: Sketch) -> None:
        board.mark([self.to], "destination", "A piece is sent here")


def why_no_origin(bearer: Candidate) -> str | None:
    if bearer.has_stayed and not bearer.game.has_teleports:
        return "the piece has not moved at that moment, so there is no square that it just left"
    return None
