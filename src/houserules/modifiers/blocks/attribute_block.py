"""What the three blocks that write an attribute share."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from houserules.ext import (
    COLORS,
    Access,
    Blank,
    BlockContext,
    Candidate,
    Context,
    Counter,
    InstantBlock,
    NumberTerm,
    Scene,
    Shown,
    Who,
    one_of,
)
from houserules.modifiers import words
from houserules.modifiers.attributes import (
    HP,
    MAX_VALUE,
    NEEDS_HIT_POINTS,
    Amount,
    Writable,
    is_counter,
    owned,
)
from houserules.modifiers.blocks.reasons import ABOUT_HIT_POINTS, why_no_range
from houserules.modifiers.kinds.hp_bonus import HpBonus
from houserules.modifiers.kinds.range_bonus import RangeBonus
from houserules.modifiers.terms.numbers import counter_name, counter_of, counter_words
from houserules.modifiers.terms.values import KEEPERS

_LEAST_HIT_POINTS = 0.001
_MOST_HIT_POINTS = 1e6

Operand = Annotated[float | NumberTerm, Blank("number", plain=Amount, binds=("each",))]
if TYPE_CHECKING:
    Keeper = str
else:
    Keeper = one_of({"piece": "The piece's"} | KEEPERS)


def number_of(given: float | NumberTerm, ctx: BlockContext) -> float:
    return given.value(ctx.scene) if isinstance(given, NumberTerm) else given


def number_words(given: float | NumberTerm, who: Who, is_last: bool = False) -> str:
    """`is_last` says that the number ends its clause."""
    if isinstance(given, NumberTerm):
        told = given.describe(who.telling.later())
        return told if is_last else f"({told})"
    return words.number(given)


class AttributeBlock(InstantBlock):
    runs_on_attachment = True
    needs_the_living = True

    attr: Writable
    of: Annotated[Keeper, Field(title="Whose", json_schema_extra={"x-in-rule": True})] = "piece"

    @model_validator(mode="after")
    def _only_pieces_have_attributes(self) -> Self:
        if self.of != "piece" and not is_counter(self.attr):
            raise ValueError(f"only a piece has {owned(self.attr)}; give a name for a counter")
        return self

    @property
    @abstractmethod
    def operand(self) -> float | NumberTerm: ...

    @abstractmethod
    def changed(self, value: float, operand: float) -> float:
        """The new value, given the old. It is linear, so two points tell all about it."""

    def run(self, ctx: BlockContext) -> None:
        operand, attr, target = self.operand, self.attr, ctx.target
        if isinstance(operand, NumberTerm):
            operand = operand.value(ctx.scene)
        if self.of != "piece":
            self._keep(ctx, self.changed(counter_of(ctx.scene, attr, self.of), operand))
        elif target is not None:
            ctx.write(target, attr, self.changed(ctx.stored(target, attr), operand))

    def _keep(self, ctx: BlockContext, value: float) -> None:
        scene, value = ctx.scene, max(-MAX_VALUE, min(round(value, 9), MAX_VALUE))
        if value != counter_of(scene, self.attr, self.of):
            ctx.remember(counter_name(scene, self.attr, self.of), value or None)
            if ctx.game.is_live:
                keeper = "the game" if self.of == "game" else scene.color_of(self.of).title()
                ctx.report(None, f"{keeper}'s {self.attr} counter is now {words.number(value)}")

    @classmethod
    def display(cls, ctx: Context, scene: Scene) -> list[Shown]:
        shown: list[Shown] = []
        for block in scene.blocks:
            if isinstance(block, AttributeBlock) and block.of != "piece":
                name = block.attr
                if block.of == "game":
                    shown.append(Counter(name, counter_of(scene, name, "game")))
                else:
                    shown += [Counter(name, counter_of(scene, name, each), each) for each in COLORS]
        return shown

    def needs(self) -> frozenset[str]:
        return super().needs() | (set() if self.of == "piece" else {"counters"})

    def acts_on_a_piece(self) -> bool:
        return self.of in ("piece", "owner")

    def attributes(self) -> Iterable[str]:
        return (*self._written(), *super().attributes())

    def _written(self) -> tuple[str, ...]:
        return (self.attr,) if self.of == "piece" else ()

    def filled_attributes(self) -> Iterable[str]:
        return self._written() if any(self._outcomes(0)) else ()

    def wants_hit_points(self) -> bool:
        return self.attr in ABOUT_HIT_POINTS

    def what_it_reads(self) -> Access:
        return Access(attributes=self.attributes())

    def what_it_writes(self) -> Access:
        least = min(*self._outcomes(_LEAST_HIT_POINTS), *self._outcomes(_MOST_HIT_POINTS))
        if self.attr == HP and least < _LEAST_HIT_POINTS:
            return Access("death", attributes=[HP])
        return Access(attributes=self._written())

    def restores(self) -> bool:
        most = max(self._outcomes(_LEAST_HIT_POINTS))
        return self._is_about_hit_points() and most > _LEAST_HIT_POINTS

    def lowers_hit_points(self, full: float) -> bool:
        return self.attr == HP and min(self._outcomes(full)) < full

    def why_idle(self, bearer: Candidate) -> str | None:
        is_unseen = self.attr == HP or self.attr not in bearer.game.tested
        if self._is_about_hit_points() and is_unseen and not bearer.has_hit_points:
            return NEEDS_HIT_POINTS
        if isinstance(self.operand, NumberTerm):
            return None
        from_0, from_1 = self.changed(0, self.operand), self.changed(1, self.operand)
        if (from_0, from_1) == (0, 1):
            return f"it leaves the {owned(self.attr)} as it is"
        if self.of != "piece":
            return None
        if self.attr == HP:
            full = bearer.full_health
            if full is None or self.lowers_hit_points(full):
                return None
            return (
                f"the piece starts with all of its {words.number(full)} HP, and cannot have more; "
                f"add to its {HpBonus.label} to raise that"
            )
        if not from_0 and self.attr not in bearer.game.filled:
            return f"the {owned(self.attr)} is always 0, since nothing else sets it or adds to it"
        if self.attr == RangeBonus.attribute and is_unseen:
            return why_no_range(bearer, lengthens=min(from_0, from_1) > 0)
        return None

    def _outcomes(self, value: float) -> list[float]:
        """The least and the most that it could make of this value."""
        operands = (
            (-MAX_VALUE, MAX_VALUE) if isinstance(self.operand, NumberTerm) else [self.operand]
        )
        return [self.changed(value, operand) for operand in operands]

    def _counter_words(self, who: Who, change: str) -> str | None:
        """The whole clause, for a counter of a side or the game."""
        if self.of == "piece":
            return None
        return f"{counter_words(who.telling, self.attr, self.of)} {change}{who.for_each}"

    def _is_about_hit_points(self) -> bool:
        return self.attr in (HP, HpBonus.attribute)
