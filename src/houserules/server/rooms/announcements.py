"""The messages that describe a room, or the step from one of its revisions to the next."""

from msgspec import Struct

from houserules.game.views import view
from houserules.game.views.piece_types import laid_over
from houserules.game.views.shapes.pieces import PieceType
from houserules.game.views.shapes.position import LogEntry
from houserules.server.encoding import json_text
from houserules.server.games.game_state import GameState
from houserules.server.protocol import server
from houserules.server.protocol.server import (
    GameDelta,
    OpenOffer,
    Presence,
    Proposal,
    RoomStatus,
    ServerMessage,
)
from houserules.server.rooms.offers import Offer
from houserules.server.rooms.room_state import RoomState
from houserules.server.store.revisions import StoredLog


class OpenRevision(Struct, frozen=True):
    """A stored revision, read into memory: all of a room at one moment."""

    number: int
    made_at: int
    room_state: RoomState
    game_state: GameState


def room_status(latest: OpenRevision) -> RoomStatus:
    room_state, offers = latest.room_state, latest.room_state.offers
    return {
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
        "pending": latest.game_state.pending,
        "proposal": _proposal(offers.of("rules")),
        "profileVersion": room_state.profile_version,
        "rematchCode": room_state.rematch_code,
        "rematchOf": room_state.rematch_of,
    }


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


def state_text(
    latest: OpenRevision, log: StoredLog, presence: Presence, types: list[PieceType], now: int
) -> str:
    """`game.state`, encoded. The log goes in as it was stored, since it can be very long."""
    game_state, clock = latest.game_state, latest.room_state.clock
    state: server.GameState = {
        "log": [],
        "logStart": log.start,
        "seq": latest.room_state.seq,
        **game_state.status,
        "facts": game_state.facts,
        "display": game_state.display,
        "legalMoves": game_state.legal_moves,
        "rules": game_state.rules,
        "clock": clock.shown(now) if clock else None,
        "room": room_status(latest),
        "presence": presence,
        "pieceTypes": laid_over(types, game_state.empty_board.get("pieceTypes", [])),
        "tags": game_state.tags,
    }
    text = json_text({"v": 1, "type": "game.state", "payload": state})
    return text.replace('"log":[]', f'"log":{log.text}', 1)


def news(
    old: OpenRevision, new: OpenRevision, record: LogEntry | None, undone_to: int | None, now: int
) -> list[ServerMessage]:
    """What everyone in the room is told. It is never empty, so that a request gets its answer."""
    status, clock = room_status(new), new.room_state.clock
    messages: list[ServerMessage] = []
    if new.room_state.seq == old.room_state.seq:
        messages.append({"v": 1, "type": "room.status", "payload": status})
        if clock and clock != old.room_state.clock:
            messages.append({"v": 1, "type": "game.clock", "payload": clock.shown(now)})
        return messages
    delta = _delta(old.game_state, new, record, now)
    if undone_to is not None:
        delta["undoneTo"] = undone_to
    if status != room_status(old):
        delta["room"] = status
    messages.append({"v": 1, "type": "game.delta", "payload": delta})
    if new.room_state.profile_version != old.room_state.profile_version:
        messages.append(
            {
                "v": 1,
                "type": "modifier-profile.updated",
                "payload": {
                    "profile": new.game_state.rules["profile"],
                    "version": new.room_state.profile_version,
                    "appliedAt": "turn-boundary",
                },
            }
        )
    return messages


def _delta(before: GameState, latest: OpenRevision, record: LogEntry | None, now: int) -> GameDelta:
    after, clock = latest.game_state, latest.room_state.clock
    changed, removed = view.differences(before.pieces, after.pieces)
    delta: GameDelta = {
        "seq": latest.room_state.seq,
        **after.status,  # type: ignore[typeddict-item]  # mypy wants the optional keys too.
        "legalMoves": after.legal_moves,
        "record": record,
        "effects": record["move"]["effects"] if record and record["move"] else [],
        "changedPieces": changed,
        "removedPieces": removed,
        "clock": clock.shown(now) if clock else None,
    }
    if after.empty_board.get("holes") != before.empty_board.get("holes"):
        delta["holes"] = after.empty_board.get("holes", [])
    if after.display != before.display:
        delta["display"] = after.display
    if after.rules is not before.rules and after.rules != before.rules:
        delta["rules"] = after.rules
    return delta
