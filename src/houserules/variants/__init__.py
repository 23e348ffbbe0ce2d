"""The library of games. Each is a setup in a JSON file of this folder, with the file's name."""

import json
from functools import cache
from importlib.resources import files

from houserules.errors import HouserulesError, unknown

_SUFFIX = ".json"


@cache
def variant_names() -> tuple[str, ...]:
    """Every name that `load_variant` takes, in alphabetical order."""
    names = [each.name for each in files(__package__).iterdir()]
    return tuple(sorted(name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX)))


def load_variant(name: str, ini: str | None = None) -> dict[str, object]:
    """A game of the library as a setup: plain JSON data, which is the caller's to change.

    Raises HouserulesError for a name that the library lacks, and for any `ini`: the text of a
    Fairy-Stockfish `variants.ini`, which cannot be read.
    """
    if ini is not None:
        fault = "games cannot be read from INI text; leave it out, and name a game of the library"
        raise HouserulesError(fault, code="VARIANT_INVALID")
    stem = "-".join(str(name).lower().split())
    if stem not in variant_names():
        raise HouserulesError(unknown("variant", stem, variant_names()), code="VARIANT_INVALID")
    setup: dict[str, object] = json.loads((files(__package__) / (stem + _SUFFIX)).read_bytes())
    return setup
