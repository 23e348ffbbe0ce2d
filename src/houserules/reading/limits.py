"""How large a file may be, and the errors for files that cannot be read."""

import json
from typing import Final

from houserules.errors import HouserulesError

KB = 1024
MB = 1024 * KB

MAX_SETUP_BYTES = 200 * KB
"""A setup, layout, profile or custom modifier: small enough for one message to the server."""

MAX_GAME_BYTES = 16 * MB
"""A saved game, or one game of a PGN file."""

MAX_ACTIONS: Final = 20_000
"""Moves and rule changes in one game, which is drawn when it gets there."""

MAX_VARIATION_WORDS = 200_000
"""Moves, numbers, marks and comments in one game's variations. The rest is kept as text."""

MAX_CARDS = 100
"""House rules in one deck."""

MAX_SEED = 2**53 - 1
"""The largest whole number that every JSON reader holds exactly."""

MAX_NESTING = 64
"""Levels of JSON, or of PGN variations."""


def file_error(message: str) -> HouserulesError:
    return HouserulesError(message, code="FILE_INVALID")


def too_large(what: str, limit: int) -> HouserulesError:
    size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
    return HouserulesError(f"{what} is larger than the limit of {size}", code="TOO_LARGE")


def too_deep(what: str) -> HouserulesError:
    message = f"{what} is nested deeper than the limit of {MAX_NESTING} levels"
    return HouserulesError(message, code="TOO_DEEP")


def byte_length(text: str) -> int:
    """The size of the text in UTF-8, so that a limit does not depend on how a file was saved."""
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


def size_of(value: object) -> int:
    """The size of a value as JSON, with no spaces."""
    return byte_length(json.dumps(value, ensure_ascii=False, separators=(",", ":")))
