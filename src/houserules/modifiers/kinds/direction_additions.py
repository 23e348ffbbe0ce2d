from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from houserules.ext import (
    UNLIMITED,
    Access,
    Candidate,
    Line,
    ModifierKind,
    Movement,
    Word,
    register,
)
from houserules.modifiers import words

Direction = Literal[
    "forward",
    "backward",
    "sideways-left",
    "sideways-right",
    "diagonal-ne",
    "diagonal-nw",
    "diagonal-se",
    "diagonal-sw",
]

# (right, forward) from the owner's seat, and the same in words.
_STEPS: dict[Direction, tuple[int, int, str]] = {
    "forward": (0, 1, "forward"),
    "backward": (0, -1, "backward"),
    "sideways-left": (-1, 0, "left"),
    "sideways-right": (1, 0, "right"),
    "diagonal-ne": (1, 1, "forward-right"),
    "diagonal-nw": (-1, 1, "forward-left"),
    "diagonal-se": (1, -1, "back-right"),
    "diagonal-sw": (-1, -1, "back-left"),
}

_Labelled = Annotated[
    Direction,
    Field(json_schema_extra={"x-labels": {k: step[2].capitalize() for k, step in _STEPS.items()}}),
    Word,
]
Directions = Annotated[tuple[_Labelled, ...], Field(min_length=1, max_length=len(_STEPS))]


@register
class DirectionAdditions(ModifierKind[tuple[Direction, ...]]):
    id = "direction-additions"
    attribute = "DirectionAdditions"
    label = "Extra directions"
    help = "New ways to move, but not to capture: a slide for a sliding piece, otherwise one step."
    value_type = Directions
    example = ("backward",)

    @classmethod
    def stack(cls, values: Sequence[tuple[Direction, ...]]) -> tuple[Direction, ...]:
        return tuple(name for name in _STEPS if any(name in value for value in values))

    def what_it_writes(self) -> Access:
        return Access("movement")

    def describe(self) -> str:
        return f"Also moves {spoken(self.value)}"

    def modify_movement(self, ctx: Movement) -> None:
        ctx.lines += lines_for(ctx, self.value, captures=False)

    def why_idle(self, bearer: Candidate) -> str | None:
        return why_nothing_new(bearer, lines_for(bearer.native, self.value, captures=False))


def lines_for(movement: Movement, directions: Sequence[Direction], *, captures: bool) -> list[Line]:
    reach = UNLIMITED if movement.is_slider else 1
    return [Line(*_STEPS[each][:2], reach, captures=captures) for each in directions]


def spoken(directions: Sequence[Direction]) -> str:
    return words.listed([_STEPS[direction][2] for direction in directions])


def why_nothing_new(bearer: Candidate, lines: Iterable[Line]) -> str | None:
    """If these lines give the piece no move that it lacks."""
    if bearer.game.replaces_moves:
        return None
    safe = bearer.game.has_one_shaper and bearer.game.slides_are_full
    is_old = all(any(_covers(own, line, safe) for own in bearer.native.lines) for line in lines)
    return "the piece already moves that way" if is_old else None


def _covers(own: Line, line: Line, slides_are_safe: bool) -> bool:
    is_alike = own == replace(line, reach=own.reach, moves=own.moves, captures=own.captures)
    does_as_much = own.moves >= line.moves and own.captures >= line.captures
    # A loss of range can leave a slide shorter than a step.
    is_as_long = own.reach >= line.reach and (slides_are_safe or own.slides == line.slides)
    return is_alike and does_as_much and is_as_long
