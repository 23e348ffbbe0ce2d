from typing import Annotated

from pydantic import Field

from houserules.ext import register
from houserules.modifiers import words
from houserules.modifiers.attributes import HP, Amount, is_counter, owned, spoken
from houserules.modifiers.blocks.attribute_block import AttributeBlock


@register
class AddToAttribute(AttributeBlock):
    id = "add-to-attribute"
    label = "Add"
    help = "Adds to hit points, a bonus, or a counter that you name. A negative amount takes away."
    example = {"params": {"attr": "Hp", "delta": 1}}

    delta: Annotated[Amount, Field(title="Amount")]

    def changed(self, value: float) -> float:
        return value + self.delta

    def describe(self, who: str) -> str:
        amount = words.number(abs(self.delta))
        if is_counter(self.attr):
            change = f"takes {amount} from" if self.delta < 0 else f"adds {amount} to"
            return f"{who} {change} its {owned(self.attr)}"
        verb = "loses" if self.delta < 0 else "regains" if self.attr == HP else "gains"
        return f"{who} {verb} {amount} {spoken(self.attr)}"
