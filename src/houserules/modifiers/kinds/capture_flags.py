from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Annotated

from pydantic import Field

from houserules.ext import Candidate, ModifierKind, Movement, Whole, register
from houserules.modifiers import words

CAN_CAPTURE_OWN = 1
CANNOT_BE_CAPTURED = 2
EN_PASSANT = 4
EVEN_PARTNERS = 8

_WORDS = {
    CAN_CAPTURE_OWN: "can capture its own side",
    CANNOT_BE_CAPTURED: "cannot be captured",
    EN_PASSANT: "can capture en passant",
    EVEN_PARTNERS: "can capture its own side even where that costs a castling right",
}

Flags = Annotated[
    Whole,
    Field(
        ge=0,
        le=sum(_WORDS),
        json_schema_extra={
            "format": "flags",
            "x-flags": {str(flag): text.capitalize() for flag, text in _WORDS.items()},
        },
    ),
]


@register
class CaptureFlags(ModifierKind[int]):
    id = "capture-flags"
    attribute = "CaptureFlags"
    label = "Capture rules"
    help = "Lets a piece capture its own side or en passant, or makes it safe from capture moves."
    value_type = Flags
    example = EN_PASSANT

    @classmethod
    def stack(cls, values: Sequence[int]) -> int:
        return reduce(or_, values)

    def describe(self) -> str:
        return words.capitalised(spoken(self.value))

    def modify_movement(self, ctx: Movement) -> None:
        ctx.captures_own |= bool(self.value & (CAN_CAPTURE_OWN | EVEN_PARTNERS))
        ctx.captures_partner |= bool(self.value & EVEN_PARTNERS)
        ctx.can_be_captured &= not self.value & CANNOT_BE_CAPTURED
        ctx.captures_en_passant |= bool(self.value & EN_PASSANT)

    def protection(self) -> float:
        return 1 if self.value & CANNOT_BE_CAPTURED else 0

    def why_idle(self, bearer: Candidate) -> str | None:
        native = bearer.native
        reasons = {
            CAN_CAPTURE_OWN: native.captures_own and "the piece can capture its own side anyway",
            CANNOT_BE_CAPTURED: bearer.is_royal and "a royal piece can always be captured",
            EN_PASSANT: (native.captures_en_passant and "the piece captures en passant anyway")
            or (not bearer.game.has_double_steps and "no pawn in this game makes a double step"),
            EVEN_PARTNERS: None,
        }
        chosen = [reason or None for flag, reason in reasons.items() if self.value & flag]
        if not chosen:
            return "no rule is chosen"
        return chosen[0] if all(chosen) else None


def spoken(flags: int) -> str:
    if flags & EVEN_PARTNERS:
        flags &= ~CAN_CAPTURE_OWN
    chosen = [text for flag, text in _WORDS.items() if flags & flag]
    return words.listed(chosen) or "captures as usual"
