"""Opening files and pasted text, and exporting a room's game."""

from collections.abc import AsyncGenerator
from typing import Annotated

from fastapi import Path, Query, Request, Response
from fastapi.responses import StreamingResponse

from houserules.errors import HouserulesError
from houserules.reading.limits import MAX_GAME_BYTES
from houserules.server.games import files, sections
from houserules.server.games.files import FileFormat
from houserules.server.protocol.annotations import RoomAnnotations
from houserules.server.protocol.http import Imported, OpenedGame
from houserules.server.protocol.variants import ReadyMadeGame, SectionVerdicts
from houserules.server.quotas import address_of
from houserules.server.rooms.importing import import_room
from houserules.server.rooms.registry import new_code
from houserules.server.rooms.room_state import RoomState, new_token, token_digest
from houserules.server.rooms.visit import Visit
from houserules.server.routes.rooms import VisitTo
from houserules.server.routes.wiring import ServicesOf, api_router, json_lines, read_body
from houserules.server.services import Services

router = api_router()

MEDIA_TYPES = {"pgn": "application/x-chess-pgn; charset=utf-8", "json": "application/json"}
_ANY_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}
_BYTES_COUNTED_AS_A_REQUEST = 64 * 1024
_ACTIONS_COUNTED_AS_ONE = 100
_REQUESTS_COUNTED_FOR_A_BATCH = 10


@router.post("/import", openapi_extra=_ANY_FILE)
async def identify_file(request: Request, services: ServicesOf) -> Imported:
    """Says what the body holds, and stores nothing."""
    return await services.pools.files.run(files.identify, await _upload(request, services))


@router.post("/import/open", openapi_extra=_ANY_FILE)
async def open_game(
    request: Request, services: ServicesOf, game: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> OpenedGame:
    """Makes a one-screen room of one game of the body. `game` is its `index`."""
    address, content = address_of(request), await _upload(request, services)
    services.quotas.rooms.spend(address)
    code, token = new_code(), new_token()
    room_state = RoomState("local", "host", "white", token_digest(token), token_digest(token), None)
    room = await services.pools.files.run(import_room, content, game, code, room_state)
    services.quotas.rooms.spend(address, len(room.history) // _ACTIONS_COUNTED_AS_ONE)
    await services.rooms.store(room.setup, room.rulebooks, room.history)
    return {"roomCode": code, "token": token, "warnings": room.warnings}


@router.post(
    "/import/sections", openapi_extra=_ANY_FILE, responses={200: {"model": SectionVerdicts}}
)
async def check_sections(request: Request, services: ServicesOf) -> StreamingResponse:
    """Judges each section of an INI file, and answers with JSON Lines. Hanging up ends that."""
    address, content = address_of(request), await _upload(request, services)

    async def batches() -> AsyncGenerator[SectionVerdicts, None]:
        done = 0
        try:
            while found := await services.pools.files.run(sections.verdicts_from, content, done):
                yield {"verdicts": found}
                done += len(found)
                services.quotas.requests.spend(address, _REQUESTS_COUNTED_FOR_A_BATCH)
        except HouserulesError as fault:
            if not done:
                raise
            yield {"verdicts": [], "error": {"code": fault.code, "message": str(fault)}}

    return await json_lines(batches())


@router.post("/import/sections/{index}", openapi_extra=_ANY_FILE)
async def open_section(
    index: Annotated[int, Path(ge=0, lt=2**31)], request: Request, services: ServicesOf
) -> ReadyMadeGame:
    """The game of one section of an INI file, by its place among the `sections`, from 0."""
    return await services.pools.files.run(sections.game_in, await _upload(request, services), index)


@router.get("/rooms/{code}/export", response_class=Response)
async def export_game(
    visit: VisitTo,
    request: Request,
    services: ServicesOf,
    file_format: Annotated[FileFormat, Query(alias="format")] = "pgn",
) -> Response:
    """The game so far, as PGN or as a saved game."""
    pay_for_the_record(visit, request, services)
    text = await visit.export(file_format)
    download = f'attachment; filename="houserules-{visit.code}.{file_format}"'
    return Response(text, 200, {"content-disposition": download}, MEDIA_TYPES[file_format])


@router.get("/rooms/{code}/annotations")
async def annotations(
    visit: VisitTo, request: Request, response: Response, services: ServicesOf
) -> RoomAnnotations:
    """The comments, marks, clock times and variations of the game so far."""
    pay_for_the_record(visit, request, services)
    response.headers["cache-control"] = "no-store"
    return await visit.annotations()


def pay_for_the_record(visit: Visit, request: Request, services: Services) -> None:
    weight = (visit.revision_count + visit.annotation_size) // _ACTIONS_COUNTED_AS_ONE
    services.quotas.requests.spend(address_of(request), weight)


async def _upload(request: Request, services: Services) -> bytes:
    content = await read_body(request, MAX_GAME_BYTES)
    services.quotas.requests.spend(address_of(request), len(content) // _BYTES_COUNTED_AS_A_REQUEST)
    return content
