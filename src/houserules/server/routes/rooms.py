"""What can be read of a room without joining it."""

import logging
from typing import Annotated

from fastapi import Path, Query, Request, Response

from houserules.errors import HouserulesError
from houserules.game.shapes.position import Position
from houserules.server.games.wording import preset_title
from houserules.server.protocol.http import RoomSummary
from houserules.server.quotas import address_of
from houserules.server.rooms.room import Room
from houserules.server.routes.wiring import ServicesOf, api_router
from houserules.server.store.database import UnavailableError

_log = logging.getLogger(__name__)
router = api_router()


@router.get("/rooms")
async def summarise_rooms(
    services: ServicesOf,
    request: Request,
    code: Annotated[list[str], Query(default_factory=list, max_length=50)],
) -> list[RoomSummary]:
    """A summary of each room that can be opened, in the order asked."""
    services.quotas.requests.spend(address_of(request), len(code))
    summaries = []
    for one in dict.fromkeys(code):
        try:
            summaries.append(_summary(await services.rooms.get(one)))
        except UnavailableError:
            raise
        except HouserulesError as refusal:
            _log.debug("room left out of a list", extra={"cause": refusal.code})
    return summaries


@router.get("/rooms/{code}/positions/{seq}")
async def position(
    code: str, seq: Annotated[int, Path(ge=0, lt=2**31)], services: ServicesOf, response: Response
) -> Position:
    """The position at a `seq`. It never changes, whatever is taken back later."""
    room = await services.rooms.get(code)
    trail = await services.revisions.trail_at_seq(room.code, seq)
    if not trail:
        raise HouserulesError(
            f"the game has no state {seq}; it is at {room.head.sitting.seq}",
            code="POSITION_NOT_FOUND",
        )
    response.headers["cache-control"] = "private, max-age=3600"
    return (await room.surroundings.read(trail, room.head)).standing.position


def _summary(room: Room) -> RoomSummary:
    sitting, standing = room.head.sitting, room.head.standing
    profile = standing.rules["profile"]
    return {
        "roomCode": room.code,
        "mode": sitting.mode,
        "waiting": sitting.is_waiting,
        "seq": sitting.seq,
        "turn": standing.status["turn"],
        "result": standing.status["result"],
        "facts": standing.facts,
        "layoutName": standing.rules["layoutName"],
        "presetNames": [preset_title(preset) for preset in standing.rules["presets"]],
        "profileName": str(profile["name"]) if profile else None,
        "clock": sitting.clock.shown(room.surroundings.uptime.estimate())
        if sitting.clock
        else None,
        "updatedAt": room.head.made_at,
    }
