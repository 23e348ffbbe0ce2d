"""Share links, for documents too large to travel in the link itself."""

from typing import Annotated

from fastapi import Path, Request

from houserules.server.protocol.http import Share, ShareLink
from houserules.server.quotas import address_of
from houserules.server.routes.wiring import ServicesOf, api_router

router = api_router()


@router.post("/shares")
async def store_share(share: Share, services: ServicesOf, request: Request) -> ShareLink:
    """Stores a document as it is. It is checked when it is used."""
    services.quotas.shares.spend(address_of(request))
    return {"id": await services.shares.put(share)}


@router.get("/shares/{id}")
async def fetch_share(identifier: Annotated[str, Path(alias="id")], services: ServicesOf) -> Share:
    return await services.shares.get(identifier)
