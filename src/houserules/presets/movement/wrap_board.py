from dataclasses import replace

from houserules.ext import (
    Context,
    DescriptionContext,
    EdgeMark,
    Movement,
    Preset,
    Shown,
    Walk,
    register,
)


def wrap(walk: Walk) -> Walk | None:
    return replace(walk, file=walk.file % walk.files) if 0 <= walk.rank < walk.ranks else None


@register
class WrapBoard(Preset):
    id = "wrap-board"
    name = "Cylinder board"
    description = (
        "The first and last files are neighbours, so pieces pass from one side to the other."
    )
    category = "movement"
    incompatible_with = ("bouncing-pieces", "bouncing-pieces-2")

    def modify_movement(self, ctx: Movement) -> None:
        ctx.add_edge_rule(wrap)

    def display(self, ctx: Context) -> list[Shown]:
        label = "Joined to the opposite edge"
        return [EdgeMark("left", "seam", label), EdgeMark("right", "seam", label)]

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        if not ctx.needed_this_rule:
            return None
        return f"The {ctx.type_name(ctx.piece_type)} goes round the cylinder."
