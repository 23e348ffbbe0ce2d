from houserules.ext import (
    Access,
    ActivationEvent,
    AttributeStyle,
    Context,
    DamageEvent,
    DescriptionContext,
    Event,
    IntOption,
    Piece,
    PieceEvent,
    Preset,
    Shown,
    SideContext,
    register,
)

_PIPS = AttributeStyle("Hp", "Hit points", "pips", maximum="MaxHp")


def _show(ctx: DamageEvent, left: float) -> None:
    hit = {"amount": ctx.amount, "left": left, "piece": ctx.type_name(ctx.victim.type)}
    ctx.emit_effect("damage", ctx.victim.square, 400, hit)


@register
class PieceHp(Preset):
    id = "piece-hp"
    name = "Hit points"
    description = (
        "Pieces have hit points and die at 0. A capture deals 1 damage, and the attacker stays "
        "put unless it kills. Check is only a warning: you lose when a royal piece dies."
    )
    category = "combat"
    piece_attributes = ("Hp", "MaxHp", "_BaseHp")
    hp = IntOption(
        2, minimum=1, maximum=20, label="Hit points", help="What each piece starts with."
    )

    def on_activate(self, ctx: ActivationEvent) -> None:
        for piece in ctx.pieces():
            if self.covers(piece.color):
                self._fill(ctx, piece)

    def on_piece_spawn(self, ctx: PieceEvent) -> None:
        self._fill(ctx, ctx.piece)

    def on_side_changed(self, ctx: PieceEvent) -> None:
        # It keeps its wounds where both sides have hit points.
        if not self.covers(ctx.piece.color):
            for attribute in self.piece_attributes:
                ctx.set(ctx.piece, attribute, None)
        elif self.scope != "both":
            self._fill(ctx, ctx.piece)

    def on_damage(self, ctx: DamageEvent) -> bool:
        left = max(0, round(ctx.victim.number("Hp") - ctx.amount, 3))
        ctx.set(ctx.victim, "Hp", left)
        if left > 0 and ctx.is_live:
            _show(ctx, left)
        return left > 0

    def on_before_death(self, ctx: DamageEvent) -> None:
        # The move itself tells of its own victim.
        if ctx.is_live and ctx.kind != "capture" and ctx.amount > 0:
            _show(ctx, 0)

    def should_filter_self_check(self, ctx: SideContext) -> bool:
        return False

    def describe_move_effect(self, ctx: DescriptionContext) -> list[str]:
        return [
            f"The {hit.data['piece']} on {hit.square} "
            + (f"has {hit.data['left']} HP left." if hit.data["left"] else "falls.")
            for hit in ctx.effects
        ]

    def display(self, ctx: Context) -> list[Shown]:
        return [_PIPS]

    def what_it_writes(self) -> Access:
        return Access("damage", attributes=self.piece_attributes)

    def _fill(self, ctx: Event, piece: Piece) -> None:
        # Modifiers keep `HpBonus`, and work out a new maximum from `_BaseHp` when it changes.
        full = max(1, self.hp + piece.number("HpBonus"))
        ctx.set(piece, "_BaseHp", self.hp)
        ctx.set(piece, "MaxHp", full)
        ctx.set(piece, "Hp", full)
