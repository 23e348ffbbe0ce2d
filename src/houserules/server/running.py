"""Runs an application under uvicorn, the way that this server needs it run."""

import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from houserules.errors import HouserulesError
from houserules.server.settings import Limits

_BACKLOG = 2048
_DEAD_PEER_MS = 60_000
_SHUTDOWN_SECONDS = 5
# A link can carry a whole setup, and comes twice: as the address, and as the referrer.
_MOST_HEADER_BYTES = 128 * 1024
# What Linux allows by default, and what macOS allows on any machine.
_OPEN_FILE_CEILINGS = (1_048_576, 10_240)
# More than the moves of some thousand rooms have in flight at once, which are no garbage.
_OBJECTS_BETWEEN_COLLECTIONS = 150_000


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as fault:
        cause = (fault.strerror or str(fault)).partition(" (while")[0].lower()
        raise HouserulesError(
            f"cannot listen on {host} port {port}: {cause}; choose another --host or --port"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # A dropped client that never reads again would otherwise keep its socket for good.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _DEAD_PEER_MS)
    return listener


def url_of(listener: socket.socket, known_as: str | None = None) -> str:
    bound, port = listener.getsockname()[:2]
    host = known_as or bound
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(
    app: ASGIApp,
    listener: socket.socket,
    limits: Limits,
    on_closing: Callable[[], None] = lambda: None,
) -> None:
    """Serves until SIGINT or SIGTERM, then finishes what is under way and returns.

    `on_closing` is called just before the clients' sockets are closed.
    """

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            on_closing()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        h11_max_incomplete_event_size=_MOST_HEADER_BYTES,
        # A message somewhat over the limit is refused in words. Far over it, the socket closes.
        ws_max_size=4 * limits.message_bytes,
        # Messages are small, and a compressor costs each socket more memory than its room.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    allow_many_sockets()
    collect_rarely()
    gc.freeze()
    # Uvicorn raises the signal again once it has shut down. That is a clean exit, not a fault.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])


def collect_rarely() -> None:
    """Modules and rooms live long and make few cycles, so looking for garbage mostly delays."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 3, 100)


def allow_many_sockets() -> None:
    """Raises the limit on open files. macOS calls its ceiling unlimited, but refuses that."""
    if sys.platform != "win32":
        import resource

        present, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, *_OPEN_FILE_CEILINGS):
            if wanted > present != resource.RLIM_INFINITY:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                    return
