"""All of a room that is not the game: seats, clock and offers. It is stored with each change."""

import hashlib
import hmac
import secrets
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.json import decode

from houserules.game.shapes.rules import Color
from houserules.server.encoding import json_text
from houserules.server.protocol.client import Mode, RuleChanges
from houserules.server.protocol.server import Proposal, Refusal
from houserules.server.rooms.clock import GameClock

if TYPE_CHECKING:
    StoredProposal = Proposal
else:
    StoredProposal = dict  # msgspec cannot read the type of the JSON that a proposal holds.

COLORS: tuple[Color, Color] = ("white", "black")


def opponent(color: Color) -> Color:
    return "black" if color == "white" else "white"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_digest(token: str) -> str:
    """Tokens are long and random, so a fast hash without salt is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


class Takeback(Struct, frozen=True):
    """A request to go back to the game as it stood at `revision`."""

    asker: Color
    revision: int


class Sitting(Struct, frozen=True):
    """`host_token` and `guest_token` are digests. On one screen they are the same.

    `refusal` is why the last move could not apply a queued change. `heavy` says that the game's
    rules are slow enough to be run in a worker.
    """

    mode: Mode
    rule_changes: RuleChanges
    host: Color
    host_token: str
    guest_token: str | None
    clock: GameClock | None
    seq: int = 0
    profile_version: int = 0
    draw_offer: Color | None = None
    rematch_offer: Color | None = None
    takeback: Takeback | None = None
    proposal: StoredProposal | None = None
    rematch_code: str | None = None
    refusal: Refusal | None = None
    heavy: bool = False
    bot_level: int | None = None
    version: Literal[1] = 1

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

    def to_json(self) -> str:
        return json_text(self)

    @staticmethod
    def from_json(text: str) -> "Sitting":
        return decode(text, type=Sitting)
