from houserules.ext import (
    Color,
    Context,
    DescriptionContext,
    Move,
    Piece,
    Preset,
    Result,
    ResultContext,
    Shown,
    SideContext,
    SideMovesContext,
    SquareMark,
    register,
)

WHITE_WINS = Result("white", "race", "White wins the race.")


def _runners(ctx: Context, color: Color) -> list[Piece]:
    return ctx.royal_pieces(color) or ctx.pieces(color, "king")


def _is_home(ctx: Context, color: Color) -> bool:
    for king in _runners(ctx, color):
        if ctx.own_rank(king.square, "black") == 0:
            return True
    return False


def _is_beaten(ctx: Context) -> bool:
    """Whether Black plainly cannot arrive. In a mix of rules, Black plays the turn out."""
    if not ctx.is_only_rule:
        return False
    for king in _runners(ctx, "black"):
        for move in ctx.moves_of(king):
            with ctx.trying(move):
                if _is_home(ctx, "black") and not ctx.is_attacked(king):
                    return False
    return True


@register
class RacingKings(Preset):
    id = "racing-kings"
    name = "Racing Kings"
    description = (
        "Race your king to the top rank. No move may give check. If White gets there first, Black "
        "has one turn to draw by arriving too."
    )
    category = "objectives"
    scopes = ("both",)
    # One counts checks, which are forbidden here.
    incompatible_with = ("three-check",)

    def filter_legal_moves(self, ctx: SideMovesContext) -> list[Move]:
        moves = ctx.moves
        for move in ctx.checks(ctx.color, moves):
            moves.remove(move)
        return moves

    def game_result(self, ctx: Context) -> Result | None:
        white, black = _is_home(ctx, "white"), _is_home(ctx, "black")
        if white and black:
            return Result(None, "race", "Draw: both kings reached the top rank.")
        if black:
            return Result("black", "race", "Black wins the race.")
        if white and ctx.last_mover != ctx.turn and (ctx.turn == "white" or _is_beaten(ctx)):
            return WHITE_WINS
        return None

    def adjust_result(self, ctx: ResultContext) -> Result:
        return (
            WHITE_WINS
            if ctx.result.reason == "stalemate" and _is_home(ctx, "white")
            else ctx.result
        )

    def evaluate(self, ctx: SideContext) -> float:
        ranks = [ctx.coordinates(king.square)[1] for king in _runners(ctx, ctx.color)]
        return 25 * (max(ranks, default=0) + 2) ** 2

    def display(self, ctx: Context) -> list[Shown]:
        squares = [ctx.square(file, ctx.ranks - 1) for file in range(ctx.files)]
        return [SquareMark(square, "finish", "The finish", "goal") for square in squares if square]

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        if ctx.color == "white" and ctx.turn == "black" and _is_home(ctx, "white"):
            return None if ctx.is_decided() else "White is home. Black has one turn to draw level."
        return None
