from houserules.ext import (
    COLORS,
    Access,
    ActivationEvent,
    Color,
    Context,
    DescriptionContext,
    Event,
    Move,
    Piece,
    PieceEvent,
    Preset,
    Shown,
    SideContext,
    SideMovesContext,
    SpecialMoveEvent,
    SquareMark,
    TypeContext,
    only,
    register,
)

E_FILE = 4


def _keep_crowned(ctx: Event, color: Color) -> None:
    """Where no king has the crown, it goes to the one nearest the e-file."""
    kings = ctx.pieces(color, "king")
    if kings and not any(king.get("Crown") for king in kings):
        ctx.set(
            min(kings, key=lambda king: abs(ctx.coordinates(king.square)[0] - E_FILE)), "Crown", 1
        )


@register
class RoyaltyTransfer(Preset):
    id = "royalty-transfer"
    name = "Pass the crown"
    description = (
        "Only your crowned king is royal. In place of a move, you may pass the crown to another "
        "of your kings."
    )
    category = "royalty"
    group = "royalty"
    piece_attributes = ("Crown",)

    def on_activate(self, ctx: ActivationEvent) -> None:
        for color in filter(self.covers, COLORS):
            _keep_crowned(ctx, color)

    def on_piece_spawn(self, ctx: PieceEvent) -> None:
        if ctx.piece.is_a("king"):
            _keep_crowned(ctx, ctx.piece.color)

    @only("king")
    def on_piece_removed(self, ctx: PieceEvent) -> None:
        if ctx.piece.get("Crown") and not ctx.piece.died:
            _keep_crowned(ctx, ctx.piece.color)

    def on_type_changed(self, ctx: PieceEvent) -> None:
        if ctx.piece.is_a("king") or ctx.counts_as(ctx.old_type, "king"):
            ctx.set(ctx.piece, "Crown", None)
            _keep_crowned(ctx, ctx.piece.color)

    def on_side_changed(self, ctx: PieceEvent) -> None:
        if ctx.piece.is_a("king"):
            ctx.set(ctx.piece, "Crown", None)
            if self.covers(ctx.piece.color):
                _keep_crowned(ctx, ctx.piece.color)

    def royal_pieces(self, ctx: SideContext) -> list[Piece]:
        return [king for king in ctx.pieces(ctx.color, "king") if king.get("Crown")]

    def may_become_royal(self, ctx: TypeContext) -> bool:
        return ctx.counts_as(ctx.piece_type, "king")

    def side_moves(self, ctx: SideMovesContext) -> list[Move]:
        heirs = [king for king in ctx.pieces(ctx.color, "king") if not king.get("Crown")]
        return [
            ctx.special_move(king, heir.square) for king in self.royal_pieces(ctx) for heir in heirs
        ]

    def apply_special_move(self, ctx: SpecialMoveEvent) -> None:
        for king in ctx.pieces(ctx.color, "king"):
            ctx.set(king, "Crown", 1 if king.square == ctx.move.to_square else None)
        ctx.emit_effect("crown", ctx.move.to_square, 400)

    def describe_move_effect(self, ctx: DescriptionContext) -> list[str]:
        return [f"The crown passes to the king on {effect.square}." for effect in ctx.effects]

    def display(self, ctx: Context) -> list[Shown]:
        crowned = [king for king in ctx.pieces(None, "king") if king.get("Crown")]
        return [SquareMark(king.square, "crown", "Wears the crown", "goal") for king in crowned]

    def what_it_writes(self) -> Access:
        return Access(attributes=self.piece_attributes, radius=None)
