"""The hash that tells whether two states are the same for play.

It covers each square's type, colour, attributes and modifiers, castling rights, gates and an en
passant that can be used, the progress of the turn, preset state and the rules. It leaves out piece
ids and the draw clock. It is worked out afresh when asked for, so a trial move pays nothing for it.

Stored games hold these keys, so the formula must not change, and it leaves out all that a rule
declares as `Derived`: how a rule works a position out is then no part of any stored game.
"""

from __future__ import annotations

from typing import Final

from houserules.engine.board.geometry import BLACK, WHITE
from houserules.engine.board.move import Move
from houserules.engine.hashing import key_of_facts, stable_key
from houserules.engine.moves import castling, en_passant, gates
from houserules.engine.state.position import Position
from houserules.engine.values import UNHASHED
from houserules.notation.squares import MAX_SIDE

_HALF: Final = (1 << 30) - 1
_SQUARES: Final = [stable_key(f"square {index}") for index in range(MAX_SIDE * MAX_SIDE)]
_RIGHT: Final = stable_key("right")
_EN_PASSANT: Final = stable_key("en passant")
_GATE: Final = stable_key("gate")
_TURN: Final = stable_key("turn")
_UNHASHED: Final = "." + UNHASHED


def state_key(position: Position, legal_moves: list[Move]) -> int:
    """A 60-bit key. The legal moves are read only to see whether en passant is among them."""
    if position.state_key < 0:
        hands = position.rules.hands
        state = {name: value for name, value in position.state.items() if _UNHASHED not in name}
        position.state_key = key_of_facts(state if hands is None else hands.as_hashed(state))
    key = position.rules.key ^ position.state_key
    key ^= turn_key(position.side, position.half_moves)
    for change in position.pending:
        key ^= change.key
    for army in position.armies:
        for piece in army:
            if piece.source_key < 0:
                piece.source_key = key_of_facts(position.rules.source_facts(piece.facts))
            source = piece.role.source_key ^ piece.source_key
            if piece.share_of != source + piece.index:
                piece.share, piece.share_of = on_square(source, piece.index), source + piece.index
            key ^= piece.share
    for right in position.rights:
        holder = castling.holder_of(position, right)
        if holder is not None:
            key ^= on_square(_RIGHT + holder.index, right.partner.index)
    if position.rules.hands is not None:
        for piece in gates.in_use(position, WHITE) + gates.in_use(position, BLACK):
            key ^= on_square(_GATE, piece.index)
    if position.stepper is not None:
        for step in en_passant.steps_that_matter(position, legal_moves):
            key ^= on_square(_EN_PASSANT + step.target, step.other)
    return key


def turn_key(side: int, half_moves: int) -> int:
    return on_square(_TURN + half_moves, side)


def on_square(key: int, index: int) -> int:
    """Ties a key to a square, by products that never outgrow a machine word."""
    square = _SQUARES[index]
    return (key & _HALF) * (square & _HALF | 1) ^ (key >> 30 & _HALF) * (square >> 30 | 1)
