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

MAX_BOUNCES = 2


def bounce(walk: Walk) -> Walk | None:
    past_side = not 0 <= walk.file < walk.files
    past_end = not 0 <= walk.rank < walk.ranks
    if walk.crossings == MAX_BOUNCES or (past_side and past_end):
        return None
    if past_side:
        edge = 0 if walk.file < 0 else walk.files - 1
        return replace(walk, file=2 * edge - walk.file, file_step=-walk.file_step)
    edge = 0 if walk.rank < 0 else walk.ranks - 1
    return replace(walk, rank=2 * edge - walk.rank, rank_step=-walk.rank_step)


@register
class BouncingPieces2(Preset):
    id = "bouncing-pieces-2"
    name = "Billiard table"
    description = (
        "Bishops and queens bounce off all four edges, at most twice in a move. A corner stops "
        "them."
    )
    category = "movement"

    @only("bishop", "queen")
    def modify_movement(self, ctx: Movement) -> None:
        ctx.add_edge_rule(bounce, where=lambda line: line.is_diagonal)

    def display(self, ctx: Context) -> list[Shown]:
        label = "Diagonal moves bounce here"
        return [EdgeMark(edge, "cushion", label) for edge in ("left", "right", "top", "bottom")]

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        if not ctx.needed_this_rule:
            return None
        return f"The {ctx.type_name(ctx.piece_type)} bounces off the edge."
