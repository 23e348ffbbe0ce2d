"""The bot's hints, and the balance lab."""

from fastapi import Request
from fastapi.responses import StreamingResponse

from houserules.lab.experiment import Experiment
from houserules.lab.fixing import search
from houserules.server.protocol.lab import FixUpdate, Hint, LabQuery, LabUpdate
from houserules.server.quotas import address_of
from houserules.server.routes.rooms import VisitTo
from houserules.server.routes.wiring import ServicesOf, api_router, json_lines
from houserules.server.services import Services

router = api_router()


@router.post("/rooms/{code}/hint")
async def hint(visit: VisitTo, services: ServicesOf, request: Request) -> Hint:
    """A good move for the side to move, on one screen or against the bot."""
    return await visit.hint(pay=lambda: services.quotas.hints.spend(address_of(request)))


@router.post("/lab", responses={200: {"model": LabUpdate}})
async def run_lab(query: LabQuery, services: ServicesOf, request: Request) -> StreamingResponse:
    """Plays a setup against itself, and answers with JSON Lines. Hanging up ends the job."""
    experiment = await _experiment(query, services.settings.limits.lab_games, services, request)
    return await json_lines(services.lab.measure(experiment.at_two_strengths()))


@router.post("/lab/fixes", responses={200: {"model": FixUpdate}})
async def find_fixes(query: LabQuery, services: ServicesOf, request: Request) -> StreamingResponse:
    """Searches small changes that make a setup fair, and answers as a lab job does."""
    limits = services.settings.limits
    jobs = max(1, limits.lab_fix_seconds / max(1, limits.lab_seconds))
    experiment = await _experiment(query, search.DEFAULT_GAMES, services, request, jobs)
    return await json_lines(services.lab.mend(experiment))


async def _experiment(
    query: LabQuery, usual_games: int, services: Services, request: Request, jobs: float = 1
) -> Experiment:
    """Charges the address for so many jobs, unless its setup is refused."""
    limits = services.settings.limits
    experiment = await services.pools.quick.run(
        Experiment.of,
        query["setup"],
        games=min(query.get("games", usual_games), limits.lab_games),
        nodes=limits.lab_nodes,
        seed=query.get("seed", 0),
    )
    services.quotas.lab_jobs.spend(address_of(request), jobs)
    return experiment
