"""Routes for whoever runs the server."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from houserules.server.protocol.http import Health
from houserules.server.routes.wiring import ServicesOf

router = APIRouter()


@router.get("/healthz")
async def health(services: ServicesOf, response: Response) -> Health:
    """200 while games can be played, and 503 while the database cannot be written."""
    if not services.database.is_writable:
        response.status_code = 503
        return {"status": "down"}
    return {"status": "degraded" if services.fanout and not services.fanout.connected else "ok"}


@router.get("/metrics", response_class=Response)
async def metrics() -> Response:
    """Figures in Prometheus's text format."""
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
