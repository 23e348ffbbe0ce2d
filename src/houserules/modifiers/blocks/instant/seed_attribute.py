from houserules.ext import register
from houserules.modifiers import words
from houserules.modifiers.attributes import HP, Amount, owned
from houserules.modifiers.blocks.attribute_block import AttributeBlock


@register
class SeedAttribute(AttributeBlock):
    id = "seed-attribute"
    label = "Set"
    help = "Sets hit points, a bonus, or a counter that you name. At the top level it does so once."
    example = {"params": {"attr": "Shield", "value": 3}}

    value: Amount

    def changed(self, value: float) -> float:
        return self.value

    def describe(self, who: str) -> str:
        cap = " (or its maximum, if that is less)" if self.attr == HP and self.value > 1 else ""
        return f"{who} has its {owned(self.attr)} set to {words.number(self.value)}{cap}"
