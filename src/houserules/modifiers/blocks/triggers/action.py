from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, model_validator

from houserules.ext import (
    Blank,
    ConditionTerm,
    PiecesTerm,
    SquaresTerm,
    Trigger,
    TypesTerm,
    Who,
    Whole,
    Word,
    register,
)
from houserules.modifiers import words
from houserules.modifiers.terms.phrasing import square_noun, thing
from houserules.modifiers.terms.values import Name

_TIMINGS: JsonValue = {
    "instead": "Instead of a move",
    "extra": "As well as a move, before it",
    "after": "After every move, and you must",
}
_WHEN = {
    "instead": "instead of a move",
    "extra": "before your move",
    "after": "after your move",
}


@register
class Action(Trigger):
    id = "action"
    label = "A button for the player"
    help = (
        "Something that a player can choose to do. Its blocks run when it is used, and with none "
        "it is a pass. With a target, the player picks one of those pieces to do it."
    )
    example = {"params": {"name": "Pass", "cooldown": 1}}
    moment = "action"
    used_in = ("rule",)

    name: Name
    on: Annotated[SquaresTerm | None, Blank("squares")] = Field(
        None, title="Squares to choose from"
    )
    timing: Annotated[
        Literal["instead", "extra", "after"],
        Field(title="When", json_schema_extra={"x-labels": _TIMINGS}),
        Word,
    ] = "instead"
    uses: Annotated[Whole, Field(ge=1, le=1000)] | None = Field(None, title="Times in a game")
    cooldown: Annotated[Whole, Field(ge=0, le=1000, title="Turns to wait after each use")] = 0
    when: Annotated[ConditionTerm | None, Blank("condition")] = Field(None, title="Only if")
    types: Annotated[TypesTerm | None, Blank("types")] = Field(None, title="Types to choose from")

    @model_validator(mode="after")
    def _a_type_needs_a_square(self) -> Self:
        if self.types is not None and self.on is None:
            raise ValueError("a choice of types needs a choice of squares too")
        return self

    def needs(self) -> frozenset[str]:
        """Its condition may speak of what is chosen, and the choices themselves may not."""
        choices = [term.needs for term in (self.on, self.types) if term is not None]
        asked = self.when.needs.difference(self.roles_in_a_rule()) if self.when else frozenset()
        return asked.union(*choices)

    def roles_in_a_rule(self) -> tuple[str, ...]:
        square = ("chosen", "destination") if self.on is not None else ()
        return (*square, "chosen-type") if self.types is not None else square

    def describe(self, who: Who) -> str:
        telling = who.telling
        times = {None: "", 1: "once", 2: "twice"}.get(self.uses, f"up to {self.uses} times")
        opening = [f"{times} a game"] if times else []
        opening.append(_WHEN[self.timing])
        verb = {"instead": "may", "extra": "may also", "after": "must"}[self.timing]
        told = f"{', '.join(opening)}, you {verb} use {words.quoted(self.name)}"
        told += f" with {who}" if who else ""
        if self.on is not None:
            types = "" if self.types is None else f"{self.types.describe(telling)} and "
            types = f"a type ({types.removesuffix(' and ')}) and " if " or " in types else types
            is_piece = isinstance(self.on, PiecesTerm)
            chosen = thing(self.on, telling) if is_piece else square_noun(self.on, telling, "a")
            told += f", choosing {types}{chosen}"
        if self.cooldown == 1:
            told += ", but not in two turns running"
        elif self.cooldown:
            told += f", with {self.cooldown} turns to wait after each use"
        return told if self.when is None else f"{told}, provided that {self.when.describe(telling)}"
