"""How the server writes JSON. A move writes five texts, and msgspec is the quickest at it."""

from msgspec.json import encode


def json_text(value: object) -> str:
    return encode(value).decode()
