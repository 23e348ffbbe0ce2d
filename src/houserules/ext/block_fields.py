"""Types for the values of modifier kinds and the parameters of blocks.

Each reads what people write (any letter case, stray spaces, numbers in quotes), and marks its JSON
Schema with a `format`, from which the page picks a control.
"""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    model_validator,
)
from pydantic.alias_generators import to_camel
from pydantic_core import CoreSchema, core_schema

from houserules.errors import unknown
from houserules.ext.piece_type import PIECE_TYPES
from houserules.notation.squares import MAX_SIDE, SQUARE_PATTERN


class Fields(BaseModel):
    """An immutable object with camelCase JSON keys, read in any letter case, and no others."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", alias_generator=to_camel, allow_inf_nan=False, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, given: object) -> object:
        return respelled(given, _keys_of(cls)) if isinstance(given, Mapping) else given


def respelled(given: Mapping[str, object], keys: frozenset[str]) -> Mapping[str, object]:
    """The object with these keys as they are spelt here, and without those that are null."""
    if given.keys() <= keys and None not in given.values():
        return given
    spellings = {key.lower(): key for key in keys if key not in given}
    return {
        spellings.pop(str(key).strip().lower(), key): value
        for key, value in given.items()
        if value is not None
    }


@cache
def _keys_of(fields: type[Fields]) -> frozenset[str]:
    return frozenset(field.alias or name for name, field in fields.model_fields.items())


def _word(given: object) -> object:
    return given.strip().lower() if isinstance(given, str) else given


def _not_a_flag(given: object) -> object:
    return str(given).lower() if isinstance(given, bool) else given


Word = BeforeValidator(_word)
"""Annotates text that may come in any letter case."""

Whole = Annotated[int, BeforeValidator(_not_a_flag)]
Number = Annotated[float, BeforeValidator(_not_a_flag)]

Square = Annotated[
    str, Field(pattern=f"^{SQUARE_PATTERN}$", json_schema_extra={"format": "square"}), Word
]
Squares = Annotated[tuple[Square, ...], Field(min_length=1, max_length=MAX_SIDE * MAX_SIDE)]


class PieceTypeChoice:
    """Annotates `str` as a registered type's id. `also` gives further values, with labels."""

    def __init__(self, *, but: tuple[str, ...] = (), also: dict[str, str] | None = None) -> None:
        self._but = but
        self._also = also or {}

    def __get_pydantic_core_schema__(
        self, source: type, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._check, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, object]:
        marks = {"format": "piece-type", "x-except": list(self._but), "x-also": self._also}
        return {**handler(schema), **{key: value for key, value in marks.items() if value}}

    def _check(self, given: str) -> str:
        name = given.strip().lower()
        if name in self._but:
            raise ValueError(f"a {name} is not allowed here; give another piece type")
        if name not in self._also and PIECE_TYPES.find(name) is None:
            known = [each for each in PIECE_TYPES.ids() if each not in self._but]
            raise ValueError(unknown("piece type", name, [*known, *self._also]))
        return name


PieceTypeId = Annotated[str, PieceTypeChoice()]

Relation = Annotated[Literal["ally", "enemy"], Word]
