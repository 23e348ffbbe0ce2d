"""The record of writes that lets a position go back. Its entries are reused, not reallocated."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, final

from houserules.engine.board.move import NOWHERE
from houserules.engine.hashing import stable_key
from houserules.engine.rules.rules import Rules
from houserules.engine.state.piece import Piece, Stepper
from houserules.engine.values import Result

if TYPE_CHECKING:
    from houserules.engine.state.position import Position

MOVED: Final = 0
REMOVED: Final = 1
ADDED: Final = 2
FACT_SET: Final = 3
ROLE_SET: Final = 4
DOOMED: Final = 5
SIDE_SET: Final = 6
RIGHTS_SET: Final = 7


@final
class Entry:
    """One write, with what it overwrote. A fact with no piece is a preset's state."""

    def __init__(self) -> None:
        self.write = MOVED
        self.piece: Piece | None = None
        self.index = 0
        self.moved = False
        self.name = ""
        self.value: object = None


@final
class Change:
    """A change of rules that waits for the next turn boundary. One a topic can wait."""

    def __init__(self, topic: str, text: str, apply: Callable[[Position], None]) -> None:
        self.topic: Final = topic
        self.text: Final = text
        self.key: Final = stable_key(f"{topic} {text}")
        self.apply: Final = apply


@final
class Frame:
    """A point to go back to: the journal's height and the position's scalar facts."""

    def __init__(self, rules: Rules) -> None:
        self.height = 0
        self.settled = 0
        self.rules = rules
        self.pending: list[Change] = []
        self.side = 0
        self.clock = 0
        self.move_number = 0
        self.half_moves = 0
        self.turns = 0
        self.stepper: Stepper | None = None
        self.reserved = NOWHERE
        self.fallen = 0
        self.declared: Result | None = None
        self.verdict: Result | None = None
        self.notes: dict[str, object] | None = None
