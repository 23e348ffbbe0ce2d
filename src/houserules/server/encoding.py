"""How the server writes JSON. A move writes five texts, so speed counts here."""

from msgspec.json import encode


def json_text(value: object) -> str:
    return encode(value).decode()
