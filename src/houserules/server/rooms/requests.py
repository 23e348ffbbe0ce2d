"""Which rule decides each request that a seated player can make."""

from functools import partial
from typing import assert_never

from houserules.game.play import joined_moves
from houserules.server.protocol.client import Answer
from houserules.server.protocol.messages import RoomRequest
from houserules.server.rooms import (
    absences,
    answers,
    courtesies,
    door,
    playing,
    rematches,
    rule_changes,
    takebacks,
)
from houserules.server.rooms.audience import Member
from houserules.server.rooms.changes import PlannedChange
from houserules.server.rooms.registry import Rooms
from houserules.server.rooms.room import Room


async def decide(
    rooms: Rooms, room: Room, member: Member, told: str | None, request: RoomRequest
) -> PlannedChange:
    """What a player asks for, as a plan. Raises if the room's rules forbid it."""
    latest, colors = room.latest, member.colors
    door.require_showable(latest, member.shows_secrets)
    if request["type"] == "game.move":
        return playing.move(latest, colors, request["payload"])
    answer = partial(answers.answer, rooms, room, colors, told=told)
    match request["type"]:
        case "game.resign":
            return playing.resign(latest, colors, request["payload"])
        case "game.abort":
            return playing.abort(latest, await room.log(None))
        case "game.claim":
            return absences.claim(room, colors, request["payload"])
        case "room.set-name":
            return courtesies.rename(latest, colors, request["payload"])
        case "room.say":
            now, most = (
                room.surroundings.uptime.estimate(),
                room.surroundings.limits.phrases_per_minute,
            )
            return courtesies.say(latest, colors, request["payload"]["phrase"], now, most)
        case "draw.offer":
            return playing.offer_draw(latest, colors)
        case "draw.answer":
            return await answer("draw", request["payload"])
        case "draw.claim":
            return playing.claim_draw(latest, colors)
        case "takeback.ask":
            return await takebacks.ask(room, colors, request["payload"])
        case "takeback.answer":
            return await answer("takeback", request["payload"])
        case "rematch.offer":
            return await rematches.offer(rooms, room, colors)
        case "rematch.answer":
            return await answer("rematch", request["payload"])
        case "room.set-rules":
            return await rule_changes.set_rules(room, colors, request["payload"])
        case "room.set-presets":
            presets = request["payload"]["presets"]
            return await rule_changes.set_rules(room, colors, {"presets": presets})
        case "modifier-profile.update":
            return await rule_changes.update_profile(room, colors, request["payload"])
        case "rule-change.answer":
            given = request["payload"]
            named: Answer = {"accept": given["accept"], "offerId": given["proposalId"]}
            if "seq" in given:
                named["seq"] = given["seq"]
            return await answer("rules", named)
        case _:
            assert_never(request["type"])


def later_half_moves(request: RoomRequest) -> list[RoomRequest]:
    """A revision holds one half-move, so those after a comma follow as requests of their own."""
    if request["type"] != "game.move" or "," not in request["payload"]["move"]:
        return []
    seq, parts = request["payload"]["seq"], joined_moves.split(request["payload"]["move"])
    return [
        {**request, "payload": {"move": part, "seq": seq + number}}
        for number, part in enumerate(parts)
        if number
    ]
