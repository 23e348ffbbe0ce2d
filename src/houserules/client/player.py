"""Playing a seat to the end of its game."""

import inspect
import logging
import secrets
import time
from collections.abc import Callable, Collection
from typing import NamedTuple

from houserules.client.connection import Connection, OutageError
from houserules.client.knowledge import Knowledge
from houserules.client.link import Link, read_link
from houserules.engine.board.move import Move
from houserules.engine.values import Result
from houserules.errors import HouserulesError, IllegalMoveError, NotationError, unknown

_log = logging.getLogger(__name__)

_OFFERS = ("draw", "takeback", "rules")
_OVERTAKEN = ("STALE", "GAME_OVER", "NOT_YOUR_TURN")
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 3.0
_LONGEST_MOVE = 128


class Clock(NamedTuple):
    """In seconds: what the side to move has left, what its opponent has, and the gain a turn."""

    left: float
    opponent: float
    increment: float


def play_online(
    link: str,
    choose_move: Callable[..., Move | str],
    *,
    name: str | None = None,
    accept: Collection[str] = (),
    patience: float = 300,
) -> Result:
    """Takes the free seat of an invitation, or the seat of a seat's link, and plays to the end.

    For each half-move, `choose_move` gets a `Game` of its own with what the seat knows, and returns
    a `Move`, UCI or SAN. If it has a parameter `clock`, that gets a `Clock`, or None without one.

    `name` is the seat's nickname. Offers are declined, but for the kinds in `accept`: "draw",
    "takeback" and "rules". A lost connection is tried again for `patience` seconds.

    Raises HouserulesError, or whatever `choose_move` raises. The game then goes on, and a note on
    the error has the link with which to take the seat again.
    """
    if not callable(choose_move):
        raise HouserulesError(f"choose_move must be a function, not {choose_move!r}")
    kinds = {accept} if isinstance(accept, str) else set(accept)
    for kind in kinds.difference(_OFFERS):
        raise HouserulesError(unknown("kind of offer", str(kind), _OFFERS))
    if not (isinstance(patience, int | float) and patience >= 0):
        raise HouserulesError(f"patience must be a number of seconds, not {patience!r}")
    player = _Player(read_link(link), choose_move, name, kinds)
    try:
        return player.play(patience)
    except BaseException as error:
        if player.knowledge is not None:
            error.add_note(f"To go on with the game, use this secret link: {player.link}")
        raise


class _Player:
    def __init__(
        self, link: Link, choose: Callable[..., object], name: str | None, accept: set[str]
    ) -> None:
        self.link = link
        self.knowledge: Knowledge | None = None
        self._choose = choose
        self._name = name
        self._accept = accept
        # Of its own making, so that a join whose answer was lost takes the same seat again.
        self._new_token = secrets.token_urlsafe()
        # The last move that was chosen, after its `seq`. It is sent again, and not chosen again.
        self._chosen = (-1, "")
        self._failing_since: float | None = None

    def play(self, patience: float) -> Result:
        has_connected = False
        while True:
            try:
                with Connection.to(self.link) as room:
                    has_connected = True
                    return self._play_in(room, self._sit(room))
            except OutageError as outage:
                if self._failing_since is None:
                    self._failing_since = time.monotonic()
                    _log.info("lost %s: %s", self.link.server, outage)
                waited = time.monotonic() - self._failing_since
                if not has_connected or waited >= patience:
                    message = f"cannot reach a houserules server at {self.link.server}: {outage}"
                    raise HouserulesError(message, code="UNAVAILABLE") from None
                time.sleep(min(_FIRST_PAUSE + waited / 4, _LONGEST_PAUSE))

    def _sit(self, room: Connection) -> Knowledge:
        claim = {"token": self.link.token} if self.link.token else {"newToken": self._new_token}
        room.join(**claim, **({"name": self._name} if self._name else {}))
        if not room.seat["plays"]:
            if result := room.state["result"]:
                message = f"that game is over. {result['description']}"
                raise HouserulesError(message, code="GAME_OVER")
            message = "both seats of that game are taken; to play one, use that seat's own link"
            raise HouserulesError(message, code="ROOM_FULL")
        self.link = self.link._replace(token=room.seat["token"])
        self.knowledge = self.knowledge or Knowledge()
        return self.knowledge

    def _play_in(self, room: Connection, knowledge: Knowledge) -> Result:
        answered: set[int] = set()
        while (result := room.state["result"]) is None:
            state, plays = room.state, room.seat["plays"]
            offers = [
                offer
                for offer in state["room"]["openOffers"]
                if offer["by"] not in plays and offer["id"] not in answered
            ]
            # On one screen the next side's view comes in a message of its own.
            has_its_view = state["display"].get("seenBy", state["turn"]) == state["turn"]
            if offers:
                answered.add(offers[0]["id"])
                self._answer(room, offers[0]["kind"], offers[0]["id"])
            elif state["turn"] in plays and has_its_view and not state["room"]["waiting"]:
                self._move(room, knowledge)
                self._failing_since = None
            else:
                self._failing_since = None
                room.listen()
        return Result(result["winner"], result["reason"], result["description"])

    def _answer(self, room: Connection, kind: str, number: int) -> None:
        request, key = f"{kind}.answer", "offerId"
        if kind == "rules":
            request, key = "rule-change.answer", "proposalId"
        # A yes that the server refuses would leave the opponent waiting, so a no follows it.
        for is_yes in (True, False) if kind in self._accept else (False,):
            try:
                return room.ask(request, accept=is_yes, seq=room.state["seq"], **{key: number})
            except HouserulesError as refusal:
                _log.info("an answer to an offer came to nothing: %s", refusal)

    def _move(self, room: Connection, knowledge: Knowledge) -> None:
        seq = room.state["seq"]
        if self._chosen[0] != seq:
            game = knowledge.game(room)
            extras = {"clock": _clock(room)} if _takes_clock(self._choose) else {}
            self._chosen = seq, _text_of(self._choose(game, **extras))
        text = self._chosen[1]
        try:
            room.ask("game.move", move=text, seq=seq)
        except HouserulesError as refusal:
            if refusal.code in (IllegalMoveError.code, NotationError.code):
                raise IllegalMoveError(f"choose_move gave {text!r}. {refusal}") from None
            if refusal.code not in _OVERTAKEN:
                raise
            if room.state["seq"] == seq:
                raise OutageError(str(refusal)) from None


def _takes_clock(choose: Callable[..., object]) -> bool:
    try:
        return "clock" in inspect.signature(choose).parameters
    except ValueError:  # A compiled function may have no signature.
        return False


def _clock(room: Connection) -> Clock | None:
    clock, turn = room.state["clock"], room.state["turn"]
    if clock is None:
        return None
    spent = room.clock_age if clock["running"] == turn else 0
    other = clock["black" if turn == "white" else "white"]
    return Clock(max(0, clock[turn] / 1000 - spent), other / 1000, clock["increment"] / 1000)


def _text_of(move: object) -> str:
    if not isinstance(move, Move | str) or len(str(move)) > _LONGEST_MOVE:
        raise IllegalMoveError(
            f"choose_move gave {move!r:.60}; it must return a Move, or text such as 'e4'"
        )
    return str(move)
