"""What can be read of a room without joining it."""

import logging
from typing import Annotated

from fastapi import Path, Query, Request, Response

from houserules.errors import HouserulesError
from houserules.server.games import outlook
from houserules.server.games.game_state import GameState
from houserules.server.protocol.http import RoomSummary
from houserules.server.protocol.rooms import LogPart, Moment, Outlook, OutlookQuery
from houserules.server.quotas import address_of
from houserules.server.rooms.playing import require_current
from houserules.server.rooms.room import Room
from houserules.server.rooms.rule_changes import is_immediate
from houserules.server.routes.wiring import ServicesOf, api_router
from houserules.server.store.database import UnavailableError

_log = logging.getLogger(__name__)
router = api_router()

Seq = Annotated[int, Path(ge=0, lt=2**31)]

LASTING = {"cache-control": "private, max-age=3600"}
_ENTRIES_COUNTED_AS_A_REQUEST = 1000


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
async def position(code: str, seq: Seq, services: ServicesOf, response: Response) -> Moment:
    """The position at a `seq`, and its rules. It never changes, whatever is taken back later."""
    game_state = await game_state_at(await services.rooms.get(code), seq)
    response.headers.update(LASTING)
    return {**game_state.position, "rules": game_state.rules}


@router.get("/rooms/{code}/log/{seq}", response_model=LogPart)
async def log(
    code: str,
    seq: Seq,
    services: ServicesOf,
    request: Request,
    most: Annotated[int | None, Query(ge=1, lt=2**31)] = None,
) -> Response:
    """The log that leads to the position at a `seq`, or its `most` latest entries."""
    room = await services.rooms.get(code)
    last = await _revision_at(room, seq)
    weight = min(seq, most or seq) // _ENTRIES_COUNTED_AS_A_REQUEST
    services.quotas.requests.spend(address_of(request), weight)
    found = await services.revisions.log(room.code, last, most)
    text = f'{{"logStart":{found.start},"log":{found.text}}}'
    return Response(text, headers=LASTING, media_type="application/json")


@router.post("/rooms/{code}/outlook")
async def foresee(code: str, query: OutlookQuery, services: ServicesOf) -> Outlook:
    """What a change of rules would do to the game as it stands. Nothing changes."""
    latest = (await services.rooms.get(code)).latest
    try:
        require_current(latest, query["seq"])
    except HouserulesError as fault:
        return outlook.no_outlook(fault)
    parts = outlook.parts_in(query)
    return await services.pools.quick.run(
        outlook.preview, latest.game_state.snapshot, parts, is_immediate=is_immediate(latest)
    )


async def game_state_at(room: Room, seq: int) -> GameState:
    if seq == room.latest.room_state.seq:
        return room.latest.game_state
    trail = await room.surroundings.revisions.trail(room.code, await _revision_at(room, seq))
    return (await room.surroundings.read(trail, room.latest)).game_state


async def _revision_at(room: Room, seq: int) -> int:
    number = await room.surroundings.revisions.number_at_seq(room.code, seq)
    if number is None:
        raise HouserulesError("the game has not come that far", code="POSITION_NOT_FOUND")
    return number


def _summary(room: Room) -> RoomSummary:
    room_state, game_state = room.latest.room_state, room.latest.game_state
    profile = game_state.rules["profile"]
    summary: RoomSummary = {
        "roomCode": room.code,
        "mode": room_state.mode,
        "waiting": room_state.is_waiting,
        "seq": room_state.seq,
        "turn": game_state.status["turn"],
        "result": game_state.status["result"],
        "facts": game_state.facts,
        "layoutName": game_state.rules["layoutName"],
        "presetNames": game_state.preset_titles,
        "houseRuleNames": [each["rule"]["name"] for each in game_state.rules["houseRules"]],
        "profileName": str(profile["name"]) if profile else None,
        "clock": room_state.clock.shown(room.surroundings.uptime.estimate())
        if room_state.clock
        else None,
        "updatedAt": room.latest.made_at,
    }
    for key in ("name", "description"):
        if key in game_state.rules:
            summary[key] = game_state.rules[key]
    return summary
