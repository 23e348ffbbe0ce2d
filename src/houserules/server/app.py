"""The application: its routes, its WebSocket and the page."""

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import JSONResponse

from houserules.server.guard import Guard, refusal_response
from houserules.server.openapi import document
from houserules.server.routes.page import Page
from houserules.server.routes.table import ROUTERS
from houserules.server.services import Services
from houserules.server.sockets.endpoint import converse
from houserules.server.sockets.parsing import refusal_of


def create_app(services: Services) -> FastAPI:
    # The stock documentation pages load scripts from other hosts, which the policy forbids.
    app = FastAPI(openapi_url=None, lifespan=lambda _: services.running())
    app.state.services = services

    @app.websocket("/ws")
    async def connect(socket: WebSocket) -> None:
        await converse(socket, services)

    @app.get("/openapi.json")
    def describe() -> Response:
        return JSONResponse(document())

    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(_: Request, fault: RequestValidationError) -> Response:
        return refusal_response(refusal_of(fault.errors()))

    @app.exception_handler(HTTPException)
    async def refuse_unrouted(_: Request, fault: HTTPException) -> Response:
        return JSONResponse({"code": "NOT_FOUND", "message": fault.detail}, fault.status_code)

    for router in ROUTERS:
        app.include_router(router)
    app.mount("/", Page())
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.add_middleware(Guard, origins=services.settings.origins, quotas=services.quotas)
    return app
