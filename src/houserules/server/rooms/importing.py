"""A game from a file as the revisions of a room, as if it had been played there."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from pydantic_core import from_json

from houserules.formats.documents import SavedAnnotation
from houserules.game.game import match_of
from houserules.game.play import actions
from houserules.game.play.match import Match
from houserules.game.play.starting import start_match
from houserules.game.views.recorded import recorded
from houserules.game.views.shapes.rules import FullSetup
from houserules.server.encoding import json_text
from houserules.server.games import commands
from houserules.server.games.annotations import KeptAnnotations
from houserules.server.games.commands import Outcome
from houserules.server.games.files import ANNOTATIONS, game_in
from houserules.server.games.game_state import GameState, game_state_of, setup_of
from houserules.server.games.lanes import LOOP
from houserules.server.games.snapshots import Rulebook
from houserules.server.rooms.changes import Change, after_command
from houserules.server.rooms.open_revision import OpenRevision
from houserules.server.rooms.room_state import RoomState
from houserules.server.store.revisions import Revision
from houserules.server.store.uptime import wall_ms


@dataclass(frozen=True)
class ImportedRoom:
    setup: FullSetup
    rulebooks: list[Rulebook]
    history: list[Revision]
    warnings: list[str]


def import_room(content: bytes, index: int, code: str, room_state: RoomState) -> ImportedRoom:
    game, warnings = game_in(content, index)
    match = match_of(game)
    if match.is_replayable:
        replay = start_match(match.setup)
        replay.tags.update(game.tags)
        start = game_state_of(replay)
        outcomes = _replayed(replay, start, match)
    else:
        start = game_state_of(match)
        outcomes = _at_the_end(start, match)
    rulebooks = {start.snapshot.rulebook}
    if recorded_rolls := match.dice.recorded:
        rulebooks.add(stored := Rulebook.of(recorded_rolls))
        room_state = replace(room_state, recorded_rolls=stored.digest)
    kept, half_moves = KeptAnnotations(game), 0
    latest = OpenRevision(0, wall_ms(), replace(room_state, annotation_size=kept.size), start)
    opening = _annotated("[]", kept.entries[0]) if 0 in kept.entries else None
    history = [Change(latest, advances_seq=True, actions=opening).revision(code)]
    began = time.thread_time()
    for outcome in outcomes:
        is_light = LOOP.takes(outcome.game_state.weight, time.thread_time() - began)
        room_state = replace(latest.room_state, heavy=not is_light)
        half_moves += outcome.move is not None
        if outcome.move and (entries := kept.entries.get(half_moves)):
            outcome = replace(outcome, actions=_annotated(outcome.actions, entries))
        change = after_command(latest, room_state, outcome, 0, latest.made_at)
        latest = change.after
        history.append(change.revision(code))
        rulebooks.add(latest.game_state.snapshot.rulebook)
        began = time.thread_time()
    return ImportedRoom(setup_of(game), list(rulebooks), history, [*warnings, *kept.warnings])


def _annotated(batch: str, entries: list[SavedAnnotation]) -> str:
    """Annotations are stored with their move, so a takeback takes them along."""
    return json_text([*from_json(batch), {"type": ANNOTATIONS, ANNOTATIONS: entries}])


def _replayed(replay: Match, game_state: GameState, match: Match) -> Iterator[Outcome]:
    for action in actions.saved(match):
        outcome = commands.perform(replay, game_state, partial(actions.apply, action=action))
        game_state = outcome.game_state
        yield outcome


def _at_the_end(end: GameState, match: Match) -> Iterator[Outcome]:
    """A game that today's rules cannot replay keeps its move list, but only its last position."""
    records = iter(match.move_log)
    for action in actions.saved(match):
        move = recorded(next(records)) if action["type"] == "move" else None
        yield Outcome.of(end, end, json_text([action]), move)
