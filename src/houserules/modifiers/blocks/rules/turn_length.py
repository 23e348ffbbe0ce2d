from typing import Annotated

from pydantic import Field

from houserules.ext import (
    Blank,
    Context,
    Event,
    NumberTerm,
    RuleBlock,
    Scene,
    Shown,
    StateKey,
    TurnEvent,
    TurnLength,
    Who,
    Whole,
    opponent,
    register,
)
from houserules.modifiers import words

MOST_MOVES = 99
# The moves of the turn in progress, and whether a check ends it sooner.
_TURN = StateKey[tuple[int, bool]]("turn", (1, True))


@register
class MovesInATurn(RuleBlock):
    id = "turn-length"
    label = "Moves in a turn"
    help = (
        "How many moves a turn has. That is settled when it starts, and the greatest number wins."
    )
    example = {"params": {"moves": 2}}

    moves: Annotated[
        int | NumberTerm, Blank("number", plain=Annotated[Whole, Field(ge=1, le=MOST_MOVES)])
    ]
    check_ends: bool = Field(True, title="A check ends the turn")

    def on_turn_start(self, ctx: Event, scene: Scene) -> None:
        moves = self.moves.value(scene) if isinstance(self.moves, NumberTerm) else self.moves
        if moves >= ctx.state[_TURN][0] + 1:
            ctx.state[_TURN] = (min(int(moves), MOST_MOVES), self.check_ends)

    def on_rules_changed(self, ctx: Event, scene: Scene) -> None:
        if scene.side == scene.position.side and scene.is_between_moves:
            self.on_turn_start(ctx, scene)

    @classmethod
    def should_advance_turn(cls, ctx: TurnEvent, scene: Scene) -> bool:
        moves, check_ends = ctx.state[_TURN]
        if ctx.half_moves_this_turn >= moves:
            return True
        other = opponent(ctx.color)
        return check_ends and ctx.self_check_binds(other) and ctx.is_in_check(other)

    @classmethod
    def on_turn_end(cls, ctx: TurnEvent, scene: Scene) -> None:
        if scene.recall(_TURN.name):
            ctx.state[_TURN] = _TURN.default

    @classmethod
    def display(cls, ctx: Context, scene: Scene) -> list[Shown]:
        return [TurnLength(moves)] if (moves := ctx.state[_TURN][0]) > 1 else []

    def describe(self, who: Who) -> str:
        if isinstance(self.moves, NumberTerm):
            length = f"as many moves as {self.moves.describe(who.telling)}"
        else:
            length = words.count(self.moves, "move")
        check = "unless a check ends it sooner" if self.check_ends else "even if you give check"
        return f"your turn has {length} ({check})"
