"""The messages that describe a room to one viewer, or the step from one view of it to the next."""

from typing import NamedTuple

from msgspec import Raw, Struct

from houserules.game.views.piece_types import laid_over
from houserules.game.views.shapes.position import (
    Board,
    Display,
    LegalMove,
    LogEntry,
    Position,
    Result,
    Status,
)
from houserules.game.views.shapes.rules import Rules
from houserules.game.views.view import Squares, differences, filled
from houserules.server.encoding import json_text
from houserules.server.games.catalogue import piece_types
from houserules.server.protocol.client import Phrase
from houserules.server.protocol.messages import ServerMessage
from houserules.server.protocol.server import (
    GameDelta,
    GameState,
    OpenOffer,
    Presence,
    Proposal,
    RoomStatus,
    RuleChange,
    Said,
)
from houserules.server.rooms.clock import GameClock
from houserules.server.rooms.offers import Offer
from houserules.server.rooms.room_state import RoomState, Talk
from houserules.server.rooms.scores import series_points

_PHRASES: dict[Phrase, str] = {
    "hello": "Hello!",
    "good-luck": "Good luck!",
    "nice-move": "Nice move!",
    "oops": "Oops!",
    "thanks": "Thank you!",
    "good-game": "Good game!",
    "must-go": "I have to go.",
}


class Moment(Struct, frozen=True):
    """What can change from move to move, as far as one viewer may know it."""

    seq: int
    status: Status
    display: Display
    squares: Squares
    legal_moves: list[LegalMove] | Raw
    empty_board: Board
    rules: Rules
    profile_version: int
    clock: GameClock | None
    talk: Talk | None


class View(Moment, frozen=True):
    """A room at one moment, as far as one viewer may know it."""

    preset_titles: list[str]
    tags: dict[str, str]
    room: RoomStatus

    @property
    def position(self) -> Position:
        facts = filled(self.empty_board, self.squares)
        return {**self.status, "facts": facts, "display": self.display}


class Log(NamedTuple):
    """One viewer's entries as a JSON list, and the `seq` of the position that they follow."""

    text: str
    start: int


def room_status(
    room_state: RoomState, pending: RuleChange | None, result: Result | None, has_views: bool
) -> RoomStatus:
    offers = room_state.offers
    status: RoomStatus = {
        "mode": room_state.mode,
        "botLevel": room_state.bot_level,
        "ruleChanges": room_state.rule_changes,
        "hostColor": room_state.host,
        "waiting": room_state.is_waiting,
        "offers": {
            "draw": offers.maker_of("draw"),
            "takeback": offers.maker_of("takeback"),
            "rematch": offers.maker_of("rematch"),
        },
        "openOffers": [_shown(offer) for offer in offers.open],
        "declined": offers.declined,
        "pending": pending,
        "proposal": _proposal(offers.of("rules")),
        "profileVersion": room_state.profile_version,
        "rematchCode": room_state.rematch_code,
        "rematchOf": room_state.rematch_of,
    }
    if has_views:
        status["hasViews"] = True
    if room_state.host_name or room_state.guest_name:
        status["names"] = {
            "white": room_state.name_of("white"),
            "black": room_state.name_of("black"),
        }
    if points := series_points(room_state, result):
        white, black = points if room_state.host == "white" else points[::-1]
        status["score"] = {"white": white, "black": black}
    if room_state.barred:
        status["barred"] = list(room_state.barred)
    if room_state.listed:
        status["listed"] = True
    if shelved := room_state.shelved:
        status["shelved"] = {"id": shelved.id, "version": shelved.version}
    if room_state.annotation_size:
        status["annotated"] = True
    if room_state.event:
        status["event"] = room_state.event
    return status


def _shown(offer: Offer) -> OpenOffer:
    return {
        "id": offer.id,
        "kind": offer.kind,
        "by": offer.by,
        "summary": offer.summary,
        "terms": list(offer.terms),
        "toSeq": offer.to_seq,
    }


def _proposal(offer: Offer | None) -> Proposal | None:
    if offer is None or offer.change is None:
        return None
    return {**offer.change, "id": offer.id, "words": [*offer.terms, *offer.consequences]}


def state_text(view: View, log: Log, presence: Presence, now: int) -> str:
    """`game.state`, encoded. The log goes in as it is, since it can be very long."""
    state: GameState = {
        "log": [],
        "logStart": log.start,
        "seq": view.seq,
        **view.position,
        "legalMoves": view.legal_moves,  # type: ignore[typeddict-item]  # Raw is such a list.
        "rules": view.rules,
        "clock": view.clock.shown(now) if view.clock else None,
        "room": view.room,
        "presence": presence,
        "pieceTypes": laid_over(piece_types(), view.empty_board.get("pieceTypes", [])),
        "tags": view.tags,
    }
    text = json_text({"v": 1, "type": "game.state", "payload": state})
    return text.replace('"log":[]', f'"log":{log.text}', 1)


def news(
    old: Moment,
    new: Moment,
    room: RoomStatus | None,
    record: LogEntry | None,
    undone_to: int | None,
    now: int,
) -> list[ServerMessage]:
    """`room` is given if it has changed, or if the game has not.

    The answer is never empty, so that a request gets its answer.
    """
    messages: list[ServerMessage] = []
    if room and new.seq == old.seq:
        if (talk := new.talk) and talk != old.talk:
            said: Said = {"by": talk.by, "phrase": talk.phrase, "text": _PHRASES[talk.phrase]}
            messages.append({"v": 1, "type": "room.said", "payload": said})
        else:
            messages.append({"v": 1, "type": "room.status", "payload": room})
        if new.clock and new.clock != old.clock:
            messages.append({"v": 1, "type": "game.clock", "payload": new.clock.shown(now)})
        return messages
    delta = _delta(old, new, record, now)
    if room:
        delta["room"] = room
    if undone_to is not None:
        delta["undoneTo"] = undone_to
    messages.append({"v": 1, "type": "game.delta", "payload": delta})
    if new.profile_version != old.profile_version:
        messages.append(
            {
                "v": 1,
                "type": "modifier-profile.updated",
                "payload": {
                    "profile": new.rules["profile"],
                    "version": new.profile_version,
                    "appliedAt": "turn-boundary",
                },
            }
        )
    return messages


def _delta(before: Moment, after: Moment, record: LogEntry | None, now: int) -> GameDelta:
    changed, removed = differences(before.squares, after.squares)
    delta: GameDelta = {
        "seq": after.seq,
        **after.status,  # type: ignore[typeddict-item]  # mypy wants the optional keys too.
        "legalMoves": after.legal_moves,  # type: ignore[typeddict-item]  # Raw is such a list.
        "record": record,
        "effects": record["move"]["effects"] if record and record["move"] else [],
        "changedPieces": changed,
        "removedPieces": removed,
        "clock": after.clock.shown(now) if after.clock else None,
    }
    board = after.empty_board
    if board is not before.empty_board and board.get("holes") != before.empty_board.get("holes"):
        delta["holes"] = board.get("holes", [])
    if after.display is not before.display and after.display != before.display:
        delta["display"] = after.display
    if after.rules is not before.rules and after.rules != before.rules:
        delta["rules"] = after.rules
    return delta
