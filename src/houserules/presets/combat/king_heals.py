from houserules.ext import Access, DescriptionContext, IntOption, Preset, TurnEvent, register


def _wording(amount: int) -> tuple[str, str]:
    points = f"{amount} hit point{'s' * (amount > 1)}"
    words = f"At the end of your turn, your king regains {points} unless it is attacked."
    return "Healing kings", words


@register
class KingHeals(Preset):
    id = "king-heals"
    name, description = _wording(1)
    category = "combat"
    requires = ("piece-hp",)
    amount = IntOption(1, minimum=1, maximum=10, label="Healing", implicit=True, wording=_wording)

    def on_turn_end(self, ctx: TurnEvent) -> None:
        for king in ctx.pieces(ctx.color, "king"):
            hp, full = king.number("Hp"), king.number("MaxHp")
            if hp < full and not ctx.is_attacked(king):
                ctx.set(king, "Hp", min(hp + self.amount, full))
                ctx.emit_effect("heal", king.square, 400, {"amount": min(self.amount, full - hp)})

    def describe_move_effect(self, ctx: DescriptionContext) -> list[str]:
        return [
            f"The king on {heal.square} regains {heal.data['amount']} HP." for heal in ctx.effects
        ]

    def what_it_writes(self) -> Access:
        return Access(attributes=["Hp"])
