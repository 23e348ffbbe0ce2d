from houserules.ext import Access, BlockContext, Candidate, Who, names_in_scope, register
from houserules.modifiers import words
from houserules.modifiers.blocks.new_type import NewTypeBlock, is_barred, is_royal_type


@register
class TransformPiece(NewTypeBlock):
    id = "transform-piece"
    label = "Transform"
    help = "Changes the target's type, but never from or to a royal one. This is not a promotion."
    example = {"params": {"pieceType": "queen"}}
    needs_the_living = True

    def run(self, ctx: BlockContext) -> None:
        game, piece = ctx.game, ctx.target
        if piece is None or not piece.alive or piece.died:
            return
        new_type = self._type(ctx, piece.color)
        if (
            new_type is None
            or piece.type == new_type
            or piece.side > 1
            or ctx.traits(new_type).neutral
        ):
            return
        if is_barred(ctx, new_type, piece.color, piece.square):
            return
        if not any(is_royal_type(ctx, each, piece.color) for each in (piece.type, new_type)):
            sentence = f"{ctx.name(piece)} becomes {words.one(game.type_name(new_type))}"
            ctx.report(piece.square, sentence)
            game.change_type(piece, new_type, "transform")

    def what_it_reads(self) -> Access:
        return super().what_it_reads() | Access("type")

    def what_it_writes(self) -> Access:
        return Access("type", types=self._named_types())

    def describe(self, who: Who) -> str:
        return f"{who} becomes {self._spoken_type(who)}"

    def why_idle(self, bearer: Candidate) -> str | None:
        if reason := super().why_idle(bearer):
            return reason
        for name in self._named_types():
            if names_in_scope().pieces.get(name).traits.neutral:
                return f"{words.a_piece(name)} belongs to no side, and no piece becomes one"
            if bearer.movement.type == name:
                return f"the piece is {words.a_piece(name)} already"
        return "a royal piece never changes its type" if bearer.may_be_royal else None
