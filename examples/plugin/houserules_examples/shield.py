"""Shields: a new attribute that absorbs damage before hit points do."""

from houserules import ext


@ext.register
class Shield(ext.Preset):
    id = "shield"
    name = "Shields"
    description = "Every piece but the king carries a shield, which absorbs damage until it breaks."
    category = "combat"
    piece_attributes = ("Shield",)
    strength = ext.IntOption(1, minimum=1, maximum=5, label="Strength")

    def on_activate(self, ctx: ext.ActivationEvent) -> None:
        for piece in ctx.pieces():
            if self.covers(piece.color):
                self._equip(ctx, piece)

    def on_piece_spawn(self, ctx: ext.PieceEvent) -> None:
        self._equip(ctx, ctx.piece)

    def _equip(self, ctx: ext.Event, piece: ext.Piece) -> None:
        if piece.type != "king":
            ctx.set(piece, "Shield", self.strength)

    def modify_damage(self, ctx: ext.DamageEvent) -> float:
        shield = ctx.victim.number("Shield")
        absorbed = min(shield, ctx.amount)
        if absorbed > 0:
            ctx.set(ctx.victim, "Shield", shield - absorbed or None)
            ctx.emit_effect("shield", ctx.victim.square, 400)
        return ctx.amount - absorbed

    def describe_move_effect(self, ctx: ext.DescriptionContext) -> list[str]:
        return [f"The shield on {effect.square} takes the blow." for effect in ctx.effects]

    def display(self, ctx: ext.Context) -> list[ext.Shown]:
        return [ext.AttributeStyle("Shield", "Shield")]
