from typing import Annotated, Literal

from pydantic import Field, JsonValue, ValidationInfo, field_validator

from houserules.ext import (
    Access,
    Blank,
    BlockContext,
    Candidate,
    Sketch,
    SquaresTerm,
    Who,
    Word,
    register,
)
from houserules.modifiers import words
from houserules.modifiers.blocks.instant.move_piece import why_no_origin
from houserules.modifiers.blocks.new_type import NewTypeBlock, is_barred, is_royal_type, room_for
from houserules.modifiers.terms.fixed_squares import is_zone
from houserules.modifiers.terms.values import Side

_PLACES: JsonValue = {
    "here": "On the target's square",
    "origin": "On the square that the target just left",
    "adjacent": "Beside the target",
}


@register
class SpawnPiece(NewTypeBlock):
    id = "spawn-piece"
    label = "Summon"
    help = "Makes a new piece on the first empty square. It is royal only by a player's choice."
    example = {"params": {"pieceType": "pawn", "where": "origin"}}
    acts_on_empty_squares = True

    on: Annotated[SquaresTerm | None, Blank("squares", binds=("each",))] = Field(None, title="On")
    where: Annotated[Literal["here", "origin", "adjacent"], Word] | None = Field(
        None,
        title="Or by the target",
        validate_default=True,
        json_schema_extra={"x-labels": _PLACES},
    )
    side: Side = "you"
    fills: bool = Field(False, title="On all of those squares")

    @field_validator("where")
    @classmethod
    def _one_place(cls, where: str | None, known: ValidationInfo) -> str | None:
        if "on" in known.data and (where is None) == (known.data["on"] is None):
            raise ValueError(
                "say where it appears: choose either some squares, or a place by the target"
            )
        return where

    def run(self, ctx: BlockContext) -> None:
        game, color = ctx.game, ctx.scene.color_of(self.side)
        piece_type = self._type(ctx, color)
        if piece_type is None:
            return
        squares = self._squares(ctx, piece_type, color)
        if squares and (self.piece_type == "chosen" or not is_royal_type(ctx, piece_type, color)):
            for square in filter(game.is_free, squares if self.fills else squares[:1]):
                if game.is_live:
                    sentence = f"{words.one(game.type_name(piece_type))} appears on {square}"
                    ctx.report(square, sentence, "summon")
                game.spawn_piece(piece_type, color, square, "summon")

    def acts_on_a_piece(self) -> bool:
        return self.on is None

    def needs(self) -> frozenset[str]:
        return super().needs() | ({"origin"} if self.where == "origin" else set())

    def what_it_reads(self) -> Access:
        if "origin" in self.needs():
            return super().what_it_reads() | Access("origin", radius=None)
        radius = None if self.where is None else int(self.where == "adjacent")
        return super().what_it_reads() | Access(radius=radius)

    def what_it_writes(self) -> Access:
        return Access("birth", types=self._named_types(), radius=self.what_it_reads().radius)

    def describe(self, who: Who) -> str:
        side = "your side" if who.telling.side(self.side) == "you" else who.telling.side(self.side)
        every = " (on all that are empty)" if self.fills else ""
        return f"{self._spoken_type(who)} joins {side} {self._place(who)}{every}"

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
        if self.on is not None:
            return f"{self.on.place(who.telling)} (if there is room){who.for_each}"
        if self.where == "origin":
            return f"on the square that {who} just left"
        # Of chosen squares it takes the empty ones too, so it is not about the pieces on them.
        if any(map(is_zone, who.squares)):
            places = [who.telling.zone(name) if is_zone(name) else name for name in who.squares]
            squares = f"each square of {words.listed(places)}"
        else:
            squares = f"{'each of ' * (len(who.squares) > 1)}{words.listed(who.squares)}"
        if self.where == "adjacent":
            return f"beside {squares or who}"
        square = "its square" if who == "it" else f"the square of {who}"
        return f"on {squares or square} (if that square is empty)"

    def _squares(self, ctx: BlockContext, piece_type: str, color: str) -> list[str]:
        if self.on is not None:
            return room_for(ctx, piece_type, color, self.on)
        if self.where == "adjacent":
            near: list[str | None] = [*ctx.game.neighbours(ctx.square, color)]
        else:
            near = [ctx.square] if self.where == "here" else [ctx.target and ctx.origin(ctx.target)]
        free = [each for each in near if each and ctx.game.is_free(each)]
        tried = free if self.fills else free[:1]
        return [each for each in tried if not is_barred(ctx, piece_type, color, each)]
