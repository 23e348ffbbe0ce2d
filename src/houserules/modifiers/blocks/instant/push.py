from typing import Annotated

from pydantic import Field

from houserules.ext import (
    MAX_SIDE,
    Access,
    Blank,
    BlockContext,
    InstantBlock,
    Piece,
    SquaresTerm,
    Who,
    Whole,
    register,
)
from houserules.modifiers import words
from houserules.modifiers.blocks.instant.remove_piece import remove
from houserules.modifiers.blocks.new_type import is_barred
from houserules.modifiers.terms.related_squares import heading_words, meets_an_edge, way_from
from houserules.modifiers.terms.values import Direction


@register
class Push(InstantBlock):
    id = "push"
    label = "Push or pull"
    help = (
        "Slides the target in one direction, until a piece, a hole or the edge stops it. Of "
        "several, the one in front goes first."
    )
    example = {"params": {"direction": "away", "squares": 1}, "target": "defender"}
    needs_the_living = True

    direction: Direction
    squares: Annotated[Whole, Field(ge=1, le=MAX_SIDE - 1)] | None = Field(
        None, title="At most so many squares"
    )
    reference: Annotated[SquaresTerm | None, Blank("squares", binds=("each",))] = Field(
        None, title="Away from, or toward"
    )
    falls: bool = Field(False, title="It can fall off the edge")

    def in_order(self, ctx: BlockContext, targets: list[Piece]) -> list[Piece]:
        def room(piece: Piece) -> int:
            ctx.scene.each = piece
            return len(way_from(ctx.scene, piece.index, self.direction, self.reference) or ())

        return sorted(targets, key=room)

    def run(self, ctx: BlockContext) -> None:
        piece, position = ctx.target, ctx.scene.position
        if piece is None or not piece.alive or piece.died:
            return
        way = way_from(ctx.scene, piece.index, self.direction, self.reference)
        end = None
        for index in (way or [])[: self.squares]:
            square = position.geometry.names[index]
            if not position.is_free(index) or is_barred(ctx, piece.type, piece.color, square):
                break
            end = square
        else:
            goes_on = self.falls and len(way or ()) < (self.squares or MAX_SIDE)
            if goes_on and meets_an_edge(ctx.scene, piece.index, self.direction, self.reference):
                remove(ctx, piece, "falls off the board")
                return
        if end is not None:
            if ctx.game.is_live:
                ctx.report(end, f"{ctx.name(piece)} slides to {end}", "push")
            ctx.game.move_piece(piece, end, "ability")

    def needs(self) -> frozenset[str]:
        is_from_self = self.direction in ("away", "toward") and self.reference is None
        return super().needs() | ({"self"} if is_from_self else set())

    def what_it_reads(self) -> Access:
        return Access("square", "type", radius=None)

    def what_it_writes(self) -> Access:
        return Access("square", "death") if self.falls else Access("square")

    def describe(self, who: Who) -> str:
        far = words.count(self.squares, "square") if self.squares else "as far as possible"
        way = heading_words(who.telling, self.direction, self.reference)
        return f"{who} slides {far} {way}{' (even off the board)' if self.falls else ''}"
