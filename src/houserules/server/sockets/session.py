"""One client's conversation with the server: it enters a room, then acts in it."""

import time
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from houserules.errors import HouserulesError
from houserules.server.protocol.client import CreateRoom, JoinRoom
from houserules.server.protocol.messages import ClientMessage, RoomRequest, SeatMessage
from houserules.server.protocol.server import Seat
from houserules.server.rooms import absences, door
from houserules.server.rooms.answers import UnseenTermsError
from houserules.server.rooms.audience import Member, RequestId
from houserules.server.rooms.requests import decide, later_half_moves
from houserules.server.rooms.room import Room
from houserules.server.services import Services
from houserules.server.sockets import seating
from houserules.server.store.database import UnavailableError

# A yes that comes sooner after the terms were spelled out is the second half of a double click.
READING_SECONDS = 1.0


class Session:
    def __init__(self, services: Services, address: str, member: Member) -> None:
        self._services = services
        self._address = address
        self._member = member
        self._room: Room | None = None
        self._terms: str | None = None
        self._terms_read_at = 0.0

    async def handle(self, message: ClientMessage) -> None:
        request_id = message.get("id")
        match message["type"]:
            case "ping":
                self._member.send({"v": 1, "type": "pong", "payload": {}}, request_id)
            case "room.create":
                await self._create(message["payload"], request_id)
            case "room.join":
                await self._join(message["payload"], request_id)
            case _:
                await self._act(message, request_id)

    def leave(self) -> None:
        if room := self._room:
            self._room = self._terms = None
            room.audience.members.remove(self._member)
            room.audience.announce_presence()
            self._services.share_presence(room)
            self._services.listings.depart(self._member)

    async def _act(self, request: RoomRequest, request_id: RequestId) -> None:
        room, member = self._room, self._member
        if room is None:
            raise HouserulesError("create or join a room first", code="NOT_IN_ROOM")
        if not member.colors:
            raise HouserulesError("you are watching this game, not playing it", code="SPECTATOR")
        if request["type"] in ("rematch.offer", "rematch.answer"):
            self._services.quotas.rooms.spend(self._address)
        told = self._terms if time.monotonic() >= self._terms_read_at else None
        asked, later = (self._services.rooms, room, member, told), later_half_moves(request)
        try:
            await room.submit(partial(decide, *asked, request), member, request_id)
            for half_move in later:
                if not room.latest.is_over:
                    await room.submit(partial(decide, *asked, half_move))
        except UnseenTermsError as unseen:
            if str(unseen) != self._terms:
                self._terms, self._terms_read_at = str(unseen), time.monotonic() + READING_SECONDS
            raise

    async def _create(self, request: CreateRoom, request_id: RequestId) -> None:
        self._services.quotas.rooms.spend(self._address)
        if request.get("listed"):
            self._services.listings.admit(self._address)
        room, token = await seating.create(self._services, request)
        await self._enter(room, token, request_id, request.get("features", ()), created=True)

    async def _join(self, request: JoinRoom, request_id: RequestId) -> None:
        self._services.quotas.requests.spend(self._address)
        room, token = await seating.join(self._services, request)
        features, recent_log = request.get("features", ()), request.get("recentLog")
        await self._enter(room, token, request_id, features, created=False, recent_log=recent_log)

    async def _enter(
        self,
        room: Room,
        token: str | None,
        request_id: RequestId,
        features: Collection[str],
        *,
        created: bool,
        recent_log: int | None = None,
    ) -> None:
        shows_secrets = "secrets" in features
        services, member = self._services, self._member
        colors = room.latest.room_state.colors_of(token) if token else ()
        most = services.settings.limits.spectators_per_room
        if not colors and room.audience.here()["spectators"] >= most:
            raise HouserulesError(f"this game has its {most} spectators", code="ROOM_FULL")
        seat: Seat = {
            "roomCode": room.code,
            "token": token if colors else None,
            "color": colors[0] if colors else None,
            "plays": list(colors),
            "host": room.latest.room_state.host in colors,
            "setup": await room.setup(),
        }
        welcome: SeatMessage = {
            "v": 1,
            "type": "room.created" if created else "room.joined",
            "payload": seat,
        }
        await room.welcome(colors)
        async with room.lock:
            door.require_showable(room.latest, shows_secrets)
            log = await room.log(recent_log)
            self.leave()
            self._room, member.colors = room, colors
            member.shows_secrets, member.recent_log = shows_secrets, recent_log
            member.follows_absence = "absence" in features
            room.audience.members.append(member)
            room.audience.announce_presence(but=member)
            services.share_presence(room)
            member.send(welcome, request_id)
            door.send_state(room.latest, log, room.audience, member, services.uptime.estimate())
            absences.tell(room, [member])
        services.bot.nudge(room)
        absences.call_roll(room)
        with suppress(UnavailableError):  # The next renewal lists the game.
            await services.listings.arrive(room, member, self._address)
