from typing import Annotated

from pydantic import Field, JsonValue

from houserules.ext import (
    SQUARE_PATTERN,
    Access,
    Blank,
    BlockContext,
    Candidate,
    InstantBlock,
    Sketch,
    SquaresTerm,
    Who,
    Word,
    names_in_scope,
    register,
)
from houserules.modifiers import words
from houserules.modifiers.blocks.new_type import forced_zone, is_barred, room_for
from houserules.modifiers.blocks.reasons import covered

_PLACES = {"origin": "the square that {} just left", "start": "the square where {} began"}
_LABELS: JsonValue = {name: place.format("it").capitalize() for name, place in _PLACES.items()}
_Place = Annotated[
    str,
    Field(
        pattern=f"^(?:{SQUARE_PATTERN}|{'|'.join(_PLACES)})$",
        json_schema_extra={"format": "square", "x-also": _LABELS},
    ),
    Word,
]


@register
class MovePiece(InstantBlock):
    id = "move-piece"
    label = "Teleport"
    help = (
        "Puts the target on the first of some squares that is empty. Triggers count it as a move."
    )
    example = {"params": {"to": "start"}}
    needs_the_living = True

    to: Annotated[str | SquaresTerm, Blank("squares", _Place, ("each",)), Field(title="To")]

    def run(self, ctx: BlockContext) -> None:
        game, piece = ctx.game, ctx.target
        if piece is None or not piece.alive or piece.died:
            return
        if isinstance(self.to, str):
            square = {"origin": ctx.origin(piece), "start": piece.home}.get(self.to, self.to)
            if square is None or not game.is_free(square):
                return
            squares = [] if is_barred(ctx, piece.type, piece.color, square) else [square]
        else:
            squares = room_for(ctx, piece.type, piece.color, self.to)
        for square in squares[:1]:
            ctx.report(square, f"{ctx.name(piece)} goes to {square}")
            game.move_piece(piece, square, "ability")

    def needs(self) -> frozenset[str]:
        return frozenset({"origin"}) if self.to == "origin" else super().needs()

    def what_it_reads(self) -> Access:
        board = Access("square", "type", radius=None)
        return board | Access("origin") if "origin" in self.needs() else board

    def what_it_writes(self) -> Access:
        return Access("square")

    def describe(self, who: Who) -> str:
        if not isinstance(self.to, str):
            return f"{who} goes to {self.to.describe(who.telling)} (if there is room)"
        return f"{who} goes to {_PLACES.get(self.to, self.to).format(who.again)}"

    def why_idle(self, bearer: Candidate) -> str | None:
        if not isinstance(self.to, str) or self.to in _PLACES:
            return why_no_origin(bearer) if self.to == "origin" else None
        if self.to not in bearer.game.squares:
            return words.off_the_board([self.to])
        piece_type, color = bearer.movement.type, bearer.movement.color
        forced = forced_zone(names_in_scope().pieces.get(piece_type).traits)
        if forced is not None and self.to in bearer.game.zone(forced, color):
            return f"no block puts {words.a_piece(piece_type)} where it would have to promote"
        return None

    def sketch(self, board: Sketch) -> None:
        squares = [self.to] if isinstance(self.to, str) else covered(self.to, board)
        board.mark(squares, "destination", "A piece is sent here")


def why_no_origin(bearer: Candidate) -> str | None:
    if bearer.has_stayed and not bearer.game.has_teleports:
        return "the piece has not moved at that moment, so there is no square that it just left"
    return None
