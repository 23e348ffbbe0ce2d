"""Castling, as in Chess960, on a board of any width. The holder of a right moves with a partner."""

from __future__ import annotations

from houserules.engine.board.geometry import BLACK, WHITE
from houserules.engine.board.move import CAPTURE, CASTLING, NOWHERE, Move
from houserules.engine.state.piece import CastlingRight, Piece
from houserules.engine.state.position import Position
from houserules.notation.squares import FILE_LETTERS


def holder_of(position: Position, right: CastlingRight) -> Piece | None:
    """The piece that holds this right now, usable or not."""
    partner = right.partner
    castler = position.rules.sides[partner.side].castler
    if castler is None or partner.has_moved or not partner.is_on_board:
        return None
    holder = right.holders.get(castler)
    return holder if holder is not None and holder.is_on_board and not holder.has_moved else None


def is_partner(position: Position, piece: Piece) -> bool:
    """Whether the piece may yet be castled with."""
    for right in position.rights:
        if right.partner is piece and holder_of(position, right) is not None:
            return True
    return False


def add_moves(position: Position, holder: Piece, moves: list[Move]) -> bool:
    """Appends each castling whose way is clear. Attacks are the self-check rule's business."""
    added, corner = False, holder.index - holder.index % position.geometry.files
    for right in position.rights:
        partner = right.partner
        if partner.side != holder.side or partner.has_moved:
            continue
        file = holder.role.castling_files[1 if partner.index > holder.index else 0]
        landing = corner + file
        if (
            file != NOWHERE
            and _is_clear(position, holder.index, landing, holder, partner)
            and _is_clear(
                position, partner.index, partner_landing(holder, partner, landing), holder, partner
            )
            and holder_of(position, right) is holder
        ):
            book = position.geometry.book
            moves.append(book.move(CASTLING, holder.index, landing, partner.index))
            added = True
    return added


def tell_from_captures(moves: list[Move], start: int) -> None:
    """Castling is written as a move onto the partner, so capturing the partner takes a tag."""
    partners = [move.other for move in moves[start:] if move.kind == CASTLING]
    for index in range(start, len(moves)):
        move = moves[index]
        if move.kind == CAPTURE and move.target in partners and ":" not in move.text:
            moves[index] = move.written(move.text + ":capture", move.to_square)


def partner_landing(holder: Piece, partner: Piece, landing: int) -> int:
    return landing - 1 if partner.index > holder.index else landing + 1


def _is_clear(position: Position, start: int, end: int, holder: Piece, partner: Piece) -> bool:
    step = 1 if start < end else -1
    while start != end:
        start += step
        piece = position.board[start]
        if piece is None:
            if position.geometry.is_hole[start]:
                return False
        elif piece is not holder and piece is not partner:
            return False
    return True


def grant(position: Position, holder: Piece, partner: Piece) -> bool:
    """Gives these two a right in mid-game. No other right that either has lost comes back."""
    back_rank = _back_rank(position, holder.side)
    if holder.role.type != position.rules.sides[holder.side].castler or holder is partner:
        return False
    if holder not in back_rank or partner not in _partners(back_rank):
        return False
    lapsed = [piece for piece in (holder, partner) if piece.has_moved]
    rights = [CastlingRight(partner, {holder.role.type: holder})]
    for right in position.rights:
        if right.partner not in lapsed:
            gone = [*lapsed, holder] if right.partner is partner else lapsed
            holders = {name: each for name, each in right.holders.items() if each not in gone}
            rights.insert(-1, CastlingRight(right.partner, holders))
    position.set_rights([right for right in rights if right.holders], holder, partner)
    return True


def read_field(position: Position, letters: str) -> None:
    """Grants the rights of a FEN's castling field. Those that cannot hold are dropped."""
    for letter in letters:
        back_rank = _back_rank(position, WHITE if letter.isupper() else BLACK)
        partners = _partners(back_rank)
        if letter in "KkQq":
            partners = partners[-1:] if letter in "Kk" else partners[:1]
        else:
            partners = [each for each in partners if _file_letter(position, each) == letter.lower()]
        for partner in partners:
            at = partner.index
            holders: dict[str, Piece] = {}
            for piece in back_rank:
                inward = piece.index < at if letter in "Kk" else piece.index > at
                if piece is partner or (letter in "KkQq" and not inward):
                    continue
                if piece.role.species.traits.castles_from not in (
                    None,
                    _file_letter(position, piece),
                ):
                    continue
                rival = holders.get(piece.role.type)
                if rival is None or abs(piece.index - at) < abs(rival.index - at):
                    holders[piece.role.type] = piece
            _grant(position, CastlingRight(partner, holders))


def _grant(position: Position, right: CastlingRight) -> None:
    """Adds a right, less any pair of partner and holder that another letter has named already."""
    for other in position.rights:
        for piece_type, holder in other.holders.items():
            if other.partner is right.partner and right.holders.get(piece_type) is holder:
                del right.holders[piece_type]
    if right.holders:
        position.rights.append(right)


def write_field(position: Position) -> str:
    """X-FEN: K and Q for the outermost partners, and otherwise the partner's file."""
    return _letters(position, WHITE).upper() + _letters(position, BLACK)


def _letters(position: Position, side: int) -> str:
    if not _has_right(position, side):
        return ""
    letters, partners = "", _partners(_back_rank(position, side))
    for partner in reversed(partners):
        for right in position.rights:
            holder = holder_of(position, right) if right.partner is partner else None
            if holder is None:
                continue
            if partner is (partners[-1] if partner.index > holder.index else partners[0]):
                letters += "k" if partner.index > holder.index else "q"
            else:
                letters += _file_letter(position, partner)
    return letters


def _has_right(position: Position, side: int) -> bool:
    for right in position.rights:
        if right.partner.side == side and holder_of(position, right) is not None:
            return True
    return False


def _back_rank(position: Position, side: int) -> list[Piece]:
    """The side's pieces on the rank where it castles."""
    geometry, rules = position.geometry, position.rules
    rank = min(rules.species(rules.base.castlers[side]).traits.castling_rank, geometry.ranks)
    corner = geometry.files * (rank - 1 if side == WHITE else geometry.ranks - rank)
    pieces = []
    for index in range(corner, corner + geometry.files):
        piece = position.board[index]
        if piece is not None and piece.side == side:
            pieces.append(piece)
    return pieces


def _partners(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.role.is_castled_with]


def _file_letter(position: Position, piece: Piece) -> str:
    return FILE_LETTERS[piece.index % position.geometry.files]
