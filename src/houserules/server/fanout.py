"""Tells the other servers, through Redis, that a room has changed and who is in it.

A notice is only a hint to look in the database, so losing one costs time and nothing else.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from pydantic import TypeAdapter, ValidationError

from houserules.errors import HouserulesError
from houserules.server.protocol.server import Presence

_log = logging.getLogger(__name__)
_CHANNEL = "houserules:v1"
_RETRY_SECONDS = 0.5
_ANSWER_SECONDS = 2


@dataclass
class Notice:
    """One server's news, by room code: the latest revision, and who is connected to it there."""

    server: str
    revisions: dict[str, int] = field(default_factory=dict)
    presence: dict[str, Presence] = field(default_factory=dict)


_NOTICE = TypeAdapter(Notice)


class FanOut:
    """News gathers in one notice while the last is on its way, so a busy server sends few."""

    def __init__(self, url: str) -> None:
        try:
            from redis.asyncio import Redis
        except ImportError as missing:
            raise HouserulesError(
                "--redis needs the Redis client; install houserules with its 'redis' extra"
            ) from missing
        try:
            self._redis = Redis.from_url(
                url, socket_connect_timeout=_ANSWER_SECONDS, socket_timeout=_ANSWER_SECONDS
            )
        except ValueError as fault:
            raise HouserulesError(f"--redis needs an address like redis://host: {fault}") from None
        self.connected = False
        self._notice = Notice(secrets.token_hex(8))
        self._has_news = asyncio.Event()

    def tell_revision(self, code: str, revision: int) -> None:
        self._notice.revisions[code] = revision
        self._has_news.set()

    def tell_presence(self, code: str, presence: Presence) -> None:
        self._notice.presence[code] = presence
        self._has_news.set()

    async def publish_forever(self) -> None:
        while True:
            await self._has_news.wait()
            await self._publish()

    async def listen_forever(
        self, on_notice: Callable[[Notice], None], on_connect: Callable[[], None]
    ) -> None:
        from redis.exceptions import RedisError

        warned = False
        while True:
            try:
                await self._listen(on_notice, on_connect)
            except (RedisError, OSError) as fault:
                if self.connected or not warned:
                    _log.warning("redis unreachable", extra={"cause": str(fault)})
                self.connected, warned = False, True
                await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        if self.connected and self._has_news.is_set():
            await self._publish()
        await self._redis.aclose()

    async def _publish(self) -> None:
        from redis.exceptions import RedisError

        self._has_news.clear()
        notice, self._notice = self._notice, Notice(self._notice.server)
        try:
            await self._redis.publish(_CHANNEL, _NOTICE.dump_json(notice))
        except (RedisError, OSError) as fault:
            _log.debug("notice lost", extra={"cause": str(fault)})

    async def _listen(
        self, on_notice: Callable[[Notice], None], on_connect: Callable[[], None]
    ) -> None:
        async with self._redis.pubsub() as subscription:
            await subscription.subscribe(_CHANNEL)
            while True:
                message = await subscription.get_message(timeout=_ANSWER_SECONDS)
                if message is None:
                    await subscription.ping()  # This only sends. The answer comes as a message.
                    message = await subscription.get_message(timeout=_ANSWER_SECONDS)
                if message is None:
                    raise TimeoutError("no answer to a ping")
                if message["type"] == "subscribe":
                    _log.info("redis connected")
                    self.connected = True
                    on_connect()
                elif message["type"] == "message":
                    self._deliver(message["data"], on_notice)

    def _deliver(self, text: bytes, on_notice: Callable[[Notice], None]) -> None:
        try:
            notice = _NOTICE.validate_json(text)
        except ValidationError:
            _log.warning("unreadable notice", extra={"channel": _CHANNEL})
            return
        if notice.server != self._notice.server:
            on_notice(notice)
