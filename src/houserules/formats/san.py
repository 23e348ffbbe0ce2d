"""Moves as text: writing SAN, and reading SAN or UCI as people type them."""

import re
from functools import lru_cache
from typing import Final

from houserules.engine import refusal
from houserules.engine.board.geometry import NEUTRAL, color_of
from houserules.engine.board.move import CASTLING, NOWHERE, PASS, Move
from houserules.engine.play import half_move
from houserules.engine.state.position import Position
from houserules.errors import IllegalMoveError, NotationError
from houserules.formats import action_text
from houserules.formats.action_text import NULL_MOVES
from houserules.notation.squares import FILE_LETTERS, SQUARE_PATTERN

_SPELLINGS: Final = str.maketrans(
    "♔♕♖♗♘♙♚♛♜♝♞♟\u00d7\u2010\u2011\u2013\u2014\u2212", "KQRBNPKQRBNPx-----", "\ufe0e\ufe0f"
)
_MARKS: Final = re.compile(
    r"(?:\s*(?:(?<![^\W\d])e\.?p\.?|\+/?[-=]|(?<!-)[-=]/?\+|[+#!?†‡±∓⩱⩲∞□]))+$"
)
_CASTLING: Final = re.compile("[Oo0]-?[Oo0](-?[Oo0])?")
_DROP: Final = re.compile(f"([+]?[A-Za-z])?@({SQUARE_PATTERN})")
_TAGGED: Final = re.compile(
    f"(?:(?:{SQUARE_PATTERN}|(?:[+]?[A-Z])?@){SQUARE_PATTERN}|0000):[a-z0-9-]{{1,200}}[+#!?]{{0,3}}"
)
# Enough for an action's name and its squares.
_LONGEST: Final = 256
_MOVE: Final = re.compile(
    f"([+]?[A-Z])?([a-l])?(1[0-2]|[1-9])?[x:-]?({SQUARE_PATTERN})(?:[=/(]?([+]?[A-Za-z])[)]?)?"
)


class _Pattern:
    """What a move's text says. An empty field says nothing."""

    def __init__(
        self, letter: str, file: str, rank: str, square: str, promotion: str, is_drop: bool
    ) -> None:
        self.letter: Final = letter.lower()
        self.file: Final = file
        self.rank: Final = rank
        self.square: Final = square
        self.promotion: Final = promotion.lower()
        self.is_drop: Final = is_drop
        # Two squares and no piece letter, as in UCI, can be a move of any piece.
        self.is_coordinates: Final = bool(file and rank and not letter)


def write_san(position: Position, move: Move, legal: list[Move]) -> str:
    """The move's SAN, less the mark for check or mate, in the position before it."""
    if move is PASS:
        return NULL_MOVES[0]
    if move.is_action:
        return action_text.write_action(position, move, legal)
    if move.kind == CASTLING:
        kingside = move.other > move.origin
        if len(_castlings(legal, kingside)) > 1:
            return move.text
        return "O-O" if kingside else "O-O-O"
    piece = None if move.origin == NOWHERE else position.board[move.origin]
    if piece is None or (":" in move.text and not move.is_capture):
        short = move.text.removeprefix("P")
        return move.text if ":" in short or any(m.text == short for m in legal) else short
    files = position.geometry.files
    rivals = same_file = same_rank = False
    for other in legal:
        if other.target == move.target and other.origin not in (move.origin, NOWHERE):
            rival = position.board[other.origin]
            is_alike = other.kind != CASTLING and not other.is_action
            if is_alike and rival is not None and rival.role.type == piece.role.type:
                rivals = True
                same_file = same_file or other.origin % files == move.origin % files
                same_rank = same_rank or other.origin // files == move.origin // files
    origin = piece.square
    if piece.role.letter != "p":
        which = (origin if same_rank else origin[1:]) if same_file else origin[0] if rivals else ""
        san = piece.role.letter.upper() + which
    elif same_file:
        san = origin
    else:
        straight = move.origin % files == move.target % files
        san = origin[0] if move.is_capture or (rivals and not straight) else ""
    san += ("x" if move.is_capture else "") + move.to_square
    if move.promotion is None:
        return san
    return f"{san}={position.rules.species(move.promotion).letter.upper()}"


def read_move(position: Position, text: str, legal: list[Move]) -> Move:
    """The legal move that this text names.

    Raises NotationError if it is no move at all, and IllegalMoveError, with the reason, if it is
    not legal or could be more than one move.
    """
    for move in legal:
        if move.text == text:
            return move
    if _TAGGED.fullmatch(text.strip()):
        return _tagged(position, _bare(text, len(text)), legal)
    try:
        parsed = _parse(text[:41], position.geometry.files)
    except NotationError:
        action = _action(position, text, legal)
        if action is None:
            raise
        return action
    found = _matching(position, parsed, legal)
    if len(found) > 1 and not isinstance(parsed, bool) and not parsed.promotion:
        found = _plainest(found)
    if len(found) == 1 or (found and _differ_in_vain(position, found)):
        return found[0]
    if not found:
        action = _action(position, text, legal)
        if action is None:
            raise IllegalMoveError(_reason(position, parsed, legal) + _way(position, parsed, legal))
        return action
    choices = ", ".join([write_san(position, move, legal) for move in found])
    raise IllegalMoveError(f"{text!r} could be more than one move; choose from {choices}.")


def is_null_move(text: str) -> bool:
    """Whether a recorded game's text says that a side passed."""
    return _bare(text) in NULL_MOVES


def _tagged(position: Position, identity: str, legal: list[Move]) -> Move:
    for move in legal:
        if move.identity == identity:
            return move
    action = action_text.read_named(position, identity, legal)
    if action is None:
        raise IllegalMoveError("No rule offers that move here.")
    return action


def _action(position: Position, text: str, legal: list[Move]) -> Move | None:
    bare = _bare(text, _LONGEST)
    if not bare:
        return None
    named = action_text.read_named(position, bare, legal)
    return action_text.read_unnamed(position, bare, legal) if named is None else named


def _way(position: Position, parsed: _Pattern | bool, legal: list[Move]) -> str:
    """How to write the action that a refused move resembles, if it resembles one."""
    if not isinstance(parsed, bool):
        for move in legal:
            if move.is_action and move.to_square == parsed.square and _fits(position, parsed, move):
                return " " + action_text.instead_of_a_move(position, move, legal)
    return ""


def _plainest(moves: list[Move]) -> list[Move]:
    """Text that names no promotion and no tag means the move that has neither, if there is one."""
    return [move for move in moves if move.promotion is None and ":" not in move.text] or moves


def _bare(text: str, limit: int = 40) -> str:
    return _MARKS.sub("", text[:limit].translate(_SPELLINGS).strip())


def _differ_in_vain(position: Position, moves: list[Move]) -> bool:
    """Whether the moves differ only in a promotion that would not take place."""
    origin = moves[0].origin
    return all(m.origin == origin and half_move.promotes_in_vain(position, m) for m in moves)


@lru_cache(maxsize=8192)
def _parse(text: str, files: int) -> _Pattern | bool:
    """A pattern; or for castling, whether it is on the king's side."""
    bare = _bare(text)
    castling = _CASTLING.fullmatch(bare)
    if castling:
        return castling[1] is None
    drop = _DROP.fullmatch(bare)
    if drop:
        return _Pattern(drop[1] or "p", "", "", drop[2], "", True)
    if bare[:1].islower() and bare[0] not in FILE_LETTERS[:files]:
        bare = bare[0].upper() + bare[1:]
    match = _MOVE.fullmatch(bare) or _MOVE.fullmatch(bare.lower())
    if match is None or len(text) > 40:
        raise NotationError(
            f"{text[:40]!r} is not a move; write SAN, such as 'Nf3', or UCI, such as 'g1f3'"
        )
    return _Pattern(match[1] or "", match[2] or "", match[3] or "", match[4], match[5] or "", False)


def _castlings(moves: list[Move], kingside: bool) -> list[Move]:
    return [m for m in moves if m.kind == CASTLING and (m.other > m.origin) == kingside]


def _matching(position: Position, parsed: _Pattern | bool, moves: list[Move]) -> list[Move]:
    if isinstance(parsed, bool):
        return _castlings(moves, parsed)
    target = position.geometry.indexes.get(parsed.square, NOWHERE)
    found = []
    for move in moves:
        if move.target == target and move.kind != CASTLING and not move.is_action:
            if _fits(position, parsed, move):
                found.append(move)
    if len(found) > 1 and not parsed.letter and not parsed.file:
        return [move for move in found if move.text[0] == parsed.square[0]] or found
    if found or not parsed.is_coordinates:
        return found
    return [
        move
        for move in moves
        if move.kind == CASTLING
        and move.from_square == parsed.file + parsed.rank
        and (target == move.other or (target == move.target and abs(target - move.origin) >= 2))
    ]


def _fits(position: Position, pattern: _Pattern, move: Move) -> bool:
    piece = None if move.origin == NOWHERE else position.board[move.origin]
    if piece is None or pattern.is_drop:
        return piece is None and pattern.is_drop and _letter(position, move.drop) == pattern.letter
    if not pattern.is_coordinates and piece.role.letter != (pattern.letter or "p"):
        return False
    origin = piece.square
    if pattern.file not in ("", origin[0]) or pattern.rank not in ("", origin[1:]):
        return False
    if not (pattern.letter or pattern.file) and move.is_capture and origin[0] != move.to_square[0]:
        return False
    return not pattern.promotion or _letter(position, move.promotion) == pattern.promotion


def _letter(position: Position, piece_type: str | None) -> str:
    return "" if piece_type is None else position.rules.species(piece_type).letter


def _is_for_other_side(position: Position, parsed: _Pattern | bool) -> bool:
    if not isinstance(parsed, bool) and parsed.is_coordinates:
        return False  # The piece on its first square says whose it is.
    position.begin()
    position.side = 1 - position.side
    found = _matching(position, parsed, refusal.candidates(position))
    position.rollback()
    return len(found) > 0


def _reason(position: Position, parsed: _Pattern | bool, legal: list[Move]) -> str:
    due = action_text.step_due(position, legal)
    if due is not None:
        return due
    listed = _matching(position, parsed, refusal.candidates(position))
    if listed:
        return refusal.of_listed_move(position, listed[0])
    if position.half_moves and _is_for_other_side(position, parsed):
        return refusal.of_turn(position, f"That move is {color_of(1 - position.side).title()}'s")
    if isinstance(parsed, bool):
        return refusal.of_castling(position, parsed)
    geometry = position.geometry
    for square in [parsed.square] + ([parsed.file + parsed.rank] if parsed.is_coordinates else []):
        if square not in geometry.indexes:
            return f"{square} is not on this {geometry.files}x{geometry.ranks} board."
    if parsed.is_drop:
        return refusal.of_drop(position, parsed.letter, geometry.indexes[parsed.square])
    if parsed.promotion:
        plain = _Pattern(parsed.letter, parsed.file, parsed.rank, parsed.square, "", False)
        alike = _matching(position, plain, legal)
        choices = [move.promotion or "" for move in alike]
        if not choices:
            return _reason(position, plain, legal)
        if not any(choices):
            return "That move does not promote."
        names = [position.rules.species(choice).name.lower() for choice in choices if choice]
        piece = position.board[alike[0].origin]
        assert piece is not None
        return f"The {piece.role.species.name.lower()} can become only: {', '.join(names)}."
    target = geometry.indexes[parsed.square]
    if parsed.is_coordinates:
        origin = geometry.indexes[parsed.file + parsed.rank]
        return refusal.of_unlisted_move(position, origin, target)
    movers = [
        piece
        for piece in position.armies[position.side] + position.armies[NEUTRAL]
        if piece.role.letter == (parsed.letter or "p")
        and not piece.role.is_hole
        and parsed.file in ("", piece.square[0])
        and parsed.rank in ("", piece.square[1:])
    ]
    if not movers:
        return f"You have no such piece to move to {parsed.square}."
    if not (parsed.letter or parsed.file):
        movers = [pawn for pawn in movers if pawn.square[0] == parsed.square[0]] or movers
    reasons = [refusal.of_unlisted_move(position, piece.index, target) for piece in movers[:3]]
    if len(movers) > 3:
        return f"None of your {movers[0].role.species.name.lower()}s can go to {parsed.square}."
    return " ".join(dict.fromkeys(reasons))
