"""Which rule decides each request that a seated player can make."""

from typing import assert_never

from houserules.server.protocol.client import RoomRequest
from houserules.server.rooms import playing, rematches, rule_changes, takebacks
from houserules.server.rooms.changes import Plan
from houserules.server.rooms.playing import Colors
from houserules.server.rooms.registry import Rooms
from houserules.server.rooms.room import Room


async def decide(rooms: Rooms, room: Room, colors: Colors, request: RoomRequest) -> Plan:
    """What the player of `colors` asks for, as a plan. Raises if the room's rules forbid it."""
    head = room.head
    match request["type"]:
        case "game.move":
            return playing.move(head, colors, request["payload"])
        case "game.resign":
            return playing.resign(head, colors, request["payload"])
        case "draw.offer":
            return playing.offer_draw(head, colors)
        case "draw.answer":
            return playing.answer_draw(head, colors, accept=request["payload"]["accept"])
        case "draw.claim":
            return playing.claim_draw(head, colors)
        case "takeback.ask":
            return await takebacks.ask(room, colors, request["payload"])
        case "takeback.answer":
            return takebacks.answer(head, colors, accept=request["payload"]["accept"])
        case "rematch.offer":
            return await rematches.offer(rooms, room, colors)
        case "rematch.answer":
            return await rematches.answer(rooms, room, colors, accept=request["payload"]["accept"])
        case "room.set-presets":
            return await rule_changes.set_presets(room, colors, request["payload"])
        case "modifier-profile.update":
            return await rule_changes.update_profile(room, colors, request["payload"])
        case "rule-change.answer":
            return rule_changes.answer(head, colors, request["payload"])
        case _:
            assert_never(request["type"])
