"""The attributes that blocks may name."""

import re
from typing import Annotated
from unicodedata import normalize

from pydantic import AfterValidator, Field
from pydantic.config import JsonDict

from houserules.ext import ModifierKind, Number, Piece
from houserules.modifiers import words

HP = "Hp"
MAX_HP = "MaxHp"
HP_FRACTION = "HpFraction"
HIT_POINTS = frozenset({HP, MAX_HP, HP_FRACTION})
BASE_HP = "_BaseHp"

MAX_VALUE = 1000
MAX_ATTRIBUTES = 16

NEEDS_HIT_POINTS = "it needs hit points; switch on the rule “Hit points”"
NO_AMOUNT = "the amount is 0"

_SLOTS = ("Id", "Type", "PieceType", "Color", "Colour", "Position", "Square", "Moved", "HasMoved")
_COUNTER = re.compile(r"[^\W\d_][\w -]{0,31}")

kind_of, _kinds = ModifierKind.kind_of, ModifierKind.all_kinds


def earnable() -> list[str]:
    return [kind.attribute for kind in _kinds() if kind.earned_range]


def is_counter(attribute: str) -> bool:
    return attribute not in _built_in()


def visible(piece: Piece) -> set[str]:
    """The attributes that count toward a piece's limit."""
    return {name for name in piece.attributes() if not name.startswith("_")}


def spoken(attribute: str) -> str:
    """The attribute as it reads in a sentence."""
    if kind := kind_of(attribute):
        return kind.label if kind.label[:2].isupper() else kind.label.lower()
    return {HP: "HP", MAX_HP: "maximum HP", HP_FRACTION: "share of HP"}.get(attribute, attribute)


def owned(attribute: str) -> str:
    """As it reads after "its". A counter's name may be a plural, or no noun at all."""
    return f"{attribute} counter" if is_counter(attribute) else spoken(attribute)


def _built_in() -> list[str]:
    return [HP, MAX_HP, HP_FRACTION, *(kind.attribute for kind in _kinds()), *_SLOTS]


def _writable() -> list[str]:
    return [HP, *earnable()]


def _readable() -> list[str]:
    numeric = [kind.attribute for kind in _kinds() if isinstance(kind.example, int | float)]
    return [HP, MAX_HP, HP_FRACTION, *numeric]


def _named(given: str, allowed: list[str], verb: str) -> str:
    name = normalize("NFKC", given).strip()
    for built_in in _built_in():
        if built_in.lower() == name.lower():
            if built_in in allowed:
                return built_in
            cure = f"{', '.join(allowed)} or " if allowed else ""
            raise ValueError(f"{built_in} cannot be {verb}; give {cure}a name for a counter")
    if not _COUNTER.fullmatch(name):
        raise ValueError(
            "a counter's name must begin with a letter, and have at most 32 letters, digits, "
            "spaces or hyphens"
        )
    return name


def _earnable_name(given: str) -> str:
    for name in earnable():
        if name.lower() == given.strip().lower():
            return name
    raise ValueError(f"an aura cannot give that; give one of {', '.join(earnable())}")


def _offer_earnable(schema: JsonDict) -> None:
    schema["enum"] = [*earnable()]
    schema["x-labels"] = {kind.attribute: kind.label for kind in _kinds() if kind.earned_range}


def _suggest(schema: JsonDict, names: list[str]) -> None:
    schema.update(format="attribute", examples=[*names])
    schema["x-labels"] = {name: words.capitalised(spoken(name)) for name in names}


# The schemas are completed on first use, so that they offer the kinds of plugins too.
Writable = Annotated[
    str,
    Field(
        title="Attribute",
        json_schema_extra=lambda schema: _suggest(schema, _writable()),
    ),
    AfterValidator(lambda given: _named(given, _writable(), "written")),
]
Readable = Annotated[
    str,
    Field(
        title="Attribute",
        json_schema_extra=lambda schema: _suggest(schema, _readable()),
    ),
    AfterValidator(lambda given: _named(given, _readable(), "compared")),
]
Counter = Annotated[
    str,
    Field(title="Counter", json_schema_extra={"format": "attribute", "examples": []}),
    AfterValidator(lambda given: _named(given, [], "spent")),
]
Earnable = Annotated[
    str, Field(title="Attribute", json_schema_extra=_offer_earnable), AfterValidator(_earnable_name)
]
Amount = Annotated[Number, Field(ge=-MAX_VALUE, le=MAX_VALUE)]
