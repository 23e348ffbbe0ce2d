from houserules.ext import register
from houserules.modifiers import words
from houserules.modifiers.attributes import Amount, owned
from houserules.modifiers.blocks.attribute_block import AttributeBlock


@register
class MultiplyAttribute(AttributeBlock):
    id = "multiply-attribute"
    label = "Multiply"
    help = "Multiplies hit points, an earned bonus, or a counter that you name."
    example = {"params": {"attr": "Hp", "factor": 2}}

    factor: Amount

    def changed(self, value: float) -> float:
        return value * self.factor

    def describe(self, who: str) -> str:
        return f"{who} has its {owned(self.attr)} multiplied by {words.number(self.factor)}"
