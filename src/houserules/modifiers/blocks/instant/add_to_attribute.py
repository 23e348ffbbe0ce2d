from typing import Annotated

from pydantic import Field

from houserules.ext import NumberTerm, Who, register
from houserules.modifiers.attributes import HP, is_counter, owned, spoken
from houserules.modifiers.blocks.attribute_block import AttributeBlock, Operand, number_words


@register
class AddToAttribute(AttributeBlock):
    id = "add-to-attribute"
    label = "Add to a number"
    help = "Adds to hit points, a bonus, or a counter that you name. A negative amount takes away."
    example = {"params": {"attr": "Hp", "delta": 1}}

    delta: Annotated[Operand, Field(title="Amount")]

    @property
    def operand(self) -> float | NumberTerm:
        return self.delta

    def changed(self, value: float, operand: float) -> float:
        return value + operand

    def describe(self, who: Who) -> str:
        delta = self.delta
        is_loss = not isinstance(delta, NumberTerm) and delta < 0
        size = delta if isinstance(delta, NumberTerm) else abs(delta)
        amount = number_words(size, who, is_last=self.of != "piece")
        if told := self._counter_words(who, f"goes {'down' if is_loss else 'up'} by {amount}"):
            return told
        if is_counter(self.attr):
            change = f"takes {amount} from" if is_loss else f"adds {amount} to"
            return f"{who} {change} its {owned(self.attr)}"
        verb = "loses" if is_loss else "regains" if self.attr == HP else "gains"
        return f"{who} {verb} {amount} {spoken(self.attr)}"
