from houserules.ext import (
    DescriptionContext,
    Piece,
    Preset,
    Result,
    ResultContext,
    SideContext,
    opponent,
    register,
)


@register
class LastPieceStanding(Preset):
    id = "last-piece-standing"
    name = "Last piece standing"
    description = (
        "Take every enemy piece, or leave the enemy with no move. A draw by repetition or by the "
        "clock goes to the side with more pieces. There is no check."
    )
    category = "objectives"
    scopes = ("both",)
    group = "objective"
    incompatible_with = ("royalty",)

    def royal_pieces(self, ctx: SideContext) -> list[Piece]:
        return []

    def adjust_result(self, ctx: ResultContext) -> Result:
        if ctx.result.reason == "stalemate":
            winner = opponent(ctx.turn)
            return Result(
                winner, "no-moves", f"{winner.title()} wins: {ctx.turn.title()} cannot move."
            )
        lead = len(ctx.pieces("white")) - len(ctx.pieces("black"))
        if ctx.result.reason in ("repetition", "move-clock") and lead != 0:
            winner = "white" if lead > 0 else "black"
            return Result(winner, "more-pieces", f"{winner.title()} wins with more pieces left.")
        return ctx.result

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        if not ctx.victim_died:
            return None
        return f"Pieces left: White {len(ctx.pieces('white'))}, Black {len(ctx.pieces('black'))}."
