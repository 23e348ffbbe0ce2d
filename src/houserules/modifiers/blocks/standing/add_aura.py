from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from houserules.ext import Bearer, Context, Piece, Sketch, StandingBlock, Whole, register
from houserules.ext.block_fields import Relation
from houserules.modifiers import words
from houserules.modifiers.attributes import NEEDS_HIT_POINTS, Amount, Earnable, spoken
from houserules.modifiers.kinds.hp_bonus import HpBonus
from houserules.modifiers.targets import related


@register
class AddAura(StandingBlock):
    id = "add-aura"
    label = "Aura"
    help = "Nearby allies or enemies get a bonus, or a penalty, for as long as they are near."
    example = {"params": {"radius": 1, "relation": "ally", "attr": "HpBonus", "delta": 1}}

    radius: Annotated[Whole, Field(ge=1, le=7, description="In king steps.")]
    relation: Annotated[Relation, Field(title="For each")]
    attr: Earnable
    delta: Annotated[Amount, Field(title="Amount")]

    def radiate(self, ctx: Context, holder: Piece) -> Iterable[tuple[Piece, str, float]]:
        near = related(ctx, holder, self.relation, None, self.radius)
        return [(piece, self.attr, self.delta) for piece in near]

    def attributes(self) -> Iterable[str]:
        return (self.attr,)

    def describe(self, who: str) -> str:
        return f"{who} gives each {self.relation} {self._within()} {self._gift()}"

    def why_idle(self, bearer: Bearer) -> str | None:
        return (
            NEEDS_HIT_POINTS
            if self.attr == HpBonus.attribute and not bearer.has_hit_points
            else None
        )

    def sketch(self, board: Sketch) -> None:
        label = f"Each {self.relation} here gets {self._gift()}"
        board.mark(board.around(self.radius), "aura", label)

    def _within(self) -> str:
        return f"within {words.count(self.radius, 'square')}"

    def _gift(self) -> str:
        return f"{words.signed(self.delta)} {spoken(self.attr)}"
