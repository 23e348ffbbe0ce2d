"""Turns what a client sent into a checked message, or into a refusal that names the fault."""

from collections.abc import Sequence
from typing import get_args, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, from_json

from houserules.errors import HouserulesError, unknown
from houserules.server.protocol.messages import ClientMessage, RequestId

_DEEPEST = 64
_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_REQUEST_ID: TypeAdapter[str | int] = TypeAdapter(RequestId)
MESSAGE_TYPES = [
    name
    for message in get_args(get_args(ClientMessage)[0])
    for name in get_args(get_type_hints(message)["type"])
]


class BadMessageError(HouserulesError):
    code = "BAD_MESSAGE"


def too_large(limit: int) -> HouserulesError:
    return HouserulesError(f"that is too large; the limit is {limit:,} bytes", code="TOO_LARGE")


def decode(raw: bytes, limit: int) -> object:
    """Reads JSON of at most `limit` bytes and 64 levels."""
    if len(raw) > limit:
        raise too_large(limit)
    too_deep = f"the message is nested too deeply; the limit is {_DEEPEST} levels"
    try:
        value: object = from_json(raw, allow_inf_nan=False, cache_strings="keys")
    except ValueError as fault:
        deep = "recursion limit" in str(fault)
        raise BadMessageError(too_deep if deep else f"the message is not JSON: {fault}") from None
    if raw.count(b"[") + raw.count(b"{") > _DEEPEST and _is_too_deep(value):
        raise BadMessageError(too_deep)
    return value


def request_id(value: object) -> str | int | None:
    """The id to echo, which even a refused message may have."""
    if not isinstance(value, dict) or value.get("id") is None:
        return None
    try:
        return _REQUEST_ID.validate_python(value["id"], strict=True)
    except ValidationError:
        return None  # `parse` refuses the message for it.


def parse(value: object) -> ClientMessage:
    if not isinstance(value, dict) or not isinstance(value.get("type"), str):
        raise BadMessageError('a message is an object: {"v": 1, "type": "...", "payload": {...}}')
    if value["type"] not in MESSAGE_TYPES:
        raise BadMessageError(unknown("message type", value["type"], MESSAGE_TYPES))
    value.setdefault("payload", {})
    try:
        message: ClientMessage = _MESSAGE.validator.validate_python(value)
    except ValidationError as fault:
        raise refusal_of(fault.errors(include_url=False, include_input=False)) from None
    return message


def refusal_of(errors: Sequence[ErrorDetails]) -> BadMessageError:
    """Pydantic's first few findings, in one line. The first step of each path names no field."""

    def sentence(error: ErrorDetails) -> str:
        place = ".".join(str(part)[:40] for part in error["loc"][1:]) or "the body"
        if error["type"] == "missing":
            return f"{place} is missing"
        if error["type"] == "extra_forbidden":
            return f"{place} is not a known field"
        return f"{place}: {error['msg'][0].lower()}{error['msg'][1:]}"

    return BadMessageError("; ".join(sentence(error) for error in errors[:3]))


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(_DEEPEST):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    return bool(level)
