"""The catalogue, and checks of rules that are still being made."""

from houserules.server.games import previews
from houserules.server.games.catalogue import whole_catalogue
from houserules.server.protocol.http import Catalogue, SetupPreview, SetupQuery
from houserules.server.routes.wiring import ServicesOf, api_router

router = api_router()


@router.get("/catalogue")
async def catalogue(services: ServicesOf) -> Catalogue:
    """Everything that a game can be made from on this server."""
    services.workers.warm_up()  # The page asks for this first, and soon needs a worker.
    return whole_catalogue()


@router.post("/preview")
async def preview(query: SetupQuery, services: ServicesOf) -> SetupPreview:
    """Checks a setup, and shows how its game would begin."""
    return await services.workers.run(previews.preview, query["setup"])
