"""Files that players bring, and files that they take away."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Literal, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import from_json

from houserules.errors import HouserulesError, RuleError
from houserules.formats.pgn_endings import score_of
from houserules.formats.pgn_tags import SETUP_TAGS
from houserules.game import Game
from houserules.game.files.opening import (
    Document,
    GameInFile,
    Unchecked,
    cautions_of,
    checked,
    read_document,
    recognise,
)
from houserules.modifiers import RefusedError
from houserules.modifiers.mending import mendable
from houserules.reading.text import as_stream
from houserules.server.encoding import json_text
from houserules.server.games import snapshots
from houserules.server.games.snapshots import Snapshot
from houserules.server.protocol.http import Imported, ImportedGame
from houserules.variants.ini.sections import read_sections, shortened

FileFormat = Literal["pgn", "json"]

ANNOTATIONS = "annotations"
"""The type of a stored entry that is no action, but what a file said of the move beside it."""

_MOST_LISTED = 200
_MOST_TAG_CHARACTERS = 16_000
_IMPORTED = TypeAdapter(Imported)


def identify(content: bytes) -> Imported:
    found = None
    try:
        found = recognise(as_stream(content))
        answer = _described(found if isinstance(found, Document) else checked(found))
    except HouserulesError as fault:
        answer = {"kind": "unreadable", "description": str(fault)}
        if isinstance(found, Unchecked):
            value = mendable(found.value) if found.kind == "profile" else found.value
            if value is not None:
                answer["faulty"] = {"kind": found.kind, "content": value}
                answer["description"] = _for_an_editor(fault)
    if isinstance(found, Unchecked) and found.is_fen:
        with suppress(HouserulesError):  # The description says why it is no position.
            answer["position"] = found.completed()
    return _IMPORTED.validate_python(answer)


def _for_an_editor(fault: HouserulesError) -> str:
    """The editor will show where each fault is, so one in a player's words is enough."""
    first = fault.problems[0] if isinstance(fault, RefusedError | RuleError) else None
    return first.plain if first and first.plain else str(fault)


def _described(document: Document) -> dict[str, object]:
    description = " ".join([document.summary, *document.warnings])
    if document.content is not None:
        return {"kind": document.kind, "description": description, document.kind: document.content}
    if document.ini is not None:
        names = [shortened(section.name) for section in read_sections(document.ini)]
        return {"kind": "sections", "description": description, "sections": names}
    games = [_listed(game) for game in islice(document.games, _MOST_LISTED + 1)]
    return {
        "kind": "games",
        "description": description,
        "games": games[:_MOST_LISTED],
        "moreGames": len(games) > _MOST_LISTED,
    }


def game_in(content: bytes, index: int) -> tuple[Game, list[str]]:
    """One game of a file, with no more tags than a room keeps, and what to warn of."""
    document = read_document(as_stream(content))
    found = next(islice(document.games, index, None), None)
    if found is None:
        raise HouserulesError(f"the file has no game number {index + 1}", code="GAME_NOT_FOUND")
    game, left = found.open(), _MOST_TAG_CHARACTERS
    notes = [*document.warnings, *cautions_of(game)]
    for name, value in list(game.tags.items()):
        left -= 0 if name in SETUP_TAGS else len(name) + len(value)
        if name in SETUP_TAGS or left < 0:
            del game.tags[name]
    if left < 0:
        notes.append("The game's tags are too long to keep, so the last of them are left out.")
    return game, notes


class Batch(NamedTuple):
    """The actions of one revision, as a JSON list. In a timed game it has its room's state too."""

    seq: int
    actions: str
    room_state: str | None = None


class Record(NamedTuple):
    """A room's game: the `batches` that lead to `last`, the day it began, and the room's tags."""

    last: Snapshot
    batches: Sequence[Batch]
    date: str
    tags: Mapping[str, str]

    def moves(self) -> Iterator[Batch]:
        """The batch of each half-move."""
        for batch in self.batches:
            yield from (batch for each in from_json(batch.actions) if each["type"] == "move")


def export(record: Record, file_format: FileFormat) -> str:
    if file_format == "pgn":
        return game_of(record).to_pgn()
    return _saved(record, needs_tags=bool(record.tags))


def game_of(record: Record) -> Game:
    """With its tags, its annotations and its clock times."""
    # If a rule has been corrected since, the moves that were played are still the ones to have.
    with warnings.catch_warnings(action="ignore"):
        return Game.from_json(_saved(record, needs_tags=True))


def _saved(record: Record, needs_tags: bool) -> str:
    """A game from a file keeps its own event and date."""
    game = Game._of(snapshots.restore(record.last))
    if needs_tags and not game.tags:
        event = str(game.setup.get("name", "houserules game"))
        game.tags.update({"Event": event, "Date": record.date})
    game.tags.update(record.tags)
    actions, annotations, half_moves = [], [], 0
    for batch in record.batches:
        for action in from_json(batch.actions):
            if action["type"] == ANNOTATIONS:
                annotations += action[ANNOTATIONS]
                continue
            actions.append(action)
            half_moves += action["type"] == "move"
            if action["type"] == "move" and batch.room_state:
                left = from_json(batch.room_state)["clock"][action["color"]]
                annotations.append({"at": [half_moves], "comment": _clock_command(left)})
    saved = from_json(game.to_json()) | {"actions": actions}
    return json_text(saved | {"annotations": annotations} if annotations else saved)


def _clock_command(milliseconds: int) -> str:
    minutes, tenths = divmod(milliseconds // 100, 600)
    time = f"{minutes // 60}:{minutes % 60:02}:{tenths / 10:04.1f}"
    return f"[%clk {time.removesuffix('.0')}]"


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
