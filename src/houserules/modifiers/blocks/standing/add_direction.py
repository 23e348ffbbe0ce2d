from houserules.ext import Movement, StandingBlock, register
from houserules.modifiers.kinds.direction_additions import (
    DirectionAdditions,
    Directions,
    add_lines,
    spoken,
)


@register
class AddDirection(StandingBlock):
    id = "add-direction"
    label = "Add directions"
    help = "New ways to move: a slide for a sliding piece, otherwise one step."
    example = {"params": {"directions": ["backward"]}}

    directions: Directions
    captures: bool = False

    def contribution(self) -> tuple[str, object]:
        return DirectionAdditions.id, self.directions

    def modify_movement(self, ctx: Movement) -> None:
        if self.captures:
            add_lines(ctx, self.directions, captures=True)

    def describe(self, who: str) -> str:
        verb = "move and capture" if self.captures else "move"
        return f"{who} can also {verb} {spoken(self.directions)}"
