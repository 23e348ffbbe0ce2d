from dataclasses import replace

from houserules.ext import DescriptionContext, Movement, Preset, Walk, only, register


def warp(walk: Walk) -> Walk:
    return replace(
        walk, file=walk.file % walk.files, rank=walk.rank % walk.ranks, may_capture=False
    )


@register
class RookWarp(Preset):
    id = "rook-warp"
    name = "Warping rooks"
    description = (
        "A rook that leaves the board comes back from the opposite edge, but cannot capture after "
        "that."
    )
    category = "movement"

    @only("rook")
    def modify_movement(self, ctx: Movement) -> None:
        ctx.add_edge_rule(warp)

    def describe_move_effect(self, ctx: DescriptionContext) -> str | None:
        return "The rook warps past the edge." if ctx.needed_this_rule else None
