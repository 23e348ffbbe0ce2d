"""Prints the protocol as one OpenAPI document: `python -m houserules.server.openapi`."""

import json

from pydantic import JsonValue, TypeAdapter
from typing_extensions import TypeForm, is_typeddict

from houserules.server.protocol import http
from houserules.server.protocol.client import ClientMessage
from houserules.server.protocol.server import ServerMessage


def document() -> dict[str, JsonValue]:
    shapes: dict[str, TypeForm[object]] = {
        "ClientMessage": ClientMessage,
        "ServerMessage": ServerMessage,
    }
    shapes |= {name: shape for name, shape in vars(http).items() if is_typeddict(shape)}
    del shapes["Incoming"]
    roots, definitions = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(shape)) for name, shape in shapes.items()],
        ref_template="#/components/schemas/{model}",
    )
    schemas = definitions["$defs"]
    for name in ("ClientMessage", "ServerMessage"):
        schemas[name] = {"oneOf": roots[name, "validation"]["oneOf"]}
    return {
        "openapi": "3.1.0",
        "info": {"title": "houserules", "version": "1"},
        "paths": {},
        "components": {"schemas": dict(sorted(schemas.items()))},
    }


if __name__ == "__main__":
    print(json.dumps(document(), indent=2))
