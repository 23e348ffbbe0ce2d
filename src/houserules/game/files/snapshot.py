"""A game's present state without its past, for a server to store with every move."""

from collections.abc import Mapping, Sequence
from functools import reduce

from houserules.errors import HouserulesError
from houserules.formats.setup import read_setup, write_setup
from houserules.game.files import stored_match, version_1
from houserules.game.play.match import Match


def dump(match: Match) -> dict[str, object]:
    """JSON-ready. `setup` never changes and `rules` seldom does, so they can be stored apart."""
    return {
        "version": stored_match.VERSION,
        "setup": write_setup(match.setup),
        "rules": stored_match.write_rules(match),
        "facts": stored_match.write_facts(match),
        **({"tags": match.tags} if match.tags else {}),
    }


def facts_after(snapshot: stored_match.Stored, patches: Sequence[stored_match.Stored]) -> object:
    """The snapshot's facts after these patches, of which the first may be of an earlier version."""
    history, count = [snapshot["facts"]], 0
    if "version" not in history[0]:
        while count < len(patches) and "version" not in patches[count]:
            history.append(stored_match.patched(history[-1], patches[count]))
            count += 1
        history = [version_1.upgraded(read_setup(snapshot["setup"]), snapshot["rules"], history)]
    return reduce(stored_match.patched, patches[count:], history[0])


def book_of(snapshot: Mapping[str, object]) -> stored_match.Book:
    if snapshot.get("version") not in (1, stored_match.VERSION):
        raise HouserulesError(
            f"the game was stored as version {snapshot.get('version')!r}; upgrade houserules"
        )
    return stored_match.Book(read_setup(snapshot.get("setup")), snapshot.get("rules"))


def load(snapshot: Mapping[str, object], book: stored_match.Book | None = None) -> Match:
    """The game, ready to play on. Its move log starts empty, and it cannot be undone past here.

    `book` is the snapshot's own, if that has been read already.
    """
    match = (book or book_of(snapshot)).open(snapshot.get("facts"))
    tags = snapshot.get("tags")
    match.tags.update(tags if isinstance(tags, dict) else {})
    return match
