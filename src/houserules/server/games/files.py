"""Files that players bring, and files that they take away."""

import warnings
from collections.abc import Sequence
from itertools import islice
from typing import Literal

from pydantic import TypeAdapter
from pydantic_core import from_json

from houserules.errors import HouserulesError
from houserules.formats.text import as_stream
from houserules.game import Game
from houserules.game.files import GameInFile, Unchecked, read_document, recognise
from houserules.game.pgn_writer import score_of
from houserules.server.encoding import json_text
from houserules.server.games import snapshots
from houserules.server.games.snapshots import Snapshot
from houserules.server.protocol.http import Imported, ImportedGame

FileFormat = Literal["pgn", "json"]

_MOST_LISTED = 200
_IMPORTED = TypeAdapter(Imported)


def identify(content: bytes) -> Imported:
    try:
        document = read_document(as_stream(content))
        found = islice(document.games, _MOST_LISTED + 1)
        games = [_listed(game) for game in found]
    except HouserulesError as fault:
        return _IMPORTED.validate_python(
            {"kind": "unreadable", "description": str(fault), **_faulty(content)}
        )
    description = " ".join([document.summary, *document.warnings])
    if document.content is not None:
        return _IMPORTED.validate_python(
            {"kind": document.kind, "description": description, document.kind: document.content}
        )
    return {
        "kind": "games",
        "description": description,
        "games": games[:_MOST_LISTED],
        "moreGames": len(games) > _MOST_LISTED,
    }


def game_in(content: bytes, index: int) -> tuple[Game, list[str]]:
    """One game of a file, and the file's warnings."""
    document = read_document(as_stream(content))
    found = next(islice(document.games, index, None), None)
    if found is None:
        raise HouserulesError(f"the file has no game number {index + 1}", code="GAME_NOT_FOUND")
    return found.open(), document.warnings


def export(last: Snapshot, steps: Sequence[str], file_format: FileFormat, date: str) -> str:
    """`steps` are the actions that lead to `last`, as JSON lists."""
    saved = from_json(snapshots.restore(last).to_json())
    saved["actions"] = [action for step in steps for action in from_json(step)]
    text = json_text(saved)
    if file_format == "json":
        return text
    # If a rule has been corrected since, the moves that were played are still the ones to write.
    with warnings.catch_warnings(action="ignore"):
        game = Game.from_json(text)
    game.tags.update({"Event": "houserules game", "Date": date})
    return game.to_pgn()


def _faulty(content: bytes) -> dict[str, object]:
    try:
        found = recognise(as_stream(content))
    except HouserulesError:
        return {}  # The description says why.
    if not isinstance(found, Unchecked):
        return {}
    return {"faulty": {"kind": found.kind, "content": found.value}}


def _listed(found: GameInFile) -> ImportedGame:
    entry: ImportedGame = {
        "index": found.number - 1,
        "title": found.title or f"Game {found.number}",
        "halfMoves": 0,
        "result": "*",
        "problem": None,
    }
    try:
        game = found.open()
    except HouserulesError as fault:
        entry["problem"] = str(fault)
    else:
        entry["halfMoves"], entry["result"] = len(game.move_log), score_of(game.result)
    return entry
