"""A piece's moves from its table, before the self-check rule."""

from __future__ import annotations

from houserules.engine.board.move import DOUBLE_STEP, Move
from houserules.engine.moves import captures, castling, en_passant, promotion
from houserules.engine.rules.hooks import PLAIN
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.engine.state.reach import past
from houserules.engine.tables.table import Table


def add(position: Position, piece: Piece, moves: list[Move], wants_all: bool = True) -> bool:
    """Appends the moves. False means that all are plain. This is the engine's innermost loop.

    Unless it `wants_all`, it may leave out moves that neither capture nor promote.
    """
    board, role, side = position.board, piece.role, piece.side
    here, captures_own = role.table.starts[piece.index], role.captures_own
    start = len(moves)
    eventful = role.move_effect != PLAIN
    wants_all = wants_all or here.promotes or role.captures_partner
    step = here.first
    while step is not None:
        other = board[step.square]
        if other is None:
            if wants_all and step.quiet is not None:
                moves.append(step.quiet)
            step = step.if_empty
            continue
        if other.side != side or captures_own:
            move = step.capture
            if move is not None:
                if other.side != side and other.role.is_unguarded:
                    moves.append(move)
                    if role.capture_effect != PLAIN or other.role.death_effect != PLAIN:
                        eventful = True
                elif captures.may_take(position, piece, other):
                    moves.append(move)
                    eventful = True
        step = past(step, piece, other) if role.spares_kin else step.if_taken
    if role.facing is not None and _add_facing(position, piece, role.facing, moves):
        _drop_repeats(moves, start)
        eventful = True
    elif here.overlaps:
        _drop_repeats(moves, start)
    if position.stepper is not None and role.captures_en_passant:
        eventful = en_passant.add_captures(position, piece, moves, start) or eventful
    if here.promotes and _touches_zone(piece, moves, start):
        moves[start:] = promotion.with_promotions(position, piece, moves[start:])
        eventful = eventful or not _promotes_plainly(position, piece, moves, start)
    may_castle = role.castles and wants_all and not piece.has_moved
    if may_castle and castling.add_moves(position, piece, moves):
        eventful = True
        if role.captures_partner:
            castling.tell_from_captures(moves, start)
    return eventful


def _touches_zone(piece: Piece, moves: list[Move], start: int) -> bool:
    """Whether one of these moves could promote the piece, or is barred to it."""
    role = piece.role
    if role.promotes_on_leaving and piece.index in role.promotion_zone:
        return True
    for index in range(start, len(moves)):
        target = moves[index].target
        if target in role.promotion_zone or (role.barred and target in role.barred):
            return True
    return False


def _promotes_plainly(position: Position, piece: Piece, moves: list[Move], start: int) -> bool:
    """Whether no hook hears of these promotions, and none changes who is royal."""
    rules, role = position.rules, piece.role
    if role.promotion_effect != PLAIN or role.is_royal or rules.has_custom_royalty:
        return False
    for index in range(start, len(moves)):
        made = moves[index].promotion
        if made is not None and rules.role(made, piece.side).is_royal:
            return False
    return True


def _add_facing(position: Position, piece: Piece, table: Table, moves: list[Move]) -> bool:
    added, step = False, table.first[piece.index]
    while step is not None:
        other = position.board[step.square]
        if other is None:
            step = step.if_empty
            continue
        if step.capture is not None and other.role.facing is not None and other.side != piece.side:
            if captures.may_take(position, piece, other):
                moves.append(step.capture)
                added = True
        step = step.if_taken
    return added


def of_neutral(position: Position, piece: Piece, side: int) -> list[Move]:
    """A side moves a neutral piece as it would its own of that type, but only to empty squares."""
    moves: list[Move] = []
    step = position.rules.role(piece.role.type, side).table.first[piece.index]
    while step is not None:
        other = position.board[step.square]
        if other is not None:
            step = past(step, piece, other)
            continue
        if step.quiet is not None:
            moves.append(step.quiet)
        step = step.if_empty
    _drop_repeats(moves, 0)
    return moves


def _drop_repeats(moves: list[Move], start: int) -> None:
    """Two routes to one square are one move. A double step wins, so that it opens en passant."""
    places: dict[int, int] = {}
    kept = start
    for index in range(start, len(moves)):
        move = moves[index]
        place = places.get(move.target)
        if place is None:
            places[move.target] = kept
            moves[kept] = move
            kept += 1
        elif move.kind == DOUBLE_STEP and moves[place].kind != DOUBLE_STEP:
            moves[place] = move
    truncate(moves, kept)


def truncate(moves: list[Move], length: int) -> None:
    while len(moves) > length:
        moves.pop()
