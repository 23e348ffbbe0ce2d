from typing import Annotated, Literal

from pydantic import Field, JsonValue

from houserules.ext import Access, Candidate, Movement, StandingBlock, Word, register

MoveType = Literal["capture", "quiet", "castle", "double-step", "backward", "any"]

_VERBS: dict[MoveType, str] = {
    "capture": "capture",
    "quiet": "move without capturing",
    "castle": "castle",
    "double-step": "make a double step",
    "backward": "move backward",
    "any": "move at all",
}
_LABELS: JsonValue = {name: verb.capitalize() for name, verb in _VERBS.items()}


@register
class BlockMoveType(StandingBlock):
    id = "block-move-type"
    label = "Take moves away"
    help = "Takes away one type of move. A piece that cannot capture gives no check."
    example = {"params": {"moveType": "backward"}}

    move_type: Annotated[
        MoveType,
        Field(title="It cannot", json_schema_extra={"x-labels": _LABELS}),
        Word,
    ]

    def modify_movement(self, ctx: Movement) -> None:
        if self.move_type == "any":
            ctx.forbid("capture")
        ctx.forbid("quiet" if self.move_type == "any" else self.move_type)

    def what_it_writes(self) -> Access:
        return Access("movement")

    def describe(self, who: str) -> str:
        return f"{who} cannot {_VERBS[self.move_type]}"

    def why_idle(self, bearer: Candidate) -> str | None:
        native = bearer.native
        retreats = any(line.forward < 0 or line.via for line in native.lines)
        could = {
            "castle": bearer.may_castle,
            "double-step": bool(native.double_steps and native.double_step_ranks),
            "backward": retreats or not bearer.game.has_one_shaper,
        }.get(self.move_type, True)
        return None if could else f"the piece cannot {_VERBS[self.move_type]} anyway"
