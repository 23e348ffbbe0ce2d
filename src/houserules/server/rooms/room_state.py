"""All of a room that is not the game: seats, clock and offers. It is stored with each change."""

import hashlib
import hmac
import secrets
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, convert, field
from msgspec.json import decode
from msgspec.structs import replace

from houserules.game.views.shapes.rules import Color
from houserules.server.encoding import json_text
from houserules.server.protocol.client import Mode, Phrase, RuleChanges
from houserules.server.protocol.server import EventRound, Liberty, Refusal
from houserules.server.rooms.clock import GameClock
from houserules.server.rooms.offers import NO_OFFERS, Offer, Offers

COLORS: tuple[Color, Color] = ("white", "black")


def opponent(color: Color) -> Color:
    return "black" if color == "white" else "white"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_dice_secret() -> str:
    return secrets.token_hex(16)


def token_digest(token: str) -> str:
    """Tokens are long and random, so a fast hash without salt is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


class Shelved(Struct, frozen=True, omit_defaults=True):
    """The shelved variant that a game began as.

    The game is `played` once both sides have moved, or a move has ended it.
    """

    id: str
    version: int
    rules_changed: bool = False
    first_mover: Color | None = None
    played: bool = False

    def after_move(self, mover: Color, is_over: bool) -> "Shelved":
        first = self.first_mover or mover
        return replace(self, first_mover=first, played=self.played or is_over or mover != first)


class Talk(Struct, frozen=True):
    """The last phrase that was said, and when each side will have its whole allowance again."""

    by: Color
    phrase: Phrase
    rested_at: dict[Color, int]


class Absent(Struct, frozen=True):
    """A side that no server has seen `since` then."""

    color: Color
    since: int


class RoomState(Struct, frozen=True, omit_defaults=True, tag_field="version", tag=2):
    """`host_token` and `guest_token` are digests. On one screen they are the same.

    `refusal` is why the last move could not apply a queued change. `heavy` says that the game's
    rules are slow enough to be run in a worker. `had_views` says that earlier rules hid something.

    Rolls are drawn from `dice_secret`. A room that was stored without one gets it on being read,
    and no roll is told before the revision that holds both is committed. Those of an imported game
    are stored like a rulebook, under the digest `recorded_rolls`. `annotation_size` counts the
    annotations that it came with, and the moves of their variations.

    `earlier_points` are the host's and the guest's in the games that led to this one, if they keep
    score. A field is not stored while it has its default, so no default may ever change.
    """

    mode: Mode
    rule_changes: RuleChanges
    host: Color
    host_token: str
    guest_token: str | None
    clock: GameClock | None
    seq: int = 0
    profile_version: int = 0
    offers: Offers = NO_OFFERS
    rematch_code: str | None = None
    refusal: Refusal | None = None
    heavy: bool = False
    bot_level: int | None = None
    rematch_of: str | None = None
    had_views: bool = False
    dice_secret: str = field(default_factory=new_dice_secret)
    recorded_rolls: str | None = None
    host_name: str | None = None
    guest_name: str | None = None
    earlier_points: tuple[float, float] | None = None
    talk: Talk | None = None
    absent: Absent | None = None
    barred: tuple[Liberty, ...] = ()
    listed: bool = False
    shelved: Shelved | None = None
    event: EventRound | None = None
    annotation_size: int = 0

    @property
    def is_waiting(self) -> bool:
        return self.guest_token is None

    @property
    def has_opponent(self) -> bool:
        """Whether a second person has a say in offers and rule changes."""
        return self.mode == "online" and not self.is_waiting

    def colors_of(self, token: str) -> tuple[Color, ...]:
        """The sides that a token plays, the host's first."""
        digest = token_digest(token)
        seats = ((self.host, self.host_token), (opponent(self.host), self.guest_token))
        return tuple(color for color, held in seats if held and hmac.compare_digest(held, digest))

    def name_of(self, color: Color) -> str | None:
        return self.host_name if color == self.host else self.guest_name

    def named(self, color: Color, name: str | None) -> "RoomState":
        return (
            replace(self, host_name=name) if color == self.host else replace(self, guest_name=name)
        )

    def to_json(self) -> str:
        return json_text(self)

    @staticmethod
    def from_json(text: str) -> "RoomState":
        stored = decode(text)
        if stored["version"] == 1:
            stored |= {"version": 2, "offers": Offers(tuple(_offers_of_version_1(stored)))}
        room_state = convert(stored, RoomState)
        for offer in room_state.offers.open:
            if offer.change:
                offer.change.setdefault("houseRules", None)  # An earlier release leaves it out.
        return room_state


def _offers_of_version_1(stored: Any) -> Iterator[Offer]:  # Any: JSON of a frozen shape.
    """It has a field for each kind of offer, and words only for a proposal."""
    if by := stored["draw_offer"]:
        yield Offer("draw", by, f"{by.title()} offers a draw.")
    if by := stored["rematch_offer"]:
        yield Offer("rematch", by, f"{by.title()} offers a rematch.")
    if asked := stored["takeback"]:
        by = asked["asker"]
        yield Offer(
            "takeback", by, f"{by.title()} asks for a takeback.", revision=asked["revision"]
        )
    if proposal := stored["proposal"]:
        by, words, number = stored["host"], proposal["words"], proposal.pop("id")
        proposal["summary"] = " ".join(words)
        summary = f"{by.title()} proposes new rules."
        yield Offer("rules", by, summary, tuple(words), number, change=proposal)
