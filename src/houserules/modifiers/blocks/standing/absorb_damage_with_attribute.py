from collections.abc import Iterable

from houserules.ext import Access, Candidate, DamageEvent, StandingBlock, register
from houserules.modifiers import reports, words
from houserules.modifiers.attributes import Counter


@register
class AbsorbDamageWithAttribute(StandingBlock):
    id = "absorb-damage-with-attribute"
    label = "Absorb damage"
    help = "Pays for damage from a counter, until that runs out. Another block must fill it."
    example = {"params": {"attr": "Shield"}}

    attr: Counter

    def modify_damage(self, ctx: DamageEvent) -> float:
        victim = ctx.victim
        paid = min(victim.number(self.attr), ctx.amount)
        if paid <= 0:
            return ctx.amount
        ctx.set(victim, self.attr, victim.number(self.attr) - paid)
        sentence = f"{self.attr}: {reports.name(ctx, victim)} absorbs {words.number(paid)} damage"
        reports.report(ctx, victim.square, sentence, "shield")
        return ctx.amount - paid

    def what_it_reads(self) -> Access:
        return Access(attributes=[self.attr])

    def what_it_writes(self) -> Access:
        return Access("damage", attributes=[self.attr])

    def attributes(self) -> Iterable[str]:
        return (self.attr,)

    def describe(self, who: str) -> str:
        return f"{who} pays for damage from its {self.attr} first"

    def filled_attributes(self) -> Iterable[str]:
        return ()

    def why_idle(self, bearer: Candidate) -> str | None:
        if self.attr in bearer.game.filled:
            return None
        return (
            f"the {self.attr} counter is always 0; fill it with “Set a number” or “Add to a number”"
        )
