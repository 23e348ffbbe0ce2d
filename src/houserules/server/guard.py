"""What every request passes through: the origin check, the address's quota, and safe headers."""

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from houserules.errors import HouserulesError
from houserules.server import metrics
from houserules.server.quotas import Quotas, RateLimitedError, address_of
from houserules.server.workers import asking_address

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_STATUS_BY_CODE = {
    "BAD_ORIGIN": 403,
    "BAD_TOKEN": 403,
    "HIDDEN": 403,
    "NO_REVIEW": 403,
    "SWITCHED_OFF": 403,
    "NOT_FOUND": 404,
    "ROOM_NOT_FOUND": 404,
    "EVENT_NOT_FOUND": 404,
    "GAME_NOT_FOUND": 404,
    "POSITION_NOT_FOUND": 404,
    "SHARE_NOT_FOUND": 404,
    "VARIANT_NOT_FOUND": 404,
    "TOO_LARGE": 413,
    "RATE_LIMITED": 429,
    "UNAVAILABLE": 503,
}


def refusal_response(refusal: HouserulesError) -> JSONResponse:
    metrics.REFUSALS.labels(refusal.code).inc()
    return JSONResponse(
        {"code": refusal.code, "message": str(refusal)},
        _STATUS_BY_CODE.get(refusal.code, 400),
        {"retry-after": str(refusal.retry_after)} if isinstance(refusal, RateLimitedError) else {},
    )


class Guard:
    """Also turns a `HouserulesError` from any route, or from a handshake, into its response."""

    def __init__(self, app: ASGIApp, origins: tuple[str, ...], quotas: Quotas) -> None:
        self._app = app
        self._origins = {origin.rstrip("/").lower() for origin in origins}
        self._quotas = quotas

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", []), *_HEADERS]
            await send(message)

        sender = send_with_headers if scope["type"] == "http" else send
        try:
            self._admit(HTTPConnection(scope))
            await self._app(scope, receive, sender)
        except HouserulesError as refusal:
            await refusal_response(refusal)(scope, receive, sender)

    def _admit(self, connection: HTTPConnection) -> None:
        scope, address = connection.scope, address_of(connection)
        asking_address.set(address)
        if scope.get("method") not in ("GET", "HEAD") and not self._is_welcome(connection):
            raise HouserulesError(
                "pages from that origin may not use this server; if it is the server's own "
                "address, have the proxy pass the Host header, or name it with --origin",
                code="BAD_ORIGIN",
            )
        if scope["type"] == "websocket" or scope["path"].startswith("/api/"):
            self._quotas.requests.spend(address)

    def _is_welcome(self, connection: HTTPConnection) -> bool:
        """Browsers always name their origin. A program that names none acts for nobody else."""
        origin = connection.headers.get("origin")
        if origin is None or origin.lower() in self._origins:
            return True
        host = connection.headers.get("host", "").lower()
        return origin.lower() in (f"http://{host}", f"https://{host}")
