from houserules.ext import (
    BoolOption,
    Castling,
    CastlingContext,
    DescriptionContext,
    Move,
    Piece,
    Preset,
    PromotionContext,
    Result,
    ResultContext,
    SideContext,
    SideMovesContext,
    opponent,
    register,
)


@register
class SuicideChess(Preset):
    id = "suicide-chess"
    name = "Antichess"
    description = (
        "You must capture when you can, and you win by losing all your pieces or having no move. "
        "There is no check, and pawns may also promote to king. Castling is off unless allowed."
    )
    category = "objectives"
    scopes = ("both",)
    group = "objective"
    incompatible_with = ("royalty",)
    castling = BoolOption(False, label="Castling", help="Allowed, as in Giveaway chess.")

    def royal_pieces(self, ctx: SideContext) -> list[Piece]:
        return []

    def filter_legal_moves(self, ctx: SideMovesContext) -> list[Move]:
        return ctx.captures or ctx.moves

    def castling_pieces(self, ctx: CastlingContext) -> Castling:
        return ctx.castling if self.castling else Castling(None, usable=False)

    def promotion_choices(self, ctx: PromotionContext) -> list[str]:
        return [*ctx.choices, "king"]

    def adjust_result(self, ctx: ResultContext) -> Result:
        result = ctx.result
        if result.reason == "stalemate":
            return Result(ctx.turn, "no-moves", f"{ctx.turn.title()} wins by having no move.")
        if result.reason == "no-pieces" and result.winner is not None:
            winner = opponent(result.winner)
            return Result(winner, "no-pieces", f"{winner.title()} wins by losing every piece.")
        return result

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        if ctx.victim is None or not ctx.victim_died:
            return None
        return f"{ctx.victim.color.title()} has {len(ctx.pieces(ctx.victim.color))} left to lose."
