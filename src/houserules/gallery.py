"""The games of the library that the lobby shows, and how balanced they are."""

import json
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import TypedDict

from houserules.variants import load_variant
from houserules.variants.library import without_heading


class Measurement(TypedDict):
    """What the balance lab found. `python -m benchmarks.bot gallery` measures it again."""

    setup: dict[str, object]
    nodes: int
    seed: int
    white: int
    draws: int
    black: int
    unfinished: int
    medianLength: float


@dataclass(frozen=True)
class GalleryGame:
    """One of the library's games, by the name that `load_variant` takes. It is read when asked."""

    id: str

    @cached_property
    def _variant(self) -> dict[str, object]:
        return load_variant(self.id)

    @property
    def name(self) -> str:
        return str(self._variant["name"])

    @property
    def description(self) -> str:
        return str(self._variant["description"])

    @property
    def setup(self) -> dict[str, object]:
        """A mere mix of presets goes without its name, which a player's change would falsify."""
        is_a_mix = "pieces" not in self._variant and "rules" not in self._variant
        return without_heading(self._variant) if is_a_mix else self._variant

    @property
    def measurement(self) -> Measurement | None:
        """None if the game's rules have changed since it was measured."""
        stored = files("houserules") / "gallery_figures.json"
        measurements: dict[str, Measurement] = json.loads(stored.read_bytes())
        found = measurements.get(self.id)
        is_current = found and without_heading(found["setup"]) == without_heading(self.setup)
        return found if is_current else None


_SHOWN = (
    "siege",
    "cylinder",
    "one-two",
    "knightmate",
    "toxic-centre",
    "billiards",
    "monster",
    "horde",
    "giveaway",
    "fission",
    "extinction",
    "pawn-race",
    "orda",
    "grand",
    "makruk",
    "shatranj",
)
GALLERY = tuple(map(GalleryGame, _SHOWN))
# Games that many come looking for. They need no introduction, and no measurement.
FAMOUS = ("xiangqi", "shogi", "duck", "fog-of-war")
