"""The tests that a conditional can make of a piece."""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from houserules.ext import BlockContext
from houserules.ext.block_fields import Fields, PieceTypeId, Word, respelled
from houserules.modifiers import words
from houserules.modifiers.attributes import HP_FRACTION, Amount, Readable, owned
from houserules.modifiers.blocks.square_filter import SquareFilter
from houserules.modifiers.forms import tagged_by

MAX_TESTS = 8
_MAX_PARTS = 4 * MAX_TESTS

Operator = Literal["<", "<=", "==", ">=", ">"]
_OPERATORS: dict[Operator, tuple[Callable[[float, float], bool], str]] = {
    "<": (operator.lt, "less than"),
    "<=": (operator.le, "at most"),
    "==": (operator.eq, "exactly"),
    ">=": (operator.ge, "at least"),
    ">": (operator.gt, "more than"),
}


class AttributeIs(Fields, title="An attribute"):
    type: Literal["attr"]
    attr: Readable
    op: Annotated[
        Operator,
        Field(title="Is", json_schema_extra={"x-labels": {k: v[1] for k, v in _OPERATORS.items()}}),
        Word,
    ]
    value: Amount

    def holds(self, ctx: BlockContext) -> bool:
        actual = ctx.read(ctx.piece, self.attr)
        return actual is not None and _OPERATORS[self.op][0](actual, self.value)

    def describe(self, who: str, verb: str) -> str:
        value = words.percent(self.value) if self.attr == HP_FRACTION else words.number(self.value)
        whose = "its" if who == "it" else f"{who}'s"
        return f"{whose} {owned(self.attr)} {verb} {_OPERATORS[self.op][1]} {value}"


class TypeIs(Fields, title="The piece's type"):
    type: Literal["piece-type"]
    piece_type: Annotated[PieceTypeId, Field(title="Piece type")]

    def holds(self, ctx: BlockContext) -> bool:
        return ctx.piece.type == self.piece_type

    def describe(self, who: str, verb: str) -> str:
        return f"{who} {verb} {words.a_piece(self.piece_type)}"


class StandsOn(Fields, title="Where it stands"):
    type: Literal["on-squares"]
    filter: SquareFilter

    def holds(self, ctx: BlockContext) -> bool:
        return self.filter.matches(ctx.piece.square)

    def describe(self, who: str, verb: str) -> str:
        return f"{who} {verb} on {self.filter.describe()}"


class InCheck(Fields, title="Its side is in check", json_schema_extra={"x-in-trigger": True}):
    type: Literal["in-check"]

    def holds(self, ctx: BlockContext) -> bool:
        # Not `is_in_check`: a preset may answer that by trying moves, which would come back here.
        return any(ctx.game.is_attacked(royal) for royal in ctx.game.royal_pieces(ctx.piece.color))

    def describe(self, who: str, verb: str) -> str:
        whose = "its" if who == "it" else f"{who}'s"
        return f"{whose} side {verb} in check"


class AllOf(Fields, title="All of"):
    type: Literal["all"]
    of: Annotated[tuple["Condition", ...], Field(min_length=1, title="Conditions")]

    def holds(self, ctx: BlockContext) -> bool:
        return all(part.holds(ctx) for part in self.of)

    def describe(self, who: str, verb: str) -> str:
        return _joined(self.of, who, verb, "and" if verb == "is" else "or")


class AnyOf(Fields, title="Any of"):
    type: Literal["any"]
    of: Annotated[tuple["Condition", ...], Field(min_length=1, title="Conditions")]

    def holds(self, ctx: BlockContext) -> bool:
        return any(part.holds(ctx) for part in self.of)

    def describe(self, who: str, verb: str) -> str:
        return _joined(self.of, who, verb, "or" if verb == "is" else "and")


class Not(Fields, title="Not"):
    type: Literal["not"]
    of: "Condition"

    def holds(self, ctx: BlockContext) -> bool:
        return not self.of.holds(ctx)

    def describe(self, who: str, verb: str) -> str:
        return self.of.describe(who, "is not" if verb == "is" else "is")


Condition = TypeAliasType(
    "Condition",
    Annotated[
        AttributeIs | TypeIs | StandsOn | InCheck | AllOf | AnyOf | Not,
        Field(discriminator="type", title="Condition"),
        tagged_by("type"),
    ],
)


def tests_of(condition: Condition) -> Iterator[AttributeIs | TypeIs | StandsOn | InCheck]:
    if isinstance(condition, Not):
        yield from tests_of(condition.of)
    elif isinstance(condition, AllOf | AnyOf):
        for part in condition.of:
            yield from tests_of(part)
    else:
        yield condition


def within_limits(given: object) -> object:
    """Counts before anything is read, so that a condition that holds itself is refused too."""
    waiting, parts, tests = [given], 0, 0
    while waiting:
        part = waiting.pop()
        parts += 1
        inner = respelled(part, frozenset({"of"})).get("of") if isinstance(part, Mapping) else None
        if inner is None:
            tests += 1
        else:
            waiting += inner[:_MAX_PARTS] if isinstance(inner, list | tuple) else [inner]
        if tests > MAX_TESTS or parts > _MAX_PARTS:
            raise ValueError(f"a condition makes at most {MAX_TESTS} tests; simplify it")
    return given


def _joined(parts: tuple[Condition, ...], who: str, verb: str, conjunction: str) -> str:
    clauses = []
    for index, part in enumerate(parts):
        clause = part.describe("it" if index and who == "this piece" else who, verb)
        clauses.append(f"({clause})" if len([*tests_of(part)]) > 1 else clause)
    return f" {conjunction} ".join(clauses)
