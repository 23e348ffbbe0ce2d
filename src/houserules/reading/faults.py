"""What is wrong with a field, in words: for whoever wrote the file, and for an editor's player."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic_core import ErrorDetails

from houserules.errors import unknown

Schema = dict[str, Any]  # JSON Schema gives each keyword a shape of its own.

_FORMATS = {
    "square": 'a square, such as "e4"',
    "term": 'a term: an object with a "type", or its short form',
    "piece-type": 'a piece type, such as "knight"',
    "attribute": 'an attribute, such as "Hp", or a name for a counter',
    "id": 'an id of up to 40 lower-case letters, digits and hyphens, such as "war-elephant"',
    "letter": 'a letter from a to z, or "+" and the letter of the piece that promotes to it',
    "file": 'a file from "a" to "l"',
    "area": 'a square or a rectangle, such as "e4" or "d1-f3"',
    "betza": 'Betza text of at most 32 characters, such as "N"',
}
_PLAIN_FORMATS = {
    "square": "a square, such as e4",
    "area": "a square or a rectangle, such as e4 or d1-f3",
    "betza": "a piece to move like, or at most 32 characters of Betza's notation",
}
_CHOSEN_FORMATS = ("piece-type", "attribute", "flags", "term")


def shown(value: object) -> str:
    """A faulty value, short enough for a message."""
    if isinstance(value, Mapping):
        return "an object"
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}" if value else "an empty list"
    if isinstance(value, int) and abs(value) > 10**20:
        return "so large a number"
    if value is None or isinstance(value, str | int | float):
        text = json.dumps(value)
        return text if len(text) <= 40 else text[:40] + "…"
    return f"a {type(value).__name__}"


def branches_of(schema: Schema) -> dict[str, Schema]:
    """The branches of a union, by the value of the key that tells them apart."""
    return {
        branch["properties"][schema["x-tag"]]["const"]: branch for branch in schema.get("oneOf", ())
    }


def explain(details: ErrorDetails, parent: Schema, field: Schema) -> str:
    """In the keys and values of a file."""
    given = details["input"]
    if details["type"] == "value_error":
        return str(details["ctx"]["error"])
    if details["type"] == "extra_forbidden":
        return unknown("key", str(details["loc"][-1]), parent.get("properties", ()))
    if details["type"] == "missing":
        return f"this is missing; give {_wanted(field)}"
    if details["type"] == "too_long":
        return _too_many(details)
    if "enum" in field and isinstance(given, str):
        return unknown("value", given, map(str, field["enum"]))
    if "oneOf" in field and isinstance(given, Mapping) and field["x-tag"] in given:
        return unknown(field["x-tag"], str(given[field["x-tag"]])[:60], branches_of(field))
    return f"{shown(given)} will not do; give {_wanted(field)}"


def explain_plainly(details: ErrorDetails, parent: Schema, field: Schema) -> str:
    """By the field's label. An editor lists a field's choices itself, under their own labels."""
    if details["type"] == "extra_forbidden":
        return f"there is no field called {_quoted(str(details['loc'][-1])[:60])}; remove it"
    label = _quoted(field.get("title") or parent.get("title") or "Value")
    item = field.get("items") or field
    is_chosen = bool({"enum", "oneOf"} & item.keys()) or item.get("format") in _CHOSEN_FORMATS
    given = details["input"]
    if details["type"] == "value_error":
        cause = str(details["ctx"]["error"])
        lists_ids = is_chosen or "; choose from " in cause
        return f"{label}: {cause.partition(';')[0] if lists_ids else cause}"
    if details["type"] == "too_long":
        return f"{label}: {_too_many(details)}"
    if is_chosen and isinstance(given, str):
        return f"{label} cannot be {_quoted(given[:60])}; choose another"
    if is_chosen:
        return f"{label} needs a choice"
    if item.get("format") in _PLAIN_FORMATS:
        return f"{label} needs {_PLAIN_FORMATS[item['format']]}"
    return f"{label} needs {'its fields filled in' if 'properties' in item else _wanted(field)}"


def _too_many(details: ErrorDetails) -> str:
    return f"there can be at most {details['ctx']['max_length']:,}; remove some"


def _wanted(field: Schema) -> str:
    if "anyOf" in field:
        return ", or ".join(map(_wanted, field["anyOf"]))
    if "enum" in field:
        return f"one of {', '.join(map(str, field['enum']))}"
    if "const" in field:
        return json.dumps(field["const"])
    if "oneOf" in field:
        return f'an object whose "{field["x-tag"]}" is one of {", ".join(branches_of(field))}'
    if field.get("format") in _FORMATS:
        return ", or ".join([_FORMATS[field["format"]], *map(json.dumps, field.get("x-also", ()))])
    match field.get("type"):
        case "integer" | "number" as kind:
            number = "a whole number" if kind == "integer" else "a number"
            return number + _span(field, "minimum", "maximum", " from {} to {}")
        case "string":
            return "text" + _span(field, "minLength", "maxLength", " of {} to {} characters")
        case "array":
            size = _span(field, "minItems", "maxItems", " of {} to {} items")
            return f"a list{size}" + (
                f", each {_wanted(field['items'])}" if field.get("items") else ""
            )
        case "boolean":
            return "true or false"
        case "object" if field.get("properties"):
            return f"an object with {', '.join(field.get('required') or field['properties'])}"
        case "object":
            return "an object"
    return "a value"


def _span(field: Schema, low: str, high: str, template: str) -> str:
    if high not in field:
        return ""
    return template.format(_number(field.get(low, 0)), _number(field[high]))


def _number(value: float) -> str:
    return str(value) if isinstance(value, int) else f"{value:g}"


def _quoted(label: str) -> str:
    return f"“{label}”"
