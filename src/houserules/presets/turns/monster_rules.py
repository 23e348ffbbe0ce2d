from houserules.ext import (
    Access,
    Color,
    Context,
    DescriptionContext,
    Preset,
    Shown,
    SideContext,
    TurnEvent,
    TurnLength,
    only,
    register,
)


def _attacks_black(ctx: Context) -> bool:
    return any(map(ctx.is_attacked, ctx.royal_pieces("black")))


@register
class MonsterRules(Preset):
    id = "monster-rules"
    name = "Monster"
    description = (
        "White moves twice a turn, and may pass through check on the way. Black is in check "
        "whenever White could take the king within those two moves."
    )
    category = "turns"
    scopes = ("both", "white")
    incompatible_with = ("double-move", "suicide-chess")

    def covers(self, color: Color) -> bool:
        # It is White's rule under either scope, and under either it changes what checks Black.
        return True

    @only("white")
    def should_advance_turn(self, ctx: TurnEvent) -> bool:
        return ctx.half_moves_this_turn >= 2

    @only("white")
    def may_stay_in_check(self, ctx: SideContext) -> bool:
        is_first_half = ctx.half_moves_this_turn == 1
        return is_first_half and not ctx.is_decided() and len(ctx.legal_moves()) > 0

    @only("black")
    def is_in_check(self, ctx: SideContext) -> bool | None:
        if _attacks_black(ctx):
            return True
        for move in ctx.checks("white"):
            royals = ctx.royal_pieces("white")
            with ctx.trying(move, "white"):
                # A piece that left the board alive, as a split queen does, has not died.
                if not move.is_castling and not any(royal.died for royal in royals):
                    return True
        return False

    def display(self, ctx: Context) -> list[Shown]:
        return [TurnLength(2)] if ctx.turn == "white" else []

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        has_more = ctx.turn == ctx.color == "white" and ctx.half_moves_this_turn < 2
        return "White moves again." if has_more and not ctx.move.is_free else None

    def what_it_writes(self) -> Access:
        return Access()
