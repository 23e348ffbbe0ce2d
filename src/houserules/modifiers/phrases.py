"""What an editor shows of a custom modifier that is still being built."""

from collections.abc import Iterator, Mapping
from itertools import islice

from typing_extensions import TypedDict

from houserules.ext.block import Trigger
from houserules.modifiers.attributes import HP, HP_FRACTION, MAX_HP
from houserules.modifiers.custom import CustomModifier
from houserules.modifiers.kinds.damage_resistance import DamageResistance
from houserules.modifiers.kinds.hp_bonus import HpBonus
from houserules.modifiers.narrator import narrate_alone
from houserules.modifiers.problems import Path, RefusedError
from houserules.modifiers.tree import MAX_BLOCKS, SLOTS, read_node, walk

_ABOUT_HIT_POINTS = {HP, MAX_HP, HP_FRACTION, HpBonus.attribute, DamageResistance.attribute}
_SURVIVALS = ("hit", "damaged")


class Phrase(TypedDict):
    """One block in words, without the blocks inside it."""

    path: list[str | int]
    text: str


def phrases(given: object) -> list[Phrase]:
    """A phrase for each block that can be read, whatever is wrong with the others."""
    blocks = given.get("primitives") if isinstance(given, Mapping) else None
    told = islice(_tell(blocks, ("primitives",), triggered=False), MAX_BLOCKS)
    return [{"path": list(path), "text": text} for path, text in told if text]


def _tell(blocks: object, path: Path, *, triggered: bool) -> Iterator[tuple[Path, str]]:
    for index, block in enumerate(blocks if isinstance(blocks, list) else ()):
        try:
            node, _ = read_node(block, path)
        except RefusedError:  # Validation says what is wrong with it.
            text, is_trigger = "", False
        else:
            text, is_trigger = narrate_alone(node, triggered), isinstance(node.block, Trigger)
        yield (*path, index), text
        for slot in SLOTS if isinstance(block, Mapping) else ():
            inside = triggered or is_trigger
            yield from _tell(block.get(slot), (*path, index, slot), triggered=inside)


def presets_for(modifier: CustomModifier) -> list[str]:
    """The presets without which some of its blocks would do nothing."""
    for node, _ in walk(modifier.primitives):
        block = node.block
        awaits_a_survivor = isinstance(block, Trigger) and block.moment in _SURVIVALS
        if awaits_a_survivor or _ABOUT_HIT_POINTS.intersection(block.attributes()):
            return ["piece-hp"]
    return []
