import re
from typing import Annotated

from pydantic import Field

from houserules.ext import Blank, ConditionTerm, Context, Result, RuleBlock, Scene, Who, register
from houserules.modifiers.blocks.outcomes import Outcome, outcome_words, result_of


@register
class ResultWhen(RuleBlock):
    id = "result"
    label = "Win, lose or draw when"
    help = (
        "Ends the game as soon as the condition holds, after any move or between turns. If that "
        "would make both sides win, it is a draw."
    )
    example = {
        "params": {
            "result": "win",
            "when": {
                "type": "exists",
                "what": {"type": "pieces", "side": "you", "types": "king", "on": ["last-rank"]},
            },
        }
    }

    result: Outcome
    when: Annotated[ConditionTerm, Blank("condition"), Field(title="When")]

    def game_result(self, ctx: Context, scene: Scene) -> Result | None:
        return result_of(self.result, scene, scene.rule_name) if self.when.holds(scene) else None

    def ending(self) -> tuple[str, ConditionTerm]:
        return self.result, self.when

    def describe(self, who: Who) -> str:
        when = f"when {self.when.describe(who.telling)}"
        when = re.sub(r"^when it is ((?:before|after) turn \d+) and", r"\1 if", when)
        return f"{outcome_words(self.result, who.telling)} {when}"
