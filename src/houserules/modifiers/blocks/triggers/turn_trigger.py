"""What the triggers at the two ends of a turn share."""

from typing import Annotated

from pydantic import Field

from houserules.ext import Access, BlockContext, Trigger, Who, Whole
from houserules.modifiers import words


class TurnTrigger(Trigger):
    every: Annotated[Whole, Field(ge=2, le=1000)] | None = Field(
        None, title="Only every so many turns"
    )

    def matches(self, ctx: BlockContext) -> bool:
        return ctx.scene.position.move_number % (self.every or 1) == 0

    def is_choosy(self) -> bool:
        return self.every is not None

    def what_it_reads(self) -> Access:
        return Access("anything") if self.every else Access()

    def _told(self, who: Who, end: str) -> str:
        if not who.telling.is_house_rule:
            turn = f"every {words.ordinal(self.every)} turn" if self.every else "its turn"
            return f"when {who} {end}s {turn}"
        turn = f"every {words.ordinal(self.every)} turn of yours" if self.every else "your turn"
        return f"at the {end} of {turn}{who.for_each}"
