from houserules.ext import Access, BlockContext, InstantBlock, Piece, register


@register
class RemovePiece(InstantBlock):
    id = "remove-piece"
    label = "Remove a piece"
    help = "Takes the target off the board, whatever its hit points. This counts as its death."
    example = {}
    is_harmful = True
    needs_the_living = True

    def run(self, ctx: BlockContext) -> None:
        if ctx.target is not None:
            remove(ctx, ctx.target, "is removed")

    def what_it_reads(self) -> Access:
        return Access()

    def what_it_writes(self) -> Access:
        return Access("death")

    def describe(self, who: str) -> str:
        return f"{who} is removed"


def remove(ctx: BlockContext, piece: Piece, fate: str) -> None:
    if piece.alive and not piece.died:
        if ctx.game.is_live:
            ctx.report(piece.square, f"{ctx.name(piece)} {fate}", "vanish")
        if piece.side < 2:
            ctx.game.kill_piece(
                piece, "ability", None if piece is ctx.scene.piece else ctx.scene.piece
            )
        else:
            ctx.game.remove_piece(piece, "ability")
