"""Changes to pieces, each followed by the hooks that listen for it."""

from __future__ import annotations

from houserules.engine.board.geometry import NEUTRAL
from houserules.engine.contexts import events
from houserules.engine.moves import royalty
from houserules.engine.play import conditions
from houserules.engine.rules.hooks import run
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position


def spawn(
    position: Position, piece_type: str, side: int, index: int, reason: str, moved: bool
) -> Piece:
    position.spend(1)
    if position.rules.species(piece_type).traits.neutral:
        side = NEUTRAL
    piece = position.add(position.rules.role(piece_type, side), side, index)
    piece.has_moved = moved
    report_spawn(position, piece, reason)
    return piece


def report_spawn(position: Position, piece: Piece, reason: str) -> None:
    if piece.role.on_piece_spawn and piece.is_on_board:
        run(piece.role.on_piece_spawn, events.PieceEvent(position, piece, reason, piece.index))


def remove(position: Position, piece: Piece, reason: str) -> None:
    position.remove(piece)
    if piece.role.on_piece_removed:
        run(piece.role.on_piece_removed, events.PieceEvent(position, piece, reason, piece.index))


def move_piece(position: Position, piece: Piece, index: int, reason: str) -> None:
    origin = piece.index
    position.relocate(piece, index)
    report_move(position, piece, origin, reason)


def swap(position: Position, one: Piece, other: Piece, reason: str) -> None:
    here, there = one.index, other.index
    position.relocate(one, there)
    position.relocate(other, here)
    report_move(position, one, here, reason)
    report_move(position, other, there, reason)


def report_move(position: Position, piece: Piece, origin: int, reason: str) -> None:
    if piece.role.on_piece_moved and piece.is_on_board:
        run(piece.role.on_piece_moved, events.PieceEvent(position, piece, reason, origin))


def change_type(position: Position, piece: Piece, piece_type: str, reason: str) -> None:
    """Its hooks are those of the type that the piece had."""
    hooks = piece.role.on_type_changed
    event = events.PieceEvent(position, piece, reason, piece.index)
    position.set_role(piece, position.rules.role(piece_type, piece.side, piece.role.modifiers))
    run(hooks, event)


def change_side(position: Position, piece: Piece, reason: str) -> None:
    """To its old side a royal piece is then as good as dead."""
    rules = position.rules
    royalty.note_death(position, piece)
    position.change_side(piece, rules.role(piece.role.type, 1 - piece.side, piece.role.modifiers))
    hooks = rules.hooks("on_side_changed")
    if hooks:
        run(hooks, events.PieceEvent(position, piece, reason, piece.index))


def settle(position: Position) -> None:
    """Lets the rules that watch the board catch up with it."""
    rules = position.rules
    if not rules.watches_board:
        return
    if rules.on_board_changed:
        run(rules.on_board_changed, events.Event(position))
    if rules.movement_applies:
        conditions.refresh(position)
    if rules.after_board_changed:
        run(rules.after_board_changed, events.Event(position))
    position.mark_settled()
