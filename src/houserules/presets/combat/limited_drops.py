from houserules.ext import BoolOption, Move, Preset, SideMovesContext, SquaresOption, register


@register
class LimitedDrops(Preset):
    id = "limited-drops"
    name = "Limited drops"
    description = (
        "Where a rule gives you a reserve, you may drop from it only on the chosen squares, and "
        "with check only if that is allowed."
    )
    category = "combat"
    squares = SquaresOption(("own-half",), label="Squares", help="With none chosen, any will do.")
    checks = BoolOption(True, label="Drops may give check")

    def restrict_moves(self, ctx: SideMovesContext) -> list[Move]:
        if not ctx.hand(ctx.color):
            return ctx.moves
        drops = [move for move in ctx.moves if move.drop is not None and not move.is_action]
        allowed = set(self.squares.of(ctx.color))
        barred = {move for move in drops if self.squares and move.to_square not in allowed}
        if not self.checks:
            barred.update(ctx.checks(ctx.color, [move for move in drops if move not in barred]))
        return [move for move in ctx.moves if move not in barred]
