from houserules.ext import NumberTerm, Who, register
from houserules.modifiers.attributes import HP, owned
from houserules.modifiers.blocks.attribute_block import AttributeBlock, Operand, number_words


@register
class SeedAttribute(AttributeBlock):
    id = "seed-attribute"
    label = "Set a number"
    help = "Sets hit points, a bonus, or a counter that you name."
    example = {"params": {"attr": "Shield", "value": 3}}

    value: Operand

    @property
    def operand(self) -> float | NumberTerm:
        return self.value

    def changed(self, value: float, operand: float) -> float:
        return operand

    def describe(self, who: Who) -> str:
        may_pass = self.attr == HP and max(self._outcomes(0)) > 1
        change = f"set to {number_words(self.value, who, is_last=True)}"
        change += " (or its maximum, if that is less)" if may_pass else ""
        return (
            self._counter_words(who, f"is {change}") or f"{who} has its {owned(self.attr)} {change}"
        )
