"""Changing the presets or the profile mid-game: who may, when it counts, and consent."""

from msgspec.structs import replace

from houserules.errors import HouserulesError
from houserules.server.games.orders import ChangeRules
from houserules.server.games.outlook import Parts, parts_of, rehearse
from houserules.server.protocol.client import SetPresets, UpdateProfile
from houserules.server.protocol.server import ProfileQueued
from houserules.server.rooms.announcements import Head
from houserules.server.rooms.changes import Plan
from houserules.server.rooms.offers import Offer
from houserules.server.rooms.playing import Colors, offered, require_unfinished
from houserules.server.rooms.room import Room


async def set_presets(room: Room, colors: Colors, request: SetPresets) -> Plan:
    _require_right(room.head, colors)
    return await _plan(room, {"presets": request["presets"]})


async def update_profile(room: Room, colors: Colors, request: UpdateProfile) -> Plan:
    head = room.head
    if request["roomCode"].strip().upper() != room.code:
        raise HouserulesError("that change is meant for another game", code="ROOM_NOT_FOUND")
    _require_right(head, colors)
    version = head.sitting.profile_version
    if request["version"] != version:
        raise HouserulesError("the profile has changed meanwhile; look at it again", code="STALE")
    plan = await _plan(room, {"profile": request["newProfile"]})
    queued: ProfileQueued = {"version": version, "needsConsent": _needs_consent(head)}
    return replace(plan, receipt={"v": 1, "type": "modifier-profile.queued", "payload": queued})


def is_immediate(head: Head) -> bool:
    """A change waits for the end of a turn that has begun, or that an opponent may be planning."""
    return head.standing.status["halfMovesPlayed"] == 0 and not head.sitting.has_opponent


async def _plan(room: Room, parts: Parts) -> Plan:
    head = room.head
    sitting = head.sitting
    if not _needs_consent(head):
        return Plan(sitting, ChangeRules(parts, is_immediate(head)))
    earlier = sitting.offers.of("rules")
    if earlier and earlier.change:
        parts = parts_of(earlier.change) | parts
    change, consequences = await room.surroundings.pools.quick.run(rehearse, head.standing, parts)
    summary = f"{sitting.host.title()} proposes new rules. {change['summary']}"
    offer = Offer("rules", sitting.host, summary, tuple(change["words"]), change=change)
    return offered(head, replace(offer, consequences=tuple(consequences)))


def _needs_consent(head: Head) -> bool:
    return head.sitting.rule_changes == "consent" and head.sitting.has_opponent


def _require_right(head: Head, colors: Colors) -> None:
    if head.sitting.host not in colors:
        raise HouserulesError("only the host can change the rules", code="NOT_HOST")
    if head.sitting.rule_changes == "locked":
        raise HouserulesError("this game's rules were locked when it began", code="RULES_LOCKED")
    require_unfinished(head)
