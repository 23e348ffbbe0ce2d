from typing import Annotated

from pydantic import Field

from houserules.ext import (
    Access,
    Blank,
    BlockContext,
    Candidate,
    InstantBlock,
    Number,
    NumberTerm,
    Who,
    register,
)
from houserules.modifiers import words
from houserules.modifiers.attributes import HP, MAX_VALUE, NO_AMOUNT
from houserules.modifiers.blocks.attribute_block import number_of, number_words


@register
class DealDamage(InstantBlock):
    id = "deal-damage"
    label = "Deal damage"
    help = "Hurts the target, through its resistance and shields. Without hit points, it kills."
    example = {"params": {"amount": 1}, "target": {"relation": "enemy", "radius": 1}}
    is_harmful = True
    needs_the_living = True

    amount: Annotated[
        float | NumberTerm, Blank("number", Annotated[Number, Field(ge=0, le=MAX_VALUE)], ("each",))
    ]

    def run(self, ctx: BlockContext) -> None:
        victim, amount = ctx.target, min(number_of(self.amount, ctx), MAX_VALUE)
        if victim is not None and victim.alive and not victim.died and amount > 0:
            sentence = f"{ctx.name(victim)} is dealt {words.number(amount)} damage"
            ctx.report(victim.square, sentence, "damage")
            ctx.game.deal_damage(victim, amount, "ability", ctx.scene.piece)

    def what_it_reads(self) -> Access:
        return Access("damage", attributes=[HP])

    def what_it_writes(self) -> Access:
        return Access("death", attributes=[HP])

    def describe(self, who: Who) -> str:
        return f"{who} takes {number_words(self.amount, who)} damage"

    def why_idle(self, bearer: Candidate) -> str | None:
        return None if self.amount else NO_AMOUNT
