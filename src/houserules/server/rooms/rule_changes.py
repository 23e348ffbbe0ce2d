"""Changing the presets or the profile mid-game: who may, when it counts, and consent."""

from msgspec.structs import replace

from houserules.errors import HouserulesError
from houserules.server.games.orders import ChangeRules, rehearse
from houserules.server.protocol.client import AnswerProposal, SetPresets, UpdateProfile
from houserules.server.protocol.server import ProfileQueued, Proposal, RuleChange
from houserules.server.rooms.announcements import Head
from houserules.server.rooms.changes import Plan
from houserules.server.rooms.playing import Colors, require_offer, require_unfinished
from houserules.server.rooms.room import Room


async def set_presets(room: Room, colors: Colors, request: SetPresets) -> Plan:
    _require_right(room.head, colors)
    return await _plan(room, {"presets": request["presets"]})


async def update_profile(room: Room, colors: Colors, request: UpdateProfile) -> Plan:
    head = room.head
    if request["roomCode"].strip().upper() != room.code:
        raise HouserulesError("you are in another room than that", code="ROOM_NOT_FOUND")
    _require_right(head, colors)
    version = head.sitting.profile_version
    if request["version"] != version:
        raise HouserulesError(
            f"that replaces version {request['version']} of the profile, "
            f"but version {version} is in force",
            code="STALE",
        )
    plan = await _plan(room, {"profile": request["newProfile"]})
    queued: ProfileQueued = {"version": version, "needsConsent": _needs_consent(head)}
    return replace(plan, receipt={"v": 1, "type": "modifier-profile.queued", "payload": queued})


def answer(head: Head, colors: Colors, request: AnswerProposal) -> Plan:
    sitting, accept = head.sitting, request["accept"]
    proposal = sitting.proposal
    require_offer("proposed rule change", sitting.host if proposal else None, colors, accept=accept)
    if proposal is None or proposal["id"] != request["proposalId"]:
        raise HouserulesError("the proposal has changed; look at it again", code="STALE")
    order = ChangeRules(_parts(proposal), immediate=False) if accept else None
    return Plan(replace(sitting, proposal=None), order)


async def _plan(room: Room, parts: dict[str, object]) -> Plan:
    head = room.head
    sitting = head.sitting
    if not _needs_consent(head):
        between_turns = head.standing.status["halfMovesPlayed"] == 0
        return Plan(sitting, ChangeRules(parts, between_turns and not sitting.has_opponent))
    if sitting.proposal:
        parts = _parts(sitting.proposal) | parts
    change = await room.surroundings.pools.quick.run(rehearse, head.standing, parts)
    proposal: Proposal | None = {**change, "id": head.number + 1} if change else None
    return Plan(replace(sitting, proposal=proposal))


def _parts(change: RuleChange) -> dict[str, object]:
    parts: dict[str, object] = {}
    if change["presets"] is not None:
        parts["presets"] = change["presets"]
    if change["profile"] is not None:
        parts["profile"] = change["profile"]["value"]
    return parts


def _needs_consent(head: Head) -> bool:
    return head.sitting.rule_changes == "consent" and head.sitting.has_opponent


def _require_right(head: Head, colors: Colors) -> None:
    if head.sitting.host not in colors:
        raise HouserulesError("only the host can change the rules", code="NOT_HOST")
    if head.sitting.rule_changes == "locked":
        raise HouserulesError("this game's rules were locked when it began", code="RULES_LOCKED")
    require_unfinished(head)
