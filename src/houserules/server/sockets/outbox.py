"""One client's outgoing messages. Sending never waits, so no client can hold up a room."""

import asyncio
from collections import deque

from starlette.websockets import WebSocket, WebSocketDisconnect

from houserules.server import metrics


class Outbox:
    """A bounded queue. It takes one message of any size, as a long game's state can be large."""

    def __init__(self, socket: WebSocket, most_bytes: int) -> None:
        self._socket = socket
        self._most_bytes = most_bytes
        self._queue: deque[str] = deque()
        self._bytes = 0
        self._sending: asyncio.Task[None] | None = None
        self._closed = False
        self.stalled = asyncio.Event()

    def put(self, text: str) -> None:
        if self._closed:
            return
        if self._queue and self._bytes - len(self._queue[0]) > self._most_bytes:
            metrics.STALLED_READERS.inc()
            self.stalled.set()
            self.close()
            return
        self._queue.append(text)
        self._bytes += len(text)
        if self._sending is None:
            self._sending = asyncio.create_task(self._send_all())

    async def drain(self) -> None:
        if self._sending:
            await asyncio.wait([self._sending], timeout=1)

    def close(self) -> None:
        self._closed = True
        self._queue.clear()
        if self._sending:
            self._sending.cancel()

    async def _send_all(self) -> None:
        while self._queue:
            try:
                await self._socket.send({"type": "websocket.send", "text": self._queue[0]})
            except (WebSocketDisconnect, RuntimeError):
                # The socket has closed, which the session learns from its next read.
                self.close()
                return
            self._bytes -= len(self._queue.popleft())
        self._sending = None
