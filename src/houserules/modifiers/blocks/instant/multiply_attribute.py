from houserules.ext import NumberTerm, Who, register
from houserules.modifiers.attributes import owned
from houserules.modifiers.blocks.attribute_block import AttributeBlock, Operand, number_words


@register
class MultiplyAttribute(AttributeBlock):
    id = "multiply-attribute"
    label = "Multiply a number"
    help = "Multiplies hit points, an earned bonus, or a counter that you name."
    example = {"params": {"attr": "Hp", "factor": 2}}

    factor: Operand

    @property
    def operand(self) -> float | NumberTerm:
        return self.factor

    def changed(self, value: float, operand: float) -> float:
        return value * operand

    def describe(self, who: Who) -> str:
        change = f"multiplied by {number_words(self.factor, who)}"
        return (
            self._counter_words(who, f"is {change}") or f"{who} has its {owned(self.attr)} {change}"
        )
