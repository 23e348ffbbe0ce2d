"""A field type read from JSON, written back to it, and described as a schema for forms."""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, JsonValue, TypeAdapter, ValidationError

from houserules.errors import HouserulesError, Path, Problem, ProfileError
from houserules.reading.faults import Schema, branches_of, explain, explain_plainly
from houserules.reading.fields import BRANCH
from houserules.reading.places import placed

T = TypeVar("T")

JsonObject = dict[str, JsonValue]

_MOST_PROBLEMS = 200

_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}


class Form(Generic[T]):
    """Reads values of one type. A refusal names each field at fault, and what would do."""

    def __init__(
        self, field_type: Any, error: type[HouserulesError] = ProfileError, noun: str = ""
    ) -> None:
        """`noun` is what a message calls the value, where that is a whole document."""
        # `Any`, because a type with annotations is not a class.
        self._noun = noun
        self._type = field_type
        self._error = error

    def read(self, given: object, path: Path = ()) -> T:
        """`path` leads to `given` in its document."""
        try:
            return self._adapter.validate_python(given)
        except ValidationError as error:
            raise self._error([*self._problems(error, given, path)]) from None

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._type)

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

    def _problems(self, error: ValidationError, given: object, start: Path) -> Iterator[Problem]:
        for step in reversed(start):
            given = {step: given}
        found = error.errors()
        # Nothing else can be said of a format that is not known.
        newer = [each for each in found if each["loc"] == ("version",) and "ctx" in each]
        faulty: set[Path] = set()
        for details in newer or found[:_MOST_PROBLEMS]:
            path, parent, field = self._locate(details["loc"])
            # A list whose only item is refused is also reported as too short.
            if path not in faulty:
                faulty.update(path[:end] for end in range(len(path) + 1))
                fault, path = (details, parent, field), start + path
                place = path[:-1] if details["type"] == "extra_forbidden" else path
                message = placed(place, explain(*fault), given, "" if start else self._noun)
                yield Problem(self._error.code, message, path, explain_plainly(*fault))

    def _locate(self, steps: Path) -> tuple[Path, Schema, Schema]:
        """The path without the tags of unions, the schema that holds the field, and its own."""
        path: list[str | int] = []
        parent = field = self.schema
        for step in steps:
            if branch := branches_of(field).get(str(step)):
                field = branch
                continue
            if "anyOf" in field and str(step).startswith(BRANCH):
                field = {"title": field.get("title"), **field["anyOf"][int(str(step)[1:])]}
                continue
            path.append(step)
            parent = field
            member = field.get("items" if isinstance(step, int) else "additionalProperties")
            named = field.get("properties", {}).get(step, {})
            field = member if isinstance(member, dict) else named
            if "$ref" in field:
                field = self.schema["$defs"][field["$ref"].rpartition("/")[2]]
        return tuple(path), parent, field


def written(value: object) -> JsonValue:
    """The canonical JSON of a value that a form has read: no defaults, and 2 rather than 2.0."""
    if isinstance(value, BaseModel):
        return {
            field.alias or name: written(getattr(value, name))
            for name, field in type(value).model_fields.items()
            if getattr(value, name) != field.default
        }
    if hasattr(value, "written"):
        return written(value.written)
    if isinstance(value, dict):
        return {key: written(member) for key, member in value.items()}
    if isinstance(value, tuple | list):
        return [written(item) for item in value]
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if value is None or isinstance(value, str | int):
        return value
    raise TypeError(f"{type(value).__name__} cannot be written as JSON")


def canonical(value: JsonValue) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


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
    return with_bounds(
        {key: _inline(value, definitions, open_, recursive) for key, value in node.items()}
    )


def with_bounds(node: Schema) -> Schema:
    """Pydantic leaves its own names on bounds that follow a validator."""
    if node.get("type") not in ("integer", "number"):
        return node
    return {_BOUNDS.get(key, key): value for key, value in node.items()}


def _mentions(definition: Schema, name: str, definitions: Schema) -> bool:
    """Whether this is a union of which a branch holds the union again."""
    branches = [branch.get("$ref", "").rpartition("/")[2] for branch in definition.get("oneOf", ())]
    return any(f'"#/$defs/{name}"' in json.dumps(definitions.get(each)) for each in branches)
