from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, model_validator

from houserules.ext import (
    Blank,
    ConditionTerm,
    SquaresTerm,
    Trigger,
    TypesTerm,
    Who,
    Whole,
    Word,
    register,
)
from houserules.modifiers import words
from houserules.modifiers.terms.values import Name

_TIMINGS: JsonValue = {
    "instead": "Instead of a move",
    "extra": "As well as a move, before it",
    "after": "After every move, and you must",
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
        telling, name = who.telling, words.quoted(self.name)
        opening = {
            "instead": f"instead of a move, you may use {name}",
            "extra": f"once a turn, before your move, you may use {name}",
            "after": f"after your move, you must use {name}",
        }[self.timing]
        parts = [f"{opening} with {who}" if who else opening]
        if self.on is not None:
            square = self.on.describe(telling)
            types = "" if self.types is None else f"{self.types.describe(telling)} and "
            parts.append(f"choosing {types}{square}")
        if self.uses:
            parts.append("once a game" if self.uses == 1 else f"{self.uses} times a game")
        if self.cooldown:
            parts.append(f"waiting {words.count(self.cooldown, 'turn')} after each use")
        if self.when is not None:
            parts.append(f"only if {self.when.describe(telling)}")
        return ", ".join(parts)
