from houserules.ext import (
    Color,
    Context,
    DescriptionContext,
    Preset,
    Result,
    Shown,
    SideContext,
    SquareMark,
    register,
)


def _on_the_hill(ctx: Context) -> set[Color]:
    return {
        piece.color
        for piece in map(ctx.piece_at, ctx.centre)
        if piece and piece in (ctx.royal_pieces(piece.color) or ctx.pieces(piece.color, "king"))
    }


@register
class KingOfTheHill(Preset):
    id = "king-of-the-hill"
    name = "King of the Hill"
    description = (
        "Bring your king to the centre to win. Where other pieces are royal, they count instead."
    )
    category = "objectives"
    scopes = ("both",)

    def game_result(self, ctx: Context) -> Result | None:
        winners = _on_the_hill(ctx)
        if not winners:
            return None
        winner = ctx.last_mover if len(winners) == 2 else winners.pop()
        return Result(winner, "hill", f"{winner.title()} wins by reaching the hill.")

    def evaluate(self, ctx: SideContext) -> float:
        kings = ctx.royal_pieces(ctx.color) or ctx.pieces(ctx.color, "king")
        steps = [ctx.distance(king.square, square) for king in kings for square in ctx.centre]
        return 400 / (1 + min(steps)) if steps else 0

    def display(self, ctx: Context) -> list[Shown]:
        return [SquareMark(square, "hill", "The hill", "goal") for square in ctx.centre]

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        is_up = ctx.move.to_square in ctx.centre and ctx.color in _on_the_hill(ctx)
        return f"{ctx.color.title()} takes the hill." if is_up else None
