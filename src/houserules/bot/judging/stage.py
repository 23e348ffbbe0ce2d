"""What kind of play a position calls for. Where the rules decide that, they are tried out."""

from __future__ import annotations

from typing import Final

from houserules.bot.judging.weights import FULL_FORCE, Stage
from houserules.engine.board.geometry import BLACK, NEUTRAL, WHITE, color_of
from houserules.engine.contexts.questions import SideContext
from houserules.engine.moves import royalty
from houserules.engine.play import changes, damage, outcome
from houserules.engine.rules.worth import worth_of
from houserules.engine.state import turn_state
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position

# An army's force at which it is harmless to a royal piece, and at which it is at its worst.
HARMLESS: Final = 600
_DANGEROUS: Final = 2800


def stage_of(position: Position) -> Stage:
    has_drops = position.rules.hands is not None and _captures_come_back(position)
    mean = (force_of(position, WHITE) + force_of(position, BLACK)) // 2
    force = (mean - HARMLESS) * FULL_FORCE // (_DANGEROUS - HARMLESS)
    force = FULL_FORCE if has_drops else max(0, min(force, FULL_FORCE))
    counts_checks = _gains_by_check(position, WHITE) or _gains_by_check(position, BLACK)
    return Stage(force, has_drops, counts_checks)


def force_of(position: Position, side: int) -> int:
    """The worth of a side's pieces, those in hand too, but for pawns and royal pieces."""
    roles = [piece.role for piece in _commoners(position, side)]
    roles += [position.rules.role(held, side) for held in turn_state.hand_of(position, side)]
    return sum([worth_of(r, position.geometry) for r in roles if not r.species.is_a("pawn")])


def has_burden(position: Position, side: int) -> bool:
    """Whether the rules reward losing every piece."""
    result = outcome.without_pieces(position, side)
    return result is not None and result.winner == color_of(side)


def _commoners(position: Position, side: int) -> list[Piece]:
    royalty.royals(position, side)
    return [piece for piece in position.armies[side] if not piece.counted_royal]


def _held(position: Position) -> int:
    return len(turn_state.hand_of(position, WHITE)) + len(turn_state.hand_of(position, BLACK))


def _captures_come_back(position: Position) -> bool:
    for side in (WHITE, BLACK):
        victims, takers = _commoners(position, side), position.armies[1 - side]
        if victims and takers:
            before = _held(position)
            position.begin()
            damage.kill(position, victims[0], "capture", takers[0])
            has_grown = _held(position) > before
            position.rollback()
            if has_grown:
                return True
    return False


def _gains_by_check(position: Position, side: int) -> bool:
    """Puts a piece where it gives check, and sees whether the rules then like its side better."""
    hooks, royals = position.rules.hooks("evaluate"), royalty.royals(position, 1 - side)
    if not hooks or not royals:
        return False
    for piece in _commoners(position, side):
        for landing in piece.role.table.captures_onto[royals[0].index]:
            before, capture = landing.parent, landing.capture
            if capture is None or before is None or before.parent is not None:
                continue
            occupant = position.board[capture.origin]
            if occupant is None or not (occupant.side == NEUTRAL or occupant.counted_royal):
                return _gains_there(position, piece, capture.origin)
    return False


def _gains_there(position: Position, piece: Piece, square: int) -> bool:
    hooks, context = position.rules.hooks("evaluate"), SideContext(position, piece.side)
    position.begin()
    occupant = position.board[square]
    if occupant is not None and occupant is not piece:
        position.remove(occupant)
    position.relocate(piece, square)
    position.side, position.half_moves, position.turns = piece.side, 1, position.turns + 1
    before = sum([hook.number(context) for hook in hooks])
    changes.settle(position)
    gains = sum([hook.number(context) for hook in hooks]) > before or position.declared is not None
    position.rollback()
    return gains
