"""What a seated player may do to the game: move, resign, and offer, answer or claim a draw."""

from functools import partial

from msgspec.structs import replace

from houserules.errors import HouserulesError
from houserules.game.shapes.rules import Color
from houserules.server.games import orders
from houserules.server.protocol.client import PlayMove, Resign
from houserules.server.rooms.announcements import Head
from houserules.server.rooms.changes import Plan

Colors = tuple[Color, ...]


def move(head: Head, colors: Colors, request: PlayMove) -> Plan:
    require_current(head, request["seq"])
    require_unfinished(head)
    _require_turn(head, colors)
    return Plan(head.sitting, partial(orders.play, request["move"]))


def resign(head: Head, colors: Colors, request: Resign) -> Plan:
    require_unfinished(head)
    turn = head.standing.status["turn"]
    color = request.get("color", turn if turn in colors else colors[0])
    if color not in colors:
        raise HouserulesError(f"you do not play {color}", code="NOT_YOUR_SIDE")
    return Plan(head.sitting, partial(orders.resign, color))


def claim_draw(head: Head, colors: Colors) -> Plan:
    require_unfinished(head)
    _require_turn(head, colors)
    if not head.standing.status["canClaimDraw"]:
        raise HouserulesError(
            "a draw can be claimed only at a third repetition, or after 50 moves each "
            "with no capture and no pawn move",
            code="NO_CLAIM",
        )
    return Plan(head.sitting, orders.claim_draw)


def offer_draw(head: Head, colors: Colors) -> Plan:
    require_unfinished(head)
    sitting = head.sitting
    require_opponent_seated(head)
    if sitting.mode == "bot":
        raise HouserulesError("the bot takes no offer of a draw", code="NO_OPPONENT")
    if not sitting.has_opponent or sitting.draw_offer not in (None, *colors):
        return Plan(sitting, orders.agree_draw)
    return Plan(replace(sitting, draw_offer=colors[0]))


def answer_draw(head: Head, colors: Colors, *, accept: bool) -> Plan:
    require_offer("offer of a draw", head.sitting.draw_offer, colors, accept=accept)
    return Plan(replace(head.sitting, draw_offer=None), orders.agree_draw if accept else None)


def require_current(head: Head, seq: int) -> None:
    if seq != head.sitting.seq:
        raise HouserulesError(
            f"that was meant for state {seq}, but the game is at state {head.sitting.seq}",
            code="STALE",
        )


def require_unfinished(head: Head) -> None:
    if result := head.standing.status["result"]:
        raise HouserulesError(f"the game is over. {result['description']}", code="GAME_OVER")


def require_opponent_seated(head: Head) -> None:
    if head.sitting.is_waiting:
        raise HouserulesError("your opponent has not joined yet", code="NO_OPPONENT")


def require_offer(what: str, maker: Color | None, colors: Colors, *, accept: bool) -> None:
    if maker is None:
        raise HouserulesError(f"there is no {what} to answer", code="NO_OFFER")
    if accept and maker in colors:
        raise HouserulesError(f"only your opponent can accept your {what}", code="NO_OFFER")


def _require_turn(head: Head, colors: Colors) -> None:
    turn = head.standing.status["turn"]
    if turn not in colors:
        raise HouserulesError(f"it is {turn.capitalize()}'s turn", code="NOT_YOUR_TURN")
