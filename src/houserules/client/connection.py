"""One connection to a room, and the room as its messages tell it."""

from __future__ import annotations

import json
import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPException
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from houserules.client.link import Link
from houserules.errors import HouserulesError
from houserules.game.views.shapes.position import Piece, Position

if TYPE_CHECKING:
    from houserules.server.protocol.server import GameDelta, GameState, Seat

# JSON from the server, whose shape the protocol gives.
Received = Any

_log = logging.getLogger(__name__)

_ANSWER_SECONDS = 60
_THROTTLED_SECONDS = 0.5
_OF_THE_STEP = ("record", "effects", "changedPieces", "removedPieces", "undoneTo", "holes")


class OutageError(Exception):
    """Something that connecting again may mend."""


class Glimpse(NamedTuple):
    """What a side saw at one moment. `fog` is None if it saw everything."""

    pieces: list[Piece]
    fog: list[str] | None

    @staticmethod
    def of(position: Position) -> Glimpse:
        return Glimpse(position["facts"]["pieces"], position["display"].get("fog"))


class Connection:
    """`seat` and `state` are there once a join has been answered."""

    seat: Seat
    state: GameState

    def __init__(self, link: Link, socket: ClientConnection) -> None:
        self._link = link
        self._socket = socket
        self._ids = count(1)
        self._glimpses: dict[tuple[str | None, int], Glimpse] = {}
        self._told_at = 0.0

    @staticmethod
    @contextmanager
    def to(link: Link) -> Iterator[Connection]:
        # With a bound on the queue, pings would go unanswered while the player thinks.
        with ExitStack() as closing:
            with _outages():
                opening = connect(link.socket, max_size=None, max_queue=None, close_timeout=1)
                socket = closing.enter_context(opening)
            yield Connection(link, socket)

    def join(self, **request: object) -> None:
        self.ask("room.join", roomCode=self._link.room, features=["secrets"], **request)
        while self.listen(_ANSWER_SECONDS)["type"] != "game.state":
            pass

    def ask(self, kind: str, /, **payload: object) -> None:
        """Takes in all the news up to the answer. Raises HouserulesError if that is a refusal."""
        while True:
            number = next(self._ids)
            with _outages():
                self._socket.send(
                    json.dumps({"v": 1, "id": number, "type": kind, "payload": payload})
                )
            while (answer := self.listen(_ANSWER_SECONDS)).get("id") != number:
                pass
            if answer["type"] != "error":
                return
            code, message = answer["payload"]["code"], answer["payload"]["message"]
            if code == "UNAVAILABLE":
                raise OutageError(message)
            if code != "RATE_LIMITED":
                raise HouserulesError(message, code=code)
            time.sleep(_THROTTLED_SECONDS)

    def listen(self, seconds: float | None = None) -> Received:
        """Waits for one message, and takes it in."""
        with _outages():
            message = json.loads(self._socket.recv(seconds))
        kind, payload = message["type"], message["payload"]
        if kind == "room.joined":
            self.seat = payload
        elif kind == "room.status":
            self.state["room"] = payload
        elif kind == "game.state":
            self.state = payload
        elif kind == "game.delta":
            self._follow(payload)
        elif kind == "game.clock":
            self.state["clock"] = payload
        elif kind == "error" and message.get("id") is None:
            _log.warning("the server says: %s", payload["message"])
        if kind in ("game.state", "game.delta", "game.clock"):
            self._told_at, display = time.monotonic(), self.state["display"]
            if "fog" in display:
                self._glimpses[display.get("seenBy"), self.state["seq"]] = Glimpse.of(self.state)
        return message

    @property
    def clock_age(self) -> float:
        """The seconds since the state's clock was heard."""
        return time.monotonic() - self._told_at

    def glimpse(self, color: str, seq: int) -> Glimpse:
        """What this side saw at a `seq`. One from before this connection is fetched."""
        heard = self._glimpses.get((color, seq))
        return heard or Glimpse.of(json.loads(self.fetch(f"positions/{seq}?viewer={color}")))

    def fetch(self, path: str) -> bytes:
        """One of the room's routes. Each is asked only when it should answer."""
        request = Request(self._link.route(path))
        request.add_unredirected_header("Authorization", f"Bearer {self.seat['token']}")
        with _outages(), urlopen(request, timeout=_ANSWER_SECONDS) as response:
            return bytes(response.read())

    def _follow(self, delta: GameDelta) -> None:
        state: Received = self.state
        if delta["seq"] != state["seq"] + 1:
            raise OutageError("a change to the game went missing")
        state.update({key: value for key, value in delta.items() if key not in _OF_THE_STEP})
        if "undoneTo" in delta:
            state["log"] = [entry for entry in state["log"] if entry["seq"] <= delta["undoneTo"]]
        if delta["record"] is not None:
            state["log"].append(delta["record"])
        board, changed = state["facts"], delta["changedPieces"]
        gone = {*delta["removedPieces"], *(piece["id"] for piece in changed)}
        board["pieces"] = [piece for piece in board["pieces"] if piece["id"] not in gone] + changed
        board["holes"] = delta.get("holes", board.get("holes", []))


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except (OSError, HTTPException, WebSocketException, json.JSONDecodeError) as error:
        raise OutageError(str(error) or type(error).__name__) from error
