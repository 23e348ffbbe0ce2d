"""Which build this is: its version, and whether the engine is compiled."""

from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

VERSION = "0.1.0"


def is_compiled() -> bool:
    """True when extension modules that this interpreter can load stand beside the engine."""
    engine = Path(__file__).parent / "engine"
    return any(
        path.name.removeprefix(path.name.partition(".")[0]) in EXTENSION_SUFFIXES
        for path in engine.glob("*")
    )
