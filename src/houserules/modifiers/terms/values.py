"""The types of the plain values in terms. Pydantic reads them, so this is not compiled."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, StringConstraints

from houserules.ext import MAX_SIDE, Fields, PieceTypeId, Squares, Whole, Word
from houserules.ext.term_kind import SIDE_LABELS, one_of
from houserules.modifiers.attributes import Amount, Counter, Readable
from houserules.reading.values import OneLine

COMPARISONS = {
    "<": "less than",
    "<=": "at most",
    "==": "exactly",
    "!=": "other than",
    ">=": "at least",
    ">": "more than",
}
DIRECTIONS = {
    "away": "Away from",
    "toward": "Toward",
    "forward": "Forward",
    "backward": "Backward",
    "left": "To the left",
    "right": "To the right",
    "up": "Toward Black's edge",
    "down": "Toward White's edge",
}
KEEPERS = {
    "you": "Yours",
    "opponent": "Your opponent's",
    "white": "White's",
    "black": "Black's",
    "owner": "That of the piece's side",
    "game": "The game's",
}

Name = Annotated[str, StringConstraints(min_length=1, max_length=32), OneLine]

if TYPE_CHECKING:
    Side = str
    Direction = str
else:
    Side = Annotated[one_of(SIDE_LABELS), Field(title="Side")]
    Direction = one_of(DIRECTIONS)


class PieceFilter(Fields, title="Only"):
    piece_type: PieceTypeId | None = Field(None, title="Piece type")


AMOUNT: object = Amount
ATTRIBUTE: object = Readable
COMPARISON = one_of(COMPARISONS)
COUNTER: object = Counter
DIRECTION: object = Direction
FILE: object = Annotated[Literal["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l"], Word]
KEEPER = one_of(KEEPERS)
NAME: object = Name
PIECE_FILTER: object = PieceFilter
PIECE_TYPES: object = Annotated[tuple[PieceTypeId, ...], Field(min_length=1, max_length=32)]
RANK: object = Annotated[Whole, Field(ge=1, le=MAX_SIDE)]
SHIFT: object = Annotated[Whole, Field(ge=1 - MAX_SIDE, le=MAX_SIDE - 1)]
SQUARES: object = Squares
STEPS: object = Annotated[Whole, Field(ge=1, le=MAX_SIDE - 1, description="In king steps.")]
