"""What the `display` hook can ask the page to show."""

from dataclasses import dataclass
from typing import Literal

from houserules.notation.squares import Color

Tone = Literal["danger", "goal", "neutral"]


@dataclass(frozen=True)
class SquareMark:
    square: str
    kind: str
    label: str
    tone: Tone = "neutral"


@dataclass(frozen=True)
class EdgeMark:
    """An edge of the board, as White sees it."""

    edge: Literal["left", "right", "top", "bottom"]
    kind: str
    label: str
    tone: Tone = "neutral"


@dataclass(frozen=True)
class Reserve:
    """Pieces in hand."""

    color: Color
    piece_type: str
    count: int


@dataclass(frozen=True)
class Counter:
    """A figure beside the board, for one side or for both."""

    label: str
    value: float | str
    color: Color | None = None


@dataclass(frozen=True)
class AttributeStyle:
    """How an attribute appears on a piece. `maximum` names the attribute that bounds it."""

    attribute: str
    label: str
    style: Literal["pips", "bar", "badge"] = "badge"
    maximum: str | None = None


@dataclass(frozen=True)
class TurnLength:
    """The number of half-moves in the current turn, for "Move 1 of 2"."""

    half_moves: int


Shown = SquareMark | EdgeMark | Reserve | Counter | AttributeStyle | TurnLength
