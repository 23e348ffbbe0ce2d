"""The moves of a game as PGN, with its other actions and its annotations."""

import re
from collections.abc import Iterable, Iterator, Mapping

from houserules.formats.annotations import Annotation
from houserules.formats.pgn_actions import without_actions, write_comment, write_roll
from houserules.game.play.match import Action
from houserules.game.play.variations import Branches, PlayedLine, Step
from houserules.notation.squares import SQUARE_PATTERN

_WIDTH = 79
_PLACING = re.compile(f"@({SQUARE_PATTERN}):[a-z0-9-]+([+#]?)")
_BRACES = str.maketrans({"{": "(", "}": ")", "\r": " "})
# Readers take a tag at the start of a line for the next game's.
_BEFORE_A_TAG = re.compile(r'\n(?=[^\S\n]*+\[\w++\s++")')
_NOTHING = Annotation()


def write_movetext(
    actions: Iterable[Action],
    annotations: Mapping[int, Annotation],
    branches: Branches,
    result: str,
    joins_steps: bool,
) -> Iterator[str]:
    """Its lines. With `joins_steps`, a step that closes a turn follows its move: `e4,d5`."""
    # On the main line, a reader would obey an action that a comment quotes.
    harmless = {
        number: Annotation(without_actions(each.comment), each.nags)
        for number, each in annotations.items()
    }
    return _wrapped([*_words(actions, harmless, branches, joins_steps), result])


def _words(
    actions: Iterable[Action | Step],
    annotations: Mapping[int, Annotation],
    branches: Branches,
    joins_steps: bool,
) -> Iterator[str]:
    """Black's turn gets its number too, unless it follows a lone move of White's."""
    turn, number = None, 0
    needs_number = True
    yield from _remarks(annotations.get(0, _NOTHING))
    # Those of the last half-move, which wait for a step that may be joined to it.
    due = branches.get(0, [])
    for action in actions:
        joined = None
        if joins_steps and not isinstance(action, dict):
            is_parted = annotations.get(number) or branches.get(number + 1) or action.roll
            if number and not is_parted and action.action:
                joined = _PLACING.fullmatch(action.san)
        if due and not joined:
            yield from _variations(due, joins_steps)
            due, needs_number = [], True
        if isinstance(action, dict):
            yield write_comment(action)
            needs_number = True
            continue
        if action.roll:
            yield write_roll(action.roll)
            needs_number = True
        if joined:
            yield f",{joined[1]}{joined[2]}"
        elif turn == (action.turn_number, action.color) or action.san[0] == ",":
            yield action.san
            needs_number = True
        else:
            turn = action.turn_number, action.color
            if action.color == "white":
                yield f"{action.turn_number}. {action.san}"
            else:
                yield f"{action.turn_number}... {action.san}" if needs_number else action.san
            needs_number = False
        number += 1
        due = due or branches.get(number, [])
        if annotation := annotations.get(number):
            yield from _remarks(annotation)
            needs_number = needs_number or bool(annotation.comment)
    yield from _variations(due, joins_steps)


def _remarks(annotation: Annotation) -> Iterator[str]:
    """A comment cannot hold braces."""
    yield from (f"${nag}" for nag in annotation.nags)
    if annotation.comment:
        yield "{" + _BEFORE_A_TAG.sub(" ", annotation.comment.translate(_BRACES)) + "}"


def _variations(lines: list[PlayedLine], joins_steps: bool) -> Iterator[str]:
    for line in lines:
        if words := list(_words(line.steps, line.annotations, line.branches, joins_steps)):
            words[0] = "(" + words[0]
            words[-1] += ")"
            yield from words


def _wrapped(words: Iterable[str]) -> Iterator[str]:
    """No line begins with `%`, which would hide it from readers."""
    line = ""
    for word in words:
        if word.startswith(","):
            line, _, move = line.rpartition(" ")
            word = move + word
        if line and len(line) + 1 + len(word) > _WIDTH and word[0] != "%":
            yield line
            line = ""
        line = f"{line} {word}" if line else word
    yield line
