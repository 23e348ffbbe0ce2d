"""What the server sends: the payloads of its `messages`."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from houserules.game.views.shapes.pieces import PieceType
from houserules.game.views.shapes.position import (
    Display,
    Effect,
    LegalMove,
    LogEntry,
    Piece,
    Position,
    Status,
)
from houserules.game.views.shapes.rules import (
    ActivePreset,
    Color,
    FullSetup,
    JsonObject,
    NarratedRule,
    Rules,
)
from houserules.server.protocol.client import Mode, Phrase, RuleChanges

OfferKind = Literal["draw", "takeback", "rules", "rematch"]
Liberty = Literal["takeback", "rematch", "abort", "rename"]


class Seat(TypedDict):
    """`plays` lists the sides that this connection moves: both on one screen, none to watch."""

    roomCode: str
    token: str | None
    color: Color | None
    plays: list[Color]
    host: bool
    setup: FullSetup


class Clock(TypedDict):
    """Milliseconds left when the message was sent. Only the `running` side's are falling.

    `perMove` and `waitForBoth` are there if the room was made with them.
    """

    white: int
    black: int
    running: Color | None
    base: int
    increment: int
    perMove: NotRequired[bool]
    waitForBoth: NotRequired[bool]


class ProfileChange(TypedDict):
    """The profile to come. A null `value` removes the profile."""

    value: JsonObject | None


class RuleChange(TypedDict):
    """A change of the presets, the house rules or the profile. A part that stays is null.

    `summary` names what changes, and `words` also say what each new rule does.
    """

    presets: list[ActivePreset] | None
    houseRules: list[NarratedRule] | None
    profile: ProfileChange | None
    summary: str
    words: list[str]


class Proposal(RuleChange):
    """A change that waits for the opponent's consent. Its `words` end with its consequences."""

    id: int


class Offers(TypedDict):
    """Who has made each offer that stands."""

    draw: Color | None
    takeback: Color | None
    rematch: Color | None


class OpenOffer(TypedDict):
    """`summary` and `terms` together say all that accepting does. They never change under one `id`.

    `toSeq` is the position that a takeback returns to, or that a rematch starts from.
    """

    id: int
    kind: OfferKind
    by: Color
    summary: str
    terms: list[str]
    toSeq: int | None


class Declined(TypedDict):
    """The kind of offer that was last declined, and who declined it."""

    kind: OfferKind
    by: Color


class Nicknames(TypedDict):
    white: str | None
    black: str | None


class SeriesScore(TypedDict):
    """The points of whoever has each colour now, in this game and those that led to it."""

    white: float
    black: float


class ShelfOrigin(TypedDict):
    """The shelved variant that a game began as."""

    id: str
    version: int


class EventRound(TypedDict):
    id: str
    name: str
    round: int


class RoomStatus(TypedDict):
    """What changes without a new `seq`.

    `pending` waits for the next turn boundary. `rematchCode` is the room of an agreed rematch,
    where each player's token holds the other colour, and there `rematchOf` is this room.

    `hasViews` is there once the rules have hidden anything, so that each side saw its own game.
    The fields after it are there only if they have something to say. `barred` is what the players
    may not do in this room. `annotated` says that the game came from a file with annotations.
    """

    mode: Mode
    botLevel: int | None
    ruleChanges: RuleChanges
    hostColor: Color
    waiting: bool
    offers: Offers
    openOffers: list[OpenOffer]
    declined: Declined | None
    pending: RuleChange | None
    proposal: Proposal | None
    profileVersion: int
    rematchCode: str | None
    rematchOf: str | None
    hasViews: NotRequired[bool]
    names: NotRequired[Nicknames]
    score: NotRequired[SeriesScore]
    barred: NotRequired[list[Liberty]]
    listed: NotRequired[bool]
    shelved: NotRequired[ShelfOrigin]
    event: NotRequired[EventRound]
    annotated: NotRequired[bool]


class Said(TypedDict):
    """`text` is the phrase in words."""

    by: Color
    phrase: Phrase
    text: str


class Absence(TypedDict):
    """The side that has left, or null. In `claimIn` milliseconds the other may claim the game."""

    color: Color | None
    claimIn: int


class Presence(TypedDict):
    white: bool
    black: bool
    spectators: int


class GameState(Position, TypedDict):
    """Everything about a room. It replaces whatever the client held.

    `log` follows the position whose `seq` is `logStart`, which is 0 when the log is whole.
    `tags` are those of White, Black, Event and Date that a game from a file came with.
    """

    seq: int
    legalMoves: list[LegalMove]
    log: list[LogEntry]
    logStart: int
    rules: Rules
    clock: Clock | None
    room: RoomStatus
    presence: Presence
    pieceTypes: list[PieceType]
    tags: dict[str, str]


class GameDelta(Status, TypedDict):
    """The step from `seq - 1` to `seq`. An optional field that is absent has not changed.

    `record` joins the log. A takeback has none, and drops the entries after `undoneTo` instead.
    `changedPieces` are new, or replace those with the same id. `holes` are all of the board's.
    """

    seq: int
    legalMoves: list[LegalMove]
    record: LogEntry | None
    effects: list[Effect]
    changedPieces: list[Piece]
    removedPieces: list[int]
    clock: Clock | None
    undoneTo: NotRequired[int]
    holes: NotRequired[list[str]]
    display: NotRequired[Display]
    rules: NotRequired[Rules]
    room: NotRequired[RoomStatus]


class ProfileQueued(TypedDict):
    """`version` is still that of the profile in force."""

    version: int
    needsConsent: bool


class ProfileUpdated(TypedDict):
    profile: JsonObject | None
    version: int
    appliedAt: Literal["turn-boundary"]


class Refusal(TypedDict):
    code: str
    message: str


class Pong(TypedDict):
    pass
