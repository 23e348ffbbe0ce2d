from houserules.ext import (
    Access,
    Context,
    DamageEvent,
    DescriptionContext,
    Preset,
    Result,
    ResultContext,
    harmless,
    register,
    type_in_hand,
)


@register
class Crazyhouse(Preset):
    id = "crazyhouse"
    name = "Crazyhouse"
    description = (
        "A piece that you capture joins your reserve, and you may drop it on an empty square in "
        "place of a move, but no pawn on the first or last rank. A promoted piece comes back as "
        "what it was."
    )
    category = "combat"
    scopes = ("both",)
    uses_hands = True

    @harmless
    def on_before_death(self, ctx: DamageEvent) -> None:
        if ctx.kind == "capture" and ctx.attacker is not None:
            color = ctx.attacker.color
            ctx.set_hand(color, (*ctx.hand(color), type_in_hand(ctx, ctx.victim)))

    def adjust_result(self, ctx: ResultContext) -> Result | None:
        return None if ctx.result.reason == "move-clock" else ctx.result

    def has_insufficient_material(self, ctx: Context) -> bool:
        types = [type_in_hand(ctx, piece) for piece in ctx.pieces()]
        types += ctx.hand("white") + ctx.hand("black")
        return len(types) <= 3 and set(types) <= {"king", "knight", "bishop"}

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        if ctx.victim is None or not ctx.victim_died:
            return None
        name = ctx.type_name(type_in_hand(ctx, ctx.victim))
        return f"The {name} joins {ctx.color.title()}'s reserve."

    def what_it_writes(self) -> Access:
        """It brings back only types that the game had."""
        return Access()
