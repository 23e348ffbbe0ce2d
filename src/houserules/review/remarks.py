"""A review's findings as a game's annotations, which PGN can hold."""

from collections.abc import Sequence

from houserules.formats.annotations import Annotation, Variation
from houserules.game.game import Game
from houserules.review.chances import Grade

_NAGS: dict[Grade, int] = {"mistake": 2, "blunder": 4, "inaccuracy": 6}
_OF_THE_MOVE = range(1, 7)


def note_standing(game: Game, half_move: int, evaluation: str) -> None:
    said = game.annotations.get(half_move, Annotation())
    game.annotate(half_move, said + Annotation(f"[%eval {evaluation}]"))


def note_fault(
    game: Game, half_move: int, grade: Grade, reason: str | None, better: Sequence[str]
) -> None:
    """A move keeps the mark that its annotator gave it, and a second review repeats nothing."""
    said = game.annotations.get(half_move, Annotation())
    comment = f"{grade.title()}. {reason or ''}".strip()
    if comment not in said.text:
        nags = [] if any(nag in _OF_THE_MOVE for nag in said.nags) else [_NAGS[grade]]
        lines = [Variation(better)] if better else []
        game.annotate(half_move, said + Annotation(comment, nags, lines))
