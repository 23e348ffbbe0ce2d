"""A game as the bytes that are stored with every change: compressed JSON, in two parts."""

import hashlib
import json
import zlib
from typing import NamedTuple

from pydantic_core import from_json, to_json

from houserules.game import Game, snapshot


class Rulebook(NamedTuple):
    """The setup and the rules in force, which most changes leave alone and many rooms share."""

    digest: str
    content: bytes


class Snapshot(NamedTuple):
    """`position` ends in the keys of past states, which are random and would not compress."""

    rulebook: Rulebook
    position: bytes


def take(game: Game, rulebook: Rulebook | None = None) -> Snapshot:
    """`rulebook` is the game's own, when that is known not to have changed."""
    if rulebook is None:
        parts = snapshot.dump(game)
        del parts["facts"]
        text = json.dumps(parts).encode()
        rulebook = Rulebook(hashlib.sha256(text).hexdigest()[:32], zlib.compress(text))
    facts = snapshot.dump_facts(game)
    states = str(facts.pop("states")).encode()
    return Snapshot(rulebook, _compress(to_json(facts)) + states)


def restore(stored: Snapshot) -> Game:
    parts = from_json(zlib.decompress(stored.rulebook.content))
    reader = zlib.decompressobj()
    facts = from_json(reader.decompress(stored.position))
    return snapshot.load({**parts, "facts": {**facts, "states": reader.unused_data.decode()}})


def _compress(text: bytes) -> bytes:
    # With zlib's default window and tables, setting up costs more than compressing this does.
    compressor = zlib.compressobj(level=1, wbits=11, memLevel=4)
    return compressor.compress(text) + compressor.flush()
