from houserules.ext import BlockContext, register
from houserules.ext.block_candidate import Candidate
from houserules.modifiers import words
from houserules.modifiers.blocks.new_type import NewTypeBlock, is_royal_type, strands_a_pawn


@register
class TransformPiece(NewTypeBlock):
    id = "transform-piece"
    label = "Transform"
    help = "Changes the target's type, but never from or to a royal one. This is not a promotion."
    example = {"params": {"pieceType": "queen"}}
    needs_the_living = True

    def run(self, ctx: BlockContext) -> None:
        game, piece, new_type = ctx.game, ctx.target, self._type(ctx)
        if piece is None or not piece.alive or piece.died or piece.type == new_type:
            return
        if strands_a_pawn(game, new_type, piece.color, piece.square):
            return
        if not any(is_royal_type(game, each, piece.color) for each in (piece.type, new_type)):
            ctx.report(piece.square, f"{ctx.name(piece)} becomes {words.a_piece(new_type)}")
            game.change_type(piece, new_type, "transform")

    def describe(self, who: str) -> str:
        return f"{who} becomes {self._spoken_type()}"

    def why_idle(self, bearer: Candidate) -> str | None:
        if reason := super().why_idle(bearer):
            return reason
        if bearer.movement.type == self.piece_type:
            return f"the piece is {self._spoken_type()} already"
        return "a royal piece never changes its type" if bearer.may_be_royal else None
