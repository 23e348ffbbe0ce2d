"""A rematch is a new room with the same setup and tokens, and the colours exchanged."""

from msgspec.structs import replace
from pydantic_core import from_json

from houserules.errors import HouserulesError
from houserules.server.rooms.changes import Plan
from houserules.server.rooms.playing import Colors, require_offer, require_opponent_seated
from houserules.server.rooms.registry import Rooms
from houserules.server.rooms.room import Room
from houserules.server.rooms.sitting import Sitting, opponent


async def offer(rooms: Rooms, room: Room, colors: Colors) -> Plan:
    sitting = room.head.sitting
    if room.head.standing.status["result"] is None:
        raise HouserulesError("the game is not over yet", code="GAME_NOT_OVER")
    require_opponent_seated(room.head)
    if sitting.rematch_code:
        return Plan(sitting)
    if not sitting.has_opponent or sitting.rematch_offer not in (None, *colors):
        return await _agree(rooms, room)
    return Plan(replace(sitting, rematch_offer=colors[0]))


async def answer(rooms: Rooms, room: Room, colors: Colors, *, accept: bool) -> Plan:
    sitting = room.head.sitting
    require_offer("offer of a rematch", sitting.rematch_offer, colors, accept=accept)
    return await _agree(rooms, room) if accept else Plan(replace(sitting, rematch_offer=None))


async def _agree(rooms: Rooms, room: Room) -> Plan:
    old = room.head.sitting
    sitting = Sitting(
        mode=old.mode,
        rule_changes=old.rule_changes,
        host=opponent(old.host) if old.mode != "local" else old.host,
        host_token=old.host_token,
        guest_token=old.guest_token,
        clock=old.clock and old.clock.reset(),
        bot_level=old.bot_level,
    )
    setup = from_json(await room.surroundings.revisions.setup(room.code))
    rematch = await rooms.create(setup, sitting)
    return Plan(replace(old, rematch_offer=None, rematch_code=rematch.code))
