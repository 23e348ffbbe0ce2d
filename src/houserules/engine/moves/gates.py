"""Gates: a piece that first leaves its square on the first rank may let one in from the hand."""

from __future__ import annotations

from typing import Final

from houserules.engine.board.geometry import BLACK, WHITE, color_of
from houserules.engine.board.move import CASTLING, SPECIAL, Move, number_of
from houserules.engine.moves import castling, drops
from houserules.engine.rules.dropping import Dropping, DropTable
from houserules.engine.state import turn_state
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.engine.traits import Species, Traits
from houserules.engine.values import PieceKey
from houserules.notation.squares import FILE_LETTERS

_ANY_PIECE: Final = Species("", "", "", (), Traits())


def is_gate(position: Position, piece: Piece) -> bool:
    if piece.has_moved or piece.index != piece.home_index:
        return False
    return position.geometry.own_rank(piece.index, piece.side) == 0


def of_side(position: Position, side: int) -> list[Piece]:
    return [piece for piece in position.armies[side] if is_gate(position, piece)]


def in_use(position: Position, side: int) -> list[Piece]:
    """The side's gates, if it holds a piece that could enter by them."""
    for table in drops.in_hand(position, side):
        if table.rule.may_gate:
            return of_side(position, side)
    return []


def worth_at_gates(position: Position, side: int) -> int:
    """A piece that needs a gate is worth less than on the board, and nothing without one."""
    waiting: list[int] = []
    for piece_type in turn_state.hand_of(position, side):
        table = drops.table_of(position.rules, piece_type, side)
        if table.rule.may_gate and not table.rule.may_drop:
            waiting.append(table.worth)
    if not waiting:
        return 0
    waiting.sort(reverse=True)
    return sum(waiting[: len(of_side(position, side))]) * 9 // 10


def entries(position: Position, side: int, hand: list[DropTable], moves: list[Move]) -> list[Move]:
    """Each of these moves again, with each piece that it could bring in."""
    found: list[Move] = []
    for table in hand:
        if table.rule.may_gate:
            closed = drops.full_files(position, side, table)
            for move in moves:
                piece = None if move.kind == SPECIAL else position.board[move.origin]
                if piece is not None and piece.side == side and move.promotion is None:
                    if not (move.is_capture and piece.role.captures_in_place):
                        _add(position, table, closed, move, piece, found)
    return found


def _add(
    position: Position, table: DropTable, closed: int, move: Move, piece: Piece, found: list[Move]
) -> None:
    partner = position.board[move.other] if move.kind == CASTLING else None
    if partner is None:
        if _admits(position, table, closed, piece):
            found.append(_entry(position, table, move, piece))
        return
    landings = [move.target, castling.partner_landing(piece, partner, move.target)]
    for gate in (piece, partner):
        if gate.index not in landings and _admits(position, table, closed, gate):
            found.append(_entry(position, table, move, gate))


def _admits(position: Position, table: DropTable, closed: int, gate: Piece) -> bool:
    is_open = table.face.is_open[gate.index] and is_gate(position, gate)
    return is_open and not closed >> gate.index % position.geometry.files & 1


def _entry(position: Position, table: DropTable, move: Move, gate: Piece) -> Move:
    number = number_of(move.kind, move.origin, move.target, move.other) * 2
    number += int(gate.index != move.origin)
    known = table.entries.get(number)
    if known is None or known.ungated is not move:
        role = table.role
        name = role.species.name.lower()
        known = move.bringing_in(role.type, role.letter, name, gate.index, gate.square)
        table.entries[number] = known
    return known


def read_field(position: Position, letters: str) -> None:
    """A FEN's castling field also has the gates' files. Any other piece there has moved."""
    for side in (WHITE, BLACK):
        if _rule(position, side).may_gate:
            own = [each.lower() for each in letters if each.isupper() == (side == WHITE)]
            is_listed = _is_listed(position, side)
            castlers = _castlers(position, side, "".join(own) if is_listed else None)
            for piece in of_side(position, side):
                if piece not in castlers and not (is_listed and _file(position, piece) in own):
                    position.relocate(piece, piece.index)


def write_field(position: Position, rights: str) -> str:
    """The castling field, with each gate that its rights do not imply."""
    field = ""
    for side in (WHITE, BLACK):
        own = "".join([each.lower() for each in rights if each.isupper() == (side == WHITE)])
        if _rule(position, side).may_gate and _is_listed(position, side):
            castlers = _castlers(position, side, own)
            files = [_file(position, p) for p in of_side(position, side) if p not in castlers]
            own += "".join([file for file in sorted(files) if file not in own])
        field += own.upper() if side == WHITE else own
    return field


def _rule(position: Position, side: int) -> Dropping:
    hooks = drops.hooks_for(position.rules, PieceKey("", color_of(side)))
    return Dropping(_ANY_PIECE, side, position.geometry, hooks)


def _is_listed(position: Position, side: int) -> bool:
    """Once a hand that only gates is empty, the files in a FEN are castling rights again."""
    return len(turn_state.hand_of(position, side)) > 0 or _rule(position, side).may_drop


def _castlers(position: Position, side: int, letters: str | None) -> list[Piece]:
    """Both pieces of each right that has its `k` or `q` among the letters, or else of every one."""
    pieces: list[Piece] = []
    for right in position.rights:
        holder, partner = castling.holder_of(position, right), right.partner
        if holder is not None and holder.side == side:
            if letters is None or ("k" if partner.index > holder.index else "q") in letters:
                pieces += [holder, partner]
    return pieces


def _file(position: Position, piece: Piece) -> str:
    return FILE_LETTERS[piece.index % position.geometry.files]
