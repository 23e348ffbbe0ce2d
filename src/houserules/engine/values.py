"""The small immutable values that pass between the engine, the rules and the player."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from houserules.notation.lines import Line
from houserules.notation.squares import Color

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. `winner` is None for a draw; `reason` is stable, for programs to test."""

    winner: Color | None
    reason: str
    description: str = ""

    def __post_init__(self) -> None:
        if self.winner not in ("white", "black", None):
            raise ValueError(f"a winner is 'white', 'black' or None, not {self.winner!r}")

    def __str__(self) -> str:
        return self.description or self.reason


@dataclass(frozen=True, slots=True)
class Effect:
    """Something for the page to show on a square, or on the whole board, for `ttl` ms."""

    kind: str
    square: str | None
    ttl: int
    data: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class StateKey(Generic[T]):
    """The name and type of one value in a preset's `state`, and what it is until it is set."""

    name: str
    default: T


@dataclass(frozen=True, slots=True)
class PieceKey:
    """All that a rule may know of a piece where its answer is cached.

    `modifiers` is what this same rule gave the piece with `set_movement`, or None.
    """

    type: str
    color: Color
    modifiers: object = None


@dataclass(frozen=True, slots=True)
class Castling:
    """Which type holds a side's castling rights (None: there are none), and if it may use them."""

    holder: str | None
    usable: bool


@dataclass(frozen=True, slots=True)
class Walk:
    """A line being traced. Coordinates and the step are the board's, as White sees it."""

    file: int
    rank: int
    file_step: int
    rank_step: int
    files: int
    ranks: int
    crossings: int
    """How many times an edge rule has already let it go on."""
    may_capture: bool


EdgeRule = Callable[[Walk], Walk | None]
"""Given a walk that has stepped off the board, the same walk back on it, or None to end it."""


@dataclass(frozen=True, slots=True)
class Species:
    """What the engine needs of a piece type."""

    id: str
    name: str
    letter: str
    lines: tuple[Line, ...]
    generate: Callable[..., object] | None = None
    """Replaces the lines. It is called like the hook `override_piece_moves`."""


@dataclass(frozen=True, slots=True)
class BaseRules:
    """The board's size and the layout's settings."""

    files: int
    ranks: int
    double_step: tuple[Color, ...]
    promotions: tuple[str, ...]
    castler: str
    always_king_onto_rook: bool
    """Whether castling is written as the king onto its rook even where its own move is clear."""
