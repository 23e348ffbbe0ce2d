from typing import Annotated

from houserules.ext import (
    Access,
    Blank,
    BlockContext,
    Candidate,
    ConditionTerm,
    ControlBlock,
    Sketch,
    Who,
    register,
)
from houserules.modifiers.blocks.reasons import ABOUT_HIT_POINTS, covered
from houserules.modifiers.terms.piece_tests import StandsOn


@register
class Conditional(ControlBlock):
    id = "conditional"
    label = "If"
    help = (
        "Picks between two lists of blocks. Inside a trigger it decides once. At the top level "
        "its blocks hold for as long as the condition does."
    )
    example = {
        "params": {"condition": {"type": "on-squares", "filter": {"kind": "predicate", "rank": 5}}},
        "children": [{"kind": "add-movement", "params": {"betza": "N"}}],
    }

    condition: Annotated[ConditionTerm, Blank("condition")]

    def holds(self, ctx: BlockContext) -> bool:
        return self.condition.holds(ctx.scene)

    def as_term(self) -> ConditionTerm:
        return self.condition

    def acts_on_a_piece(self) -> bool:
        return False

    def foresee(self, candidate: Candidate) -> bool | None:
        return self.condition.foresee(candidate)

    def describe(self, who: Who) -> str:
        return self.condition.describe(who.telling)

    def what_it_reads(self) -> Access:
        return self.condition.what_it_reads()

    def wants_hit_points(self) -> bool:
        return not ABOUT_HIT_POINTS.isdisjoint(self.attributes())

    def sketch(self, board: Sketch) -> None:
        for test in self.condition.walk():
            if isinstance(test, StandsOn):
                matching = covered(test.squares, board)
                board.mark(matching, "filter", "The condition looks here", "goal")
