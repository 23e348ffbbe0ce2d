"""Stamina: a cost that a move must pay, or be cancelled."""

from houserules import ext

FULL = 2


@ext.register
class Stamina(ext.Preset):
    id = "stamina"
    name = "Stamina"
    description = (
        "A pawn spends 2 stamina to advance, and regains 1 at the start of your turn, up to 2. "
        "Captures are free."
    )
    category = "movement"
    piece_attributes = ("Stamina",)

    def on_activate(self, ctx: ext.ActivationEvent) -> None:
        for pawn in ctx.pieces(piece_type="pawn"):
            if self.covers(pawn.color):
                ctx.set(pawn, "Stamina", FULL)

    @ext.only("pawn")
    def on_piece_spawn(self, ctx: ext.PieceEvent) -> None:
        ctx.set(ctx.piece, "Stamina", FULL)

    @ext.only("pawn")
    def on_type_changed(self, ctx: ext.PieceEvent) -> None:
        ctx.set(ctx.piece, "Stamina", None)

    def on_turn_start(self, ctx: ext.TurnEvent) -> None:
        for pawn in ctx.pieces(ctx.color, "pawn"):
            ctx.set(pawn, "Stamina", min(FULL, pawn.number("Stamina") + 1))

    @ext.only("pawn")
    def on_before_move(self, ctx: ext.MoveEvent) -> str | None:
        # A cancelled capture gives no check, so a pawn that recovered could take the king unawares.
        if ctx.move.is_capture:
            return None
        if ctx.piece.number("Stamina") < FULL:
            return f"The pawn on {ctx.piece.square} is too tired to advance."
        ctx.set(ctx.piece, "Stamina", 0)
        return None

    def display(self, ctx: ext.Context) -> list[ext.Shown]:
        return [ext.AttributeStyle("Stamina", "Stamina")]
