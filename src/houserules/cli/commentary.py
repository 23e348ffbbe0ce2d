"""A game's annotations as lines for the terminal. Clock times and arrows are left out."""

from collections.abc import Iterator

from houserules.formats.annotations import Annotation
from houserules.formats.pgn_annotations import NAGS
from houserules.game.game import Game, match_of
from houserules.game.play.variations import PlayedLine, Step, play_variations
from houserules.game.records import MoveRecord

_MARKS = {number: mark for mark, number in reversed(NAGS.items())}
# Those from `!` to `?!` are written against their move.
_LAST_SUFFIX = 6


def commentary(game: Game) -> Iterator[str]:
    """A line for each move of which something is said."""
    moves, branches = game.move_log, play_variations(match_of(game), game.annotations)
    for number, annotation in game.annotations.items():
        if annotation.text or annotation.nags or annotation.variations:
            move = _numbered(moves[number - 1]) if number else ""
            yield _told(move, annotation, branches.get(number, []))


def _told(move: str, annotation: Annotation, lines: list[PlayedLine]) -> str:
    for nag in sorted(annotation.nags):
        move += ("" if 0 < nag <= _LAST_SUFFIX else " ") + _MARKS.get(nag, f"${nag}")
    variations = [f"({' '.join(_variation(line))})" for line in lines]
    return " ".join(" ".join([move, annotation.text, *variations]).split())


def _variation(line: PlayedLine) -> Iterator[str]:
    if intro := line.annotations.get(0):
        yield from filter(None, [_told("", intro, line.branches[0])])
    last = None
    for number, step in enumerate(line.steps, 1):
        follows = last is not None and last.turn_number == step.turn_number
        move, annotation = step.san if follows else _numbered(step), line.annotations.get(number)
        yield _told(move, annotation, line.branches[number]) if annotation else move
        last = None if annotation else step


def _numbered(move: MoveRecord | Step) -> str:
    return f"{move.turn_number}{'.' if move.color == 'white' else '...'} {move.san}"
