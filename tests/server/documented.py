"""The conversation that docs/protocol.md shows, as (who, direction, message)."""

import json
import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "protocol.md"
EXAMPLE = re.compile(r"^(\w+) +([<>]) (\{.*(?:\n +.*)*)", re.MULTILINE)


def conversation():
    found = EXAMPLE.findall(PAGE.read_text(encoding="utf-8"))
    return [(who, direction, json.loads(text)) for who, direction, text in found]


def client_examples():
    return [message for _, direction, message in conversation() if direction == ">"]
