"""The WebSocket at `/ws`. Messages are answered one at a time, in order, within the limits."""

import asyncio
import logging
import time

from starlette.websockets import WebSocket

from houserules.errors import HouserulesError
from houserules.server import metrics
from houserules.server.quotas import Bucket, RateLimitedError, address_of
from houserules.server.rooms.audience import Member, RequestId
from houserules.server.services import Services
from houserules.server.sockets.outbox import Outbox
from houserules.server.sockets.parsing import MESSAGE_TYPES, decode, parse, request_id
from houserules.server.sockets.session import Session

_log = logging.getLogger(__name__)

_BURST_SECONDS = 4
_BYTES_COUNTED_AS_A_MESSAGE = 8192
_MOST_IGNORED_WARNINGS = 200
_POLICY_VIOLATION = 1008
_TIMINGS = {name: metrics.REQUEST_SECONDS.labels(name) for name in MESSAGE_TYPES}


async def converse(socket: WebSocket, services: Services) -> None:
    address = address_of(socket)
    with services.quotas.connection(address), metrics.CONNECTIONS.track_inprogress():
        await socket.accept()
        await _Connection(socket, services, address).run()


class _Connection:
    def __init__(self, socket: WebSocket, services: Services, address: str) -> None:
        limits = services.settings.limits
        self._socket = socket
        self._most_bytes = limits.message_bytes
        self._rate = Bucket("messages", limits.messages_per_second * _BURST_SECONDS, _BURST_SECONDS)
        self._warnings = 0
        self._outbox = Outbox(socket, limits.send_queue_bytes)
        self._member = Member(self._outbox.put)
        self._session = Session(services, address, self._member)
        self._is_answering = False

    async def run(self) -> None:
        reading = asyncio.create_task(self._read())
        stalled = asyncio.create_task(self._outbox.stalled.wait())
        try:
            await asyncio.wait([reading, stalled], return_when=asyncio.FIRST_COMPLETED)
            # A change that is being committed must be announced too.
            if reading.done() or self._is_answering:
                await reading
        finally:
            reading.cancel()
            stalled.cancel()
            self._session.leave()
            self._outbox.close()

    async def _read(self) -> None:
        while self._warnings < _MOST_IGNORED_WARNINGS:
            event = await self._socket.receive()
            if event["type"] == "websocket.disconnect":
                return
            self._is_answering = True
            await self._answer(event.get("bytes") or (event.get("text") or "").encode())
            self._is_answering = False
            if self._outbox.stalled.is_set():
                return
        await self._outbox.drain()
        await self._socket.close(_POLICY_VIOLATION, "too many messages")

    async def _answer(self, raw: bytes) -> None:
        began = time.perf_counter()
        echoed: RequestId = None
        try:
            try:
                value = decode(raw, self._most_bytes)
                echoed = request_id(value)
            finally:
                self._spend(len(raw))  # Charged also for what cannot be read.
            message = parse(value)
            await self._session.handle(message)
            _TIMINGS[message["type"]].observe(time.perf_counter() - began)
        except HouserulesError as refusal:
            self._refuse(refusal, echoed)
        except Exception:
            _log.exception("message failed")
            self._refuse(
                HouserulesError("the server failed on that message", code="INTERNAL"), echoed
            )
        else:
            return
        await asyncio.sleep(0)  # A refusal may never have waited, and others need their turn.

    def _spend(self, size: int) -> None:
        weight = 1 + size // _BYTES_COUNTED_AS_A_MESSAGE
        try:
            self._rate.spend(weight)
        except RateLimitedError:
            self._warnings += weight
            raise
        self._warnings = max(0, self._warnings - 1)

    def _refuse(self, refusal: HouserulesError, echoed: RequestId) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self._member.refuse(refusal, echoed)
