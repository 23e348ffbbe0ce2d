from houserules.ext import (
    COLORS,
    ActivationEvent,
    Context,
    DescriptionContext,
    Piece,
    PieceTypeOption,
    Preset,
    PromotionContext,
    Result,
    SideContext,
    StateKey,
    opponent,
    register,
)

# The types that each side must keep: only those that it had when the preset came on.
GUARDED = {color: StateKey[tuple[str, ...]](color, ()) for color in COLORS}


@register
class ExtinctionChess(Preset):
    id = "extinction-chess"
    name = "Extinction"
    description = "You lose when you have no piece of the target type left."
    category = "objectives"
    scopes = ("both",)
    group = "objective"
    target = PieceTypeOption(
        "pawn",
        label="Target",
        help="With the king or any type as the target, there is no check.",
        also={"any": "Any type"},
    )

    def on_activate(self, ctx: ActivationEvent) -> None:
        for color, key in GUARDED.items():
            types = ctx.piece_types(color)
            ctx.state[key] = tuple(sorted(types if self.target == "any" else types & {self.target}))

    def game_result(self, ctx: Context) -> Result | None:
        # The mover's opponent is looked at first, so the mover wins if both die out at once.
        for winner in (ctx.last_mover, opponent(ctx.last_mover)):
            loser = opponent(winner)
            extinct = set(ctx.state[GUARDED[loser]]) - ctx.piece_types(loser)
            if extinct:
                name = ctx.type_name(min(extinct))
                words = f"{winner.title()} wins: {loser.title()} has no {name} left."
                return Result(winner, "extinction", words)
        return None

    def evaluate(self, ctx: SideContext) -> float:
        # The fewer are left of a type, the more each one matters.
        types = [piece.type for piece in ctx.pieces(ctx.color)]
        return -sum(400 / max(1, types.count(name)) for name in ctx.state[GUARDED[ctx.color]])

    def royal_pieces(self, ctx: SideContext) -> list[Piece] | None:
        return [] if self.target in ("any", "king") else None

    def promotion_choices(self, ctx: PromotionContext) -> list[str]:
        return [*ctx.choices, "king"] if self.target in ("any", "king") else ctx.choices

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        victim = ctx.victim
        if victim and ctx.victim_died and victim.type in ctx.state[GUARDED[victim.color]]:
            if len(ctx.pieces(victim.color, victim.type)) == 1:
                return f"{victim.color.title()} is down to the last {ctx.type_name(victim.type)}."
        return None
