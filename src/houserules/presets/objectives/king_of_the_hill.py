from houserules.ext import (
    COLORS,
    Color,
    Context,
    DescriptionContext,
    Piece,
    Preset,
    Result,
    Shown,
    SideContext,
    SquareMark,
    SquaresOption,
    opponent,
    register,
)


def _climbers(ctx: Context, color: Color) -> list[Piece]:
    return ctx.royal_pieces(color) or ctx.pieces(color, "king")


@register
class KingOfTheHill(Preset):
    id = "king-of-the-hill"
    name = "King of the Hill"
    description = (
        "Bring your king to the hill to win: the centre, unless other squares are chosen. Where "
        "other pieces are royal, they count instead."
    )
    category = "objectives"
    scopes = ("both",)
    squares = SquaresOption(
        (), label="Hill", help="With none chosen, the hill is the centre.", implicit=True
    )

    def game_result(self, ctx: Context) -> Result | None:
        mover = ctx.last_mover
        for winner in (mover, opponent(mover)):
            if self._is_up(ctx, winner):
                return Result(winner, "hill", f"{winner.title()} wins by reaching the hill.")
        return None

    def evaluate(self, ctx: SideContext) -> float:
        hill, kings = self._hill(ctx, ctx.color), _climbers(ctx, ctx.color)
        steps = [ctx.distance(king.square, square) for king in kings for square in hill]
        # The fewer pieces are left to stop it, the more each step counts.
        pull = 6400 / max(5, len(ctx.pieces(opponent(ctx.color))))
        return pull / (1 + min(steps)) if steps else 0

    def display(self, ctx: Context) -> list[Shown]:
        squares = self.squares or ctx.centre
        return [SquareMark(square, "hill", self._label(square), "goal") for square in squares]

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        is_up = ctx.move.to_square in self._hill(ctx, ctx.color) and self._is_up(ctx, ctx.color)
        return f"{ctx.color.title()} takes the hill." if is_up else None

    def _hill(self, ctx: Context, color: Color) -> tuple[str, ...]:
        return self.squares.of(color) if self.squares else ctx.centre

    def _is_up(self, ctx: Context, color: Color) -> bool:
        there = ctx.pieces_on(self._hill(ctx, color), color)
        return bool(there) and any(king in there for king in _climbers(ctx, color))

    def _label(self, square: str) -> str:
        owners = [color for color in COLORS if square in self.squares.of(color)]
        return f"{owners[0].title()}'s hill" if len(owners) == 1 else "The hill"
