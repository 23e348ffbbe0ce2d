"""A saved game: the setup, the actions, and the final facts against which a replay is checked."""

import json
import warnings
from collections.abc import Mapping
from typing import NamedTuple

from houserules.errors import HouserulesError
from houserules.formats.annotations import Annotation
from houserules.formats.saved_annotations import restore_annotations, write_annotations
from houserules.formats.setup import read_setup, write_setup
from houserules.game.files import stored_match
from houserules.game.play import actions, memory
from houserules.game.play.match import Match
from houserules.reading.jsonish import parse_json
from houserules.reading.limits import MAX_GAME_BYTES


class OpenedGame(NamedTuple):
    match: Match
    tags: dict[str, str]
    annotations: dict[int, Annotation]
    warning: str | None = None


def write_game(match: Match, tags: Mapping[str, str], annotations: Mapping[int, Annotation]) -> str:
    return json.dumps(
        {
            "version": stored_match.VERSION,
            "setup": write_setup(match.setup),
            "actions": [actions.write_action(action) for action in match.actions],
            "rules": stored_match.write_rules(match),
            "facts": stored_match.write_facts(match),
            **({"tags": {name: str(value) for name, value in tags.items()}} if tags else {}),
            **({"annotations": list(write_annotations(annotations))} if annotations else {}),
        },
        separators=(",", ":"),
    )


def read_game(text: str | bytes) -> OpenedGame:
    opened = open_game(parse_json(text, MAX_GAME_BYTES))
    if opened.warning is not None:
        warnings.warn(opened.warning, stacklevel=3)
    return opened


def open_game(given: object) -> OpenedGame:
    """Replays the game. If that ends elsewhere, it opens at its stored position with a warning."""
    from houserules.formats.documents import SAVED_GAME  # Slow to import.

    fields = SAVED_GAME.read(given)
    saved, tags = fields["actions"], fields.get("tags", {})
    half_moves = sum(action.get("type") == "move" for action in saved)
    annotations = restore_annotations(fields.get("annotations", ()), half_moves)
    setup = read_setup(fields["setup"])
    stored = stored_match.restore(setup, fields["rules"], fields["facts"])
    try:
        match = actions.replay(setup, saved)
    except HouserulesError as error:
        if error.code in ("PRESETS_INVALID", "PLUGIN_FAULT"):
            raise
        difference = f"replaying it failed ({error})"
    else:
        if _essence(match) == _essence(stored):
            return OpenedGame(match, tags, annotations)
        difference = "replaying it leads to another position"
    warning = (
        f"The saved game opens at its stored position, and cannot be undone, because {difference}. "
        "A rule may have been corrected since it was saved."
    )
    stored.actions.extend(
        actions.read_record(action) if action.get("type") == "move" else action for action in saved
    )
    stored.forgotten = max(0, stored.forgotten - len(saved))
    return OpenedGame(stored, tags, annotations, warning)


def _essence(match: Match) -> object:
    """The facts, less what a later version may word, hash, remember or order differently."""
    written = stored_match.write_facts(match)
    del written["states"], written["changeBytes"]
    written["state"] = {n: v for n, v in match.position.state.items() if n not in memory.NAMES}
    pieces = written["pieces"]
    assert isinstance(pieces, list)
    result = match.result and (match.result.winner, match.result.reason)
    return {**written, "pieces": sorted(pieces), "result": result}, stored_match.write_rules(match)
