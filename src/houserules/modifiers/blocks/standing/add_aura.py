from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from houserules.ext import (
    Access,
    Candidate,
    Context,
    Piece,
    Sketch,
    StandingBlock,
    Whole,
    Word,
    register,
)
from houserules.modifiers import words
from houserules.modifiers.attributes import NEEDS_HIT_POINTS, NO_AMOUNT, Amount, Earnable, spoken
from houserules.modifiers.blocks.reasons import ABOUT_HIT_POINTS
from houserules.modifiers.kinds.damage_resistance import DamageResistance
from houserules.modifiers.kinds.range_bonus import RangeBonus


@register
class AddAura(StandingBlock):
    id = "add-aura"
    label = "Aura"
    help = "Nearby allies or enemies get a bonus, or a penalty, for as long as they are near."
    example = {"params": {"radius": 1, "relation": "ally", "attr": "HpBonus", "delta": 1}}

    radius: Annotated[Whole, Field(ge=1, le=7, description="In king steps.")]
    relation: Annotated[Literal["ally", "enemy"], Word, Field(title="For each")]
    attr: Earnable
    delta: Annotated[Amount, Field(title="Amount")]

    def radiate(self, ctx: Context, holder: Piece) -> Iterable[tuple[Piece, str, float]]:
        return [
            (piece, self.attr, self.delta)
            for piece in ctx.pieces_near(holder.square, self.radius)
            if piece is not holder and (piece.color == holder.color) == (self.relation == "ally")
        ]

    def what_it_reads(self) -> Access:
        return Access("square", radius=self.radius)

    def what_it_writes(self) -> Access:
        return Access(attributes=[self.attr], radius=self.radius)

    def attributes(self) -> Iterable[str]:
        return (self.attr,)

    def describe(self, who: str) -> str:
        return f"{who} gives each {self.relation} {self._within()} {self._gift()}"

    def wants_hit_points(self) -> bool:
        return self.attr in ABOUT_HIT_POINTS

    def why_idle(self, bearer: Candidate) -> str | None:
        game = bearer.game
        if not self.delta:
            return NO_AMOUNT
        if self.attr == DamageResistance.attribute and self.delta < 0:
            return "an aura can give resistance, but not take it away"
        if self.attr in game.tested:
            return None
        if self.attr == RangeBonus.attribute:
            is_full = self.delta > 0 and game.slides_are_full and game.has_one_shaper
            return "sliding pieces already reach across the board" if is_full else None
        makes_immune = self.attr == DamageResistance.attribute and self.delta >= 1
        if self.wants_hit_points() and not (game.weighs_blows or makes_immune):
            return NEEDS_HIT_POINTS
        return None

    def sketch(self, board: Sketch) -> None:
        label = f"Each {self.relation} here gets {self._gift()}"
        board.mark(board.around(self.radius), "aura", label)

    def _within(self) -> str:
        return f"within {words.count(self.radius, 'square')}"

    def _gift(self) -> str:
        return f"{words.signed(self.delta)} {spoken(self.attr)}"
