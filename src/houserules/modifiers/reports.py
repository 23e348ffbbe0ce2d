"""Telling the players what modifiers did: an effect on the board, and a line in the record."""

from collections.abc import Iterable

from houserules.ext import Context, Effect, Event, Piece
from houserules.modifiers import words

MAX_REPORTS = 24

_TTL = 500
_COUNT = "modifier reports"
_TEXT = "text"


def report(ctx: Event, square: str | None, sentence: str, effect: str) -> None:
    """A half-move shows only so many, since one can run a thousand blocks."""
    if not ctx.is_live:
        return
    ctx.notes[_COUNT] = made = count(ctx) + 1
    if made <= MAX_REPORTS:
        ctx.emit_effect(effect, square, _TTL, {_TEXT: f"{words.capitalised(sentence)}."})
    elif made == MAX_REPORTS + 1:
        announce(ctx, "More abilities followed.")


def count(ctx: Event) -> int:
    """How many reports this half-move has made, shown or not."""
    made = ctx.notes.get(_COUNT)
    return made if isinstance(made, int) else 0


def announce(ctx: Event, sentence: str) -> None:
    ctx.emit_effect("ability", None, _TTL, {_TEXT: sentence})


def name(ctx: Context, piece: Piece) -> str:
    return f"the {ctx.type_name(piece.type)} on {piece.square}"


def lines(effects: Iterable[Effect]) -> list[str]:
    return [str(effect.data[_TEXT]) for effect in effects if _TEXT in effect.data]
