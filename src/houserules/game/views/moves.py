"""Legal moves as JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from houserules.engine.board.geometry import NEUTRAL
from houserules.engine.board.move import CASTLING, SPECIAL, Move
from houserules.engine.play import half_move, legality
from houserules.engine.state import turn_state
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.game.play.match import Match
from houserules.game.views.displayed import button_id
from houserules.game.views.shapes.position import LegalMove

# For each kind of move, the entries made so far. A letter means different types in different
# games, so a move that names a type is filed under that too. So is where it goes, which the text
# of castling through the partner's gate does not say.
_ENTRIES: Final[list[dict[object, LegalMove]]] = [{} for _ in range(SPECIAL + 1)]
_MAX_ENTRIES: Final = 16_384


def legal_moves(match: Match) -> list[LegalMove]:
    """The moves to offer. A choice of promotion that would come to nothing is not offered."""
    moves = match.legal_moves()
    if any(_may_be_in_vain(move) for move in moves):
        with match.asking() as position:
            book = position.geometry.book
            moves = [
                book.unpromoting(move) if half_move.promotes_in_vain(position, move) else move
                for move in moves
            ]
        moves = list(dict.fromkeys(moves))
    return listed(moves)


def moves_from(match: Match, square: str) -> list[Move]:
    """The legal moves of the piece on a square, as if it were its side's turn to move."""
    position = match.position
    piece = position.board[position.geometry.index(square)]
    if piece is None:
        return []
    with _as_its_turn(match, piece):
        return [move for move in legality.legal_moves(position) if move.origin == piece.index]


def forbidden(match: Match, piece: Piece) -> dict[str, list[Move]]:
    """The moves that each rule, by its id, takes from those that the piece would then have."""
    found: dict[str, list[Move]] = {}
    with _as_its_turn(match, piece) as position:
        hooks = position.rules.sides[position.side].filter_legal_moves
        moves = legality.safe_moves(position, True) if hooks else []
        for hook in hooks:
            own = [move for move in moves if move.origin == piece.index and not move.is_action]
            moves = legality.filtered(hook, position, moves)
            if lost := [move for move in own if move not in moves]:
                found.setdefault(hook.owner, []).extend(lost)
    return found


@contextmanager
def _as_its_turn(match: Match, piece: Piece) -> Iterator[Position]:
    with match.asking() as position:
        position.begin()
        position.verdict = None
        if turn_state.is_closing(position):
            turn_state.clear(position)
        if piece.side != NEUTRAL:
            position.side = piece.side
        yield position


def listed(moves: list[Move]) -> list[LegalMove]:
    """Games share the entries, so they must not be changed."""
    entries, unusual = [], []
    for move in moves:
        if move.is_action:
            entries.append(_entry(move))
            continue
        known, named = _ENTRIES[move.kind], move.promotion or move.drop or move.gate
        key = move.text if named is None else (move.text, named, move.to_square)
        entry = known.get(key)
        if entry is None:
            if len(known) >= _MAX_ENTRIES:
                known.clear()
            entry = known[key] = _entry(move)
        entries.append(entry)
        if _is_unusual(move):
            unusual.append(move)
    for move in unusual:
        _label_alike(move, moves, entries)
    return entries


def depends_on_position(move: Move) -> bool:
    """Whether it may be left out, or may bring labels to the moves that have its squares."""
    return _may_be_in_vain(move) or _is_unusual(move)


def _may_be_in_vain(move: Move) -> bool:
    return move.promotion is not None and move.is_capture


def _is_unusual(move: Move) -> bool:
    is_entry = move.gate is not None or (move.drop is not None and ":" not in move.text)
    return move.kind >= CASTLING and not (is_entry or move.is_action)


def _entry(move: Move) -> LegalMove:
    entry: LegalMove = {"uci": move.text, "from": move.from_square, "to": move.to_square}
    if move.promotion:
        entry["promotion"] = move.promotion
    if move.drop:
        entry["drop"] = move.drop
    if move.gate and move.gate_square:
        entry["gate"], entry["gateSquare"] = move.gate, move.gate_square
    if move.is_capture:
        entry["capture"] = True
    if move.is_castling:
        entry["castling"] = True
    if move.is_action:
        entry["action"], entry["label"] = button_id(move.owner or "", move.tag), move.label
    return entry


def _label_alike(move: Move, moves: list[Move], entries: list[LegalMove]) -> None:
    """Where other moves have this one's squares, gives them all entries with labels."""
    alike = {
        index: other
        for index, other in enumerate(moves)
        if other.origin == move.origin
        and other.drop == move.drop
        and other.gate is None
        and not other.is_action
        and (other.target == move.target or other.to_square == move.to_square)
    }
    if len(alike) == 1:
        return
    labels = [other.label for other in alike.values()]
    for index, other in alike.items():
        if other.promotion is None:
            is_clear = labels.count(other.label) == 1 or not other.tag
            label = other.label if is_clear else f"{other.label} ({other.tag.replace('-', ' ')})"
            entries[index] = {**entries[index], "label": label}
        if other.is_castling and (beside := [m for m in alike.values() if _lands_on(other, m)]):
            entries[index]["lands"] = beside[0].to_square


def _lands_on(castling: Move, move: Move) -> bool:
    """Whether castling, though written onto its partner, ends where this move does."""
    return move.target == castling.target and move.to_square != castling.to_square
