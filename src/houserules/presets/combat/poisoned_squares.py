from houserules.ext import (
    COLORS,
    Access,
    Context,
    DescriptionContext,
    IntOption,
    Preset,
    Shown,
    SquareMark,
    SquaresOption,
    TurnEvent,
    register,
)


def _wording(damage: int) -> tuple[str, str]:
    return (
        "Poisoned squares",
        f"At the end of your turn, each of your pieces on a poisoned square takes {damage} damage.",
    )


@register
class PoisonedSquares(Preset):
    id = "poisoned-squares"
    name, description = _wording(1)
    category = "combat"
    requires = ("piece-hp",)
    squares = SquaresOption((), label="Squares", help="With none chosen, the centre is poisoned.")
    damage = IntOption(1, minimum=1, maximum=10, label="Damage", implicit=True, wording=_wording)

    def on_turn_end(self, ctx: TurnEvent) -> None:
        standing = map(ctx.piece_at, self.squares.of(ctx.color) if self.squares else ctx.centre)
        for piece in [piece for piece in standing if piece and piece.color == ctx.color]:
            ctx.emit_effect("poison", piece.square, 250)
            ctx.deal_damage(piece, self.damage, "poison")

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        squares = ", ".join(str(effect.square) for effect in ctx.effects)
        return f"Poison strikes on {squares}." if squares else None

    def display(self, ctx: Context) -> list[Shown]:
        squares = self.squares or ctx.centre
        return [SquareMark(square, "poison", self._label(square), "danger") for square in squares]

    def what_it_writes(self) -> Access:
        return Access("death")

    def _label(self, square: str) -> str:
        victims = [color for color in COLORS if square in self.squares.of(color)]
        return f"Poisoned for {victims[0].title()}" if len(victims) == 1 else "Poisoned"
