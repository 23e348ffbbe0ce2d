"""A game as it is stored: a checkpoint of all its facts, and a patch for each move since.

A patch holds facts and not the move, so opening a snapshot replays nothing.
"""

import hashlib
import json
import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct
from pydantic_core import from_json

from houserules.ext.names import Names
from houserules.game.files import snapshot, stored_match
from houserules.game.play.match import Match
from houserules.server.encoding import json_text

# Enough for some 25 moves of chess. It bounds the work of opening a snapshot.
MOST_PATCH_CHARACTERS = 8192


class Rulebook(Struct, frozen=True):
    """The setup and the rules in force, which most changes leave alone and many rooms share."""

    digest: str
    content: bytes

    @staticmethod
    def of(parts: Mapping[str, object]) -> "Rulebook":
        text = json.dumps(parts).encode()
        return Rulebook(hashlib.sha256(text).hexdigest()[:32], zlib.compress(text))

    def parts(self) -> dict[str, Any]:  # Any: the JSON that `snapshot.dump` wrote.
        return dict(from_json(zlib.decompress(self.content)))

    def names(self) -> Names:
        return _read(self).setup.names


@lru_cache(maxsize=32)
def _read(rulebook: Rulebook) -> stored_match.Book:
    """This is most of the work of opening a game, which a worker does for every move."""
    return snapshot.book_of(rulebook.parts())


class Snapshot(Struct, frozen=True):
    """The rulebook's content and the checkpoint are compressed JSON, and the patches plain."""

    rulebook: Rulebook
    checkpoint: bytes
    patches: tuple[str, ...] = ()
    patch_characters: int = 0

    def then(self, patch: str) -> "Snapshot":
        characters = self.patch_characters + len(patch)
        return Snapshot(self.rulebook, self.checkpoint, (*self.patches, patch), characters)


def take(match: Match) -> Snapshot:
    parts = snapshot.dump(match)
    checkpoint = _pack(parts.pop("facts"))
    return Snapshot(Rulebook.of(parts), checkpoint)


def after_move(match: Match, before: Snapshot) -> Snapshot:
    """For a game that forgot its past at `before`, and then played a move that changed no rule."""
    after = before.then(json_text(stored_match.write_patch(match)))
    if after.patch_characters <= MOST_PATCH_CHARACTERS:
        return after
    return Snapshot(before.rulebook, _pack(stored_match.write_facts(match)))


def folded(stored: Snapshot) -> Snapshot:
    """The same game, as a checkpoint alone."""
    return Snapshot(stored.rulebook, _pack(_whole(stored)["facts"]))


def restore(stored: Snapshot) -> Match:
    return snapshot.load(_whole(stored), _read(stored.rulebook))


def _pack(all_facts: object) -> bytes:
    return zlib.compress(json_text(all_facts).encode(), level=1)


def _whole(stored: Snapshot) -> dict[str, object]:
    """As `snapshot.dump` would give it."""
    parts = {**stored.rulebook.parts(), "facts": from_json(zlib.decompress(stored.checkpoint))}
    return {**parts, "facts": snapshot.facts_after(parts, [*map(from_json, stored.patches)])}
