from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, PrivateAttr

from houserules.ext import (
    Access,
    Blank,
    Movement,
    Place,
    Squares,
    StandingBlock,
    TypesTerm,
    Who,
    Word,
    names_in_scope,
    register,
    zone_words,
)
from houserules.modifiers import words
from houserules.modifiers.terms.fixed_squares import is_zone

_VERBS = {"both": "move and capture", "moves": "move without capturing", "captures": "capture"}
_LABELS: JsonValue = {name: verb.capitalize() for name, verb in _VERBS.items()}


@register
class MoveLike(StandingBlock):
    id = "move-like"
    label = "Move like"
    help = "Gives a piece the moves of other types, as well as its own or instead of them."
    example = {"params": {"like": "knight"}}

    like: Annotated[TypesTerm, Blank("types", binds=("each",))]
    instead: bool = Field(False, title="Instead of its own way")
    only: Annotated[
        Literal["both", "moves", "captures"],
        Field(title="In order to", json_schema_extra={"x-labels": _LABELS}),
        Word,
    ] = "both"
    not_onto: Squares | None = Field(
        None, title="But never onto", description="Those moves neither end nor give check there."
    )

    _names = PrivateAttr(default_factory=names_in_scope)
    _types: tuple[str, ...] | None = PrivateAttr(None)

    def varying_types(self) -> TypesTerm | None:
        return self.like if self.like.fixed() is None else None

    def with_types(self, types: tuple[str, ...]) -> Self:
        settled = self.model_copy()
        settled._types = types
        return settled

    def modify_movement(self, ctx: Movement) -> None:
        moves, captures = self.only != "captures", self.only != "moves"
        barred = self.not_onto or ()
        borrowed = [
            replace(
                line,
                moves=line.moves and moves,
                captures=line.captures and captures,
                not_onto=barred,
            )
            for name in self._types or self.like.fixed() or ()
            for line in self._names.pieces.species(name).lines
        ]
        own = ctx.lines
        if ctx.captures_en_passant and not any(line.en_passant for line in own):
            own = [replace(line, en_passant=line.captures) for line in own]
        if self.instead and borrowed:
            own = [
                replace(
                    line,
                    moves=line.moves and not moves,
                    captures=line.captures and not captures,
                    en_passant=line.en_passant and not captures,
                )
                for line in own
            ]
            ctx.double_steps = [] if moves else ctx.double_steps
        lines = [*own, *(replace(line, en_passant=False) for line in borrowed)]
        ctx.lines = [line for line in dict.fromkeys(lines) if line.moves or line.captures]
        ctx.captures_en_passant &= any(line.en_passant for line in ctx.lines)

    def objection(self, place: Place) -> str | None:
        if self.varying_types() and not place.is_house_rule:
            return "can follow another piece's type only in a house rule; pick the types"
        return super().objection(place)

    def what_it_writes(self) -> Access:
        return Access("movement")

    def describe(self, who: Who) -> str:
        if self._types:
            like = words.listed([words.a_piece(name) for name in self._types], "or")
        else:
            like = self.like.describe(who.telling)
        verb = "move" if self.only == "both" else _VERBS[self.only]
        told = (
            f"{who} can {'' if self.instead else 'also '}{verb} {'only ' * self.instead}like {like}"
        )
        places = [zone_words(n, names_in_scope()) if is_zone(n) else n for n in self.not_onto or ()]
        return f"{told} (but not onto {words.listed(places, 'or')})" if places else told
