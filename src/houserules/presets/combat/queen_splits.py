from houserules.ext import (
    Access,
    DescriptionContext,
    MoveEvent,
    Preset,
    SideContext,
    only,
    register,
)


@register
class QueenSplits(Preset):
    id = "queen-splits"
    name = "Splitting queens"
    description = (
        "When a queen's capture kills, she splits into a rook on her square and a bishop beside it."
    )
    category = "combat"
    spawned_types = ("rook", "bishop")

    @only("queen")
    def on_after_capture(self, ctx: MoveEvent) -> None:
        queen, square = ctx.piece, ctx.piece.square
        if not (ctx.victim_died and queen.alive):
            return
        ctx.remove_piece(queen, "fission")
        ctx.spawn_piece("rook", queen.color, square, "fission")
        ctx.emit_effect("split", square, 400)
        for neighbour in ctx.neighbours(square, queen.color):
            if ctx.is_free(neighbour):
                ctx.spawn_piece("bishop", queen.color, neighbour, "fission")
                ctx.emit_effect("split", neighbour, 400)
                return

    def lone_royal_can_win(self, ctx: SideContext) -> bool:
        return False

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        parts = [
            f"a {name} on {part.square}"
            for name, part in zip(("rook", "bishop"), ctx.effects, strict=False)
        ]
        return f"The queen splits into {' and '.join(parts)}." if parts else None

    def what_it_writes(self) -> Access:
        return Access("birth", "death", types=self.spawned_types or (), radius=1)
