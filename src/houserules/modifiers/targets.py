"""Whom a block acts on: a piece that is named, or those of a term."""

from collections.abc import Container, Set

from houserules.errors import Path
from houserules.ext import Access, PiecesTerm, names_in_scope
from houserules.modifiers import words
from houserules.modifiers.terms import read_term
from houserules.modifiers.terms.first_targets import OnSquares, Related
from houserules.modifiers.terms.fixed_squares import is_zone
from houserules.modifiers.terms.named import Named

Target = str | PiecesTerm
"""A named piece goes by its role, such as "self"."""


def read_target(given: object, path: Path) -> Target:
    term = read_term("pieces", given, path)
    assert isinstance(term, PiecesTerm)
    if isinstance(term, Named):
        return "self" if term.role == "each" else term.role
    return term


def term_of(target: Target) -> PiecesTerm:
    return Named(target) if isinstance(target, str) else target


def why_unmatched(target: Target, squares: Set[str], piece_types: Container[str]) -> str | None:
    """Why it can match nothing in a game with only these squares and types."""
    if isinstance(target, OnSquares) and squares.isdisjoint(target.squares):
        return None if any(map(is_zone, target.squares)) else words.off_the_board(target.squares)
    if isinstance(target, Related) and target.piece_type and target.piece_type not in piece_types:
        name = words.piece_name(target.piece_type)
        is_neutral = names_in_scope().pieces.get(target.piece_type).traits.neutral
        return f"the {name} belongs to no side" if is_neutral else f"this game has no {name}"
    return None


def read_by(target: Target) -> Access:
    """What decides whom it matches, besides the event."""
    return term_of(target).what_it_reads()
