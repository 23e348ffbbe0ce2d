"""What the engine itself keeps in a position's state: the hands, and how the turn is going.

No preset's id begins with an underscore. Stored games hold these names.
"""

from __future__ import annotations

from typing import Final

from houserules.engine.state.position import Position

HANDS: Final = ["_hand.white", "_hand.black"]
# The half-moves that each side has earned beyond those of its turn.
EARNED_MOVES: Final = ["_earned.white", "_earned.black"]
# A rule has ended the turn; and its moves are over, so that only closing steps are left.
CUT_SHORT: Final = "_turn.cut"
CLOSING: Final = "_turn.closing"
# The side to move has made a free move, which the count of half-moves does not show.
BEGUN: Final = "_turn.begun"


def hand_of(position: Position, side: int) -> tuple[str, ...]:
    hand = position.state.get(HANDS[side])
    return hand if isinstance(hand, tuple) else ()


def earned_moves(position: Position, side: int) -> int:
    count = position.state.get(EARNED_MOVES[side])
    return count if isinstance(count, int) else 0


def set_earned_moves(position: Position, side: int, count: int) -> None:
    position.set_fact(None, EARNED_MOVES[side], count or None)


def begin(position: Position) -> None:
    if position.half_moves == 0:
        position.set_fact(None, BEGUN, True)


def has_begun(position: Position) -> bool:
    """Whether the side to move has done anything in this turn."""
    return position.half_moves > 0 or BEGUN in position.state


def is_over(position: Position) -> bool:
    """Whether no move can follow in this turn, but for a closing step."""
    return CLOSING in position.state or CUT_SHORT in position.state


def is_closing(position: Position) -> bool:
    return len(position.rules.sides[position.side].closing_moves) > 0 and CLOSING in position.state


def clear(position: Position) -> None:
    """The turn is over, and what its side has not used is lost."""
    for name in (EARNED_MOVES[position.side], CUT_SHORT, CLOSING, BEGUN):
        if name in position.state:
            position.set_fact(None, name, None)
