"""A field type read from JSON, written back to it, and described as a schema for forms."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, BeforeValidator, JsonValue, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from houserules.errors import unknown
from houserules.ext.block_fields import respelled
from houserules.modifiers.problems import Path, Problem, RefusedError, malformed

T = TypeVar("T")

JsonObject = dict[str, JsonValue]
Schema = dict[str, Any]  # JSON Schema gives each keyword a shape of its own.

# Pydantic leaves its own names on bounds that follow a validator.
_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_FORMATS = {
    "square": 'a square, such as "e4"',
    "piece-type": 'a piece type, such as "knight"',
    "attribute": 'an attribute, such as "Hp", or a name for a counter',
    "betza": 'Betza text of at most 32 characters, such as "N"',
}


class Form(Generic[T]):
    """Reads values of one type. A refusal names each field at fault, and what would do."""

    def __init__(self, field_type: Any) -> None:
        # `Any`, because a type with annotations is not a class.
        self._adapter: TypeAdapter[T] = TypeAdapter(field_type)

    def read(self, given: object, path: Path = ()) -> T:
        try:
            return self._adapter.validate_python(given)
        except ValidationError as error:
            raise RefusedError([*self._problems(error, path)]) from None

    @cached_property
    def schema(self) -> Schema:
        """The JSON Schema, with every reference written out that does not lead back to itself."""
        schema = self._adapter.json_schema()
        definitions = schema.pop("$defs", {})
        recursive: set[str] = set()
        flat: Schema = _inline(schema, definitions, (), recursive)
        kept: Schema = {}
        while missing := sorted(recursive - kept.keys()):
            name = missing[0]
            kept[name] = _inline(definitions[name], definitions, (name,), recursive)
        return {**flat, "$defs": kept} if kept else flat

    def _problems(self, error: ValidationError, start: Path) -> Iterator[Problem]:
        faulty: list[Path] = []
        for details in error.errors():
            path, parent, field = self._locate(details["loc"])
            # A list whose only item is refused is also reported as too short.
            if not any(other[: len(path)] == path for other in faulty):
                faulty.append(path)
                yield malformed(start + path, _explain(details, parent, field))

    def _locate(self, steps: Path) -> tuple[Path, Schema, Schema]:
        """The path without the tags of unions, the schema that holds the field, and its own."""
        path: list[str | int] = []
        parent = field = self.schema
        for step in steps:
            if branch := _branches(field).get(str(step)):
                field = branch
                continue
            path.append(step)
            parent = field
            member = field.get("items") if isinstance(step, int) else None
            field = member or field.get("properties", {}).get(step, {})
            if "$ref" in field:
                field = self.schema["$defs"][field["$ref"].rpartition("/")[2]]
        return tuple(path), parent, field


def tagged_by(key: str) -> BeforeValidator:
    """Annotates a union, so that the key that picks its branch may come in any letter case."""

    def tidy(given: object) -> object:
        if not isinstance(given, Mapping):
            return given
        members = respelled(given, frozenset({key}))
        tag = members.get(key)
        return {**members, key: tag.strip().lower()} if isinstance(tag, str) else members

    return BeforeValidator(tidy)


def written(value: object) -> JsonValue:
    """The canonical JSON of a value that a form has read: no defaults, and 2 rather than 2.0."""
    if isinstance(value, BaseModel):
        return {
            field.alias or name: written(getattr(value, name))
            for name, field in type(value).model_fields.items()
            if getattr(value, name) != field.default
        }
    if isinstance(value, tuple | list):
        return [written(item) for item in value]
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if value is None or isinstance(value, str | int):
        return value
    raise TypeError(f"{type(value).__name__} cannot be written as JSON")


def canonical(value: JsonValue) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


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


def _inline(node: Any, definitions: Schema, open_: tuple[str, ...], recursive: set[str]) -> Any:
    # `Any`, as in `Schema`.
    if isinstance(node, list):
        return [_inline(item, definitions, open_, recursive) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        if name in open_ or _mentions(definitions[name], name, definitions):
            recursive.add(name)
            return node
        beside = {key: value for key, value in node.items() if key != "$ref"}
        return _inline({**definitions[name], **beside}, definitions, (*open_, name), recursive)
    if {"type": "null"} in node.get("anyOf", ()):
        # A form leaves an optional field out, so null need not be offered.
        beside = {key: value for key, value in node.items() if key not in ("anyOf", "default")}
        return _inline({**node["anyOf"][0], **beside}, definitions, open_, recursive)
    if "discriminator" in node:
        node = {**node, "x-tag": node["discriminator"]["propertyName"]}
        del node["discriminator"]
    if node.get("type") in ("integer", "number"):
        return {_BOUNDS.get(key, key): value for key, value in node.items()}
    return {key: _inline(value, definitions, open_, recursive) for key, value in node.items()}


def _mentions(definition: Schema, name: str, definitions: Schema) -> bool:
    """Whether this is a union of which a branch holds the union again."""
    branches = [branch.get("$ref", "").rpartition("/")[2] for branch in definition.get("oneOf", ())]
    return any(f'"#/$defs/{name}"' in json.dumps(definitions.get(each)) for each in branches)


def _branches(schema: Schema) -> dict[str, Schema]:
    """The branches of a union, by the value of the key that tells them apart."""
    return {
        branch["properties"][schema["x-tag"]]["const"]: branch for branch in schema.get("oneOf", ())
    }


def _explain(details: ErrorDetails, parent: Schema, field: Schema) -> str:
    given = details["input"]
    if details["type"] == "value_error":
        return str(details["ctx"]["error"])
    if details["type"] == "extra_forbidden":
        return unknown("key", str(details["loc"][-1]), parent.get("properties", ()))
    if details["type"] == "missing":
        return f"this is missing; give {_wanted(field)}"
    if "enum" in field and isinstance(given, str):
        return unknown("value", given, field["enum"])
    if "oneOf" in field and isinstance(given, Mapping) and field["x-tag"] in given:
        return unknown(field["x-tag"], str(given[field["x-tag"]])[:60], _branches(field))
    return f"{shown(given)} will not do; give {_wanted(field)}"


def _wanted(field: Schema) -> str:
    if "enum" in field:
        return f"one of {', '.join(map(str, field['enum']))}"
    if "const" in field:
        return json.dumps(field["const"])
    if "oneOf" in field:
        return f'an object whose "{field["x-tag"]}" is one of {", ".join(_branches(field))}'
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
            return f"a list{size}" + (f", each {_wanted(field['items'])}" if field["items"] else "")
        case "boolean":
            return "true or false"
        case "object" if field.get("properties"):
            return f"an object with {', '.join(field.get('required') or field['properties'])}"
        case "object":
            return "an object"
    return "a value"


def _span(field: Schema, low: str, high: str, template: str) -> str:
    return (
        template.format(written(field.get(low, 0)), written(field[high])) if high in field else ""
    )
