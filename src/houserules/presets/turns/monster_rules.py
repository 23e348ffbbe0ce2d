from collections.abc import Iterator

from houserules.ext import (
    Color,
    Context,
    DescriptionContext,
    Move,
    Preset,
    Shown,
    SideContext,
    TurnEvent,
    TurnLength,
    register,
)


def _attacks_black(ctx: Context) -> bool:
    return any(map(ctx.is_attacked, ctx.royal_pieces("black")))


def _first_halves(ctx: Context) -> Iterator[Move]:
    for piece in ctx.pieces("white"):
        yield from (move for move in ctx.moves_of(piece) if not move.is_castling)
    yield from ctx.side_moves("white")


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

    def should_advance_turn(self, ctx: TurnEvent) -> bool:
        return ctx.color == "black" or ctx.half_moves_this_turn >= 2

    def may_stay_in_check(self, ctx: SideContext) -> bool:
        is_first_half = ctx.color == "white" and ctx.half_moves_this_turn == 1
        return is_first_half and not ctx.is_decided() and len(ctx.legal_moves()) > 0

    def is_in_check(self, ctx: SideContext) -> bool | None:
        if ctx.color == "white":
            return None
        if _attacks_black(ctx):
            return True
        royals = ctx.royal_pieces("white")
        for move in _first_halves(ctx):
            with ctx.trying(move, "white"):
                # A piece that left the board alive, as a split queen does, has not died.
                if _attacks_black(ctx) and not any(royal.died for royal in royals):
                    return True
        return False

    def display(self, ctx: Context) -> list[Shown]:
        return [TurnLength(2)] if ctx.turn == "white" else []

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        return "White moves again." if ctx.turn == ctx.color == "white" else None
