"""Each block of a tree in words, for an editor in which it is still being built."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple

from typing_extensions import TypedDict

from houserules.errors import Path, ProfileError
from houserules.ext import Place, Trigger
from houserules.ext.block import BLOCKS
from houserules.modifiers.blanks import BlankReading, blanks_in
from houserules.modifiers.narrator import narrate_alone
from houserules.modifiers.targets import read_target
from houserules.modifiers.tree import MAX_BLOCKS, SLOTS, Node, place_inside, read_node, top_of
from houserules.modifiers.voice import Voice

_MOST_BLANKS = 40 * MAX_BLOCKS


class Phrase(TypedDict):
    """One block in words, without the blocks inside it."""

    path: list[str | int]
    text: str


class _Drafted(NamedTuple):
    path: Path
    given: Mapping[str, object]
    node: Node
    """As much of it as can be read."""
    is_whole: bool


def phrases(given: object, is_house_rule: bool = False) -> list[Phrase]:
    """A phrase for each block that can be read, whatever is wrong with the others."""
    sentences = groupby(_drafted(given, is_house_rule), key=lambda each: each.path[:2])
    return [phrase for _, blocks in sentences for phrase in _tell(list(blocks), is_house_rule)]


def blanks(given: object, is_house_rule: bool = False) -> list[BlankReading]:
    return list(islice(_blanks(given, is_house_rule), _MOST_BLANKS))


def _blanks(given: object, is_house_rule: bool) -> Iterator[BlankReading]:
    # A blank is read by itself, so a modifier's piece is never "it" there.
    top = Voice.of_a_house_rule() if is_house_rule else Voice("this piece", "this piece")
    inside: dict[Path, tuple[Voice, Place]] = {}
    for path, block, node, _ in _drafted(given, is_house_rule):
        voice, place = inside.get(path[:-2], (top, top_of(is_house_rule)))
        inside[path] = voice.inside(node), place_inside(node, place)
        yield from blanks_in(block, node, voice, place, path)


def _tell(blocks: list[_Drafted], is_house_rule: bool) -> Iterator[Phrase]:
    """For a top-level block and those inside it, which name pieces as its sentence does."""
    top = Voice.of_a_house_rule() if is_house_rule else Voice.of(each.node for each in blocks)
    inside: dict[Path, Voice] = {}
    for path, _, node, is_whole in blocks:
        voice = inside.get(path[:-2], replace(top, first=top.again))
        inside[path] = voice.inside(node)
        # A modifier's top-level trigger is read first, so "it" can mean nothing else there.
        if len(path) == 2 and isinstance(node.block, Trigger) and not is_house_rule:
            voice = replace(voice, first="it")
        if is_whole:
            yield {"path": list(path), "text": narrate_alone(node, voice)}


def _drafted(given: object, is_house_rule: bool) -> Iterator[_Drafted]:
    key = "blocks" if is_house_rule else "primitives"
    members = _members(given.get(key) if isinstance(given, Mapping) else None, (key,))
    for path, block in islice(members, MAX_BLOCKS):
        try:
            yield _Drafted(path, block, read_node(block, path)[0], True)
        except ProfileError:  # Validation says what is wrong with it.
            if node := _stand_in(block):
                yield _Drafted(path, block, node, False)


def _members(blocks: object, path: Path) -> Iterator[tuple[Path, Mapping[str, object]]]:
    for index, block in enumerate(blocks if isinstance(blocks, list) else ()):
        if isinstance(block, Mapping):
            yield (*path, index), block
            for slot in SLOTS:
                yield from _members(block.get(slot), (*path, index, slot))


def _stand_in(given: Mapping[str, object]) -> Node | None:
    """The example of its kind, with its own target and params as far as they can be read."""
    kind, params = BLOCKS.find(str(given.get("kind"))), given.get("params")
    if kind is None:
        return None
    example = kind.example.get("params")
    readable = dict(example) if isinstance(example, Mapping) else {}
    known = islice(params.items(), len(kind.model_fields)) if isinstance(params, Mapping) else ()
    for key, value in known:
        with suppress(ProfileError):
            read_node({"kind": kind.id, "params": {**readable, key: value}}, ())
            readable[key] = value
    node, _ = read_node({"kind": kind.id, "params": readable}, ())
    with suppress(ProfileError):
        node = replace(node, target=read_target(given.get("target"), ()))
    return node
