"""Reviewing a game, and trying moves in it. None of this changes the room."""

from fastapi import Request, Response

from houserules.server.protocol.review import (
    MoveFinding,
    Opinion,
    ReviewExport,
    SideLine,
    SideLineQuery,
)
from houserules.server.quotas import address_of
from houserules.server.routes.files import MEDIA_TYPES, pay_for_the_record
from houserules.server.routes.rooms import Seq, VisitTo
from houserules.server.routes.wiring import ServicesOf, api_router

router = api_router()

_MOVES_COUNTED_AS_A_REQUEST = 20


@router.post("/rooms/{code}/positions/{seq}/review")
async def review_move(
    seq: Seq, visit: VisitTo, services: ServicesOf, request: Request
) -> MoveFinding:
    """What the bot makes of the move that leads to a `seq`."""
    reviewing = visit.reviewing()
    services.quotas.reviews.spend(address_of(request))
    return await reviewing.finding(seq)


@router.post("/rooms/{code}/positions/{seq}/side-line")
async def side_line(
    seq: Seq, query: SideLineQuery, visit: VisitTo, services: ServicesOf, request: Request
) -> SideLine:
    """Where these moves would lead from the position at a `seq`."""
    weight = len(query["moves"]) // _MOVES_COUNTED_AS_A_REQUEST
    services.quotas.requests.spend(address_of(request), weight)
    return await visit.reviewing().side_line(seq, query["moves"])


@router.post("/rooms/{code}/positions/{seq}/opinion")
async def opinion(
    seq: Seq, query: SideLineQuery, visit: VisitTo, services: ServicesOf, request: Request
) -> Opinion:
    """What the bot makes of the position to which these moves would lead."""
    reviewing = visit.reviewing()
    services.quotas.reviews.spend(address_of(request))
    return await reviewing.opinion(seq, query["moves"])


@router.post("/rooms/{code}/review/export", response_class=Response)
async def export_review(
    query: ReviewExport, visit: VisitTo, services: ServicesOf, request: Request
) -> Response:
    """The game as PGN, annotated with these findings."""
    reviewing = visit.reviewing()
    pay_for_the_record(visit, request, services)
    return Response(await reviewing.export(query["findings"]), media_type=MEDIA_TYPES["pgn"])
