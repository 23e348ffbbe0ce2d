from dataclasses import replace

from houserules.ext import (
    Context,
    DescriptionContext,
    EdgeMark,
    Movement,
    Preset,
    Shown,
    Walk,
    only,
    register,
)


def bounce(walk: Walk) -> Walk | None:
    if not 0 <= walk.rank < walk.ranks:
        return None
    edge = 0 if walk.file < 0 else walk.files - 1
    return replace(walk, file=2 * edge - walk.file, file_step=-walk.file_step)


@register
class BouncingPieces(Preset):
    id = "bouncing-pieces"
    name = "Bouncing diagonals"
    description = "Bishops and queens bounce off the side edges, like billiard balls."
    category = "movement"
    incompatible_with = ("bouncing-pieces-2",)

    @only("bishop", "queen")
    def modify_movement(self, ctx: Movement) -> None:
        ctx.add_edge_rule(bounce, where=lambda line: line.is_diagonal)

    def display(self, ctx: Context) -> list[Shown]:
        label = "Diagonal moves bounce here"
        return [EdgeMark("left", "cushion", label), EdgeMark("right", "cushion", label)]

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        if not ctx.needed_this_rule:
            return None
        return f"The {ctx.type_name(ctx.piece_type)} bounces off the edge."
