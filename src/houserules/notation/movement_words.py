"""Movement in plain words: `It slides any distance diagonally, or leaps like a knight.`

Lines are taken apart into single routes, which are then gathered into as few clauses as they fit.
So the words tell where a piece goes, however that was written. Zones are left to the caller.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Final, NamedTuple

from houserules.notation import direction_words as words
from houserules.notation.lines import LONGEST, Line, Offset, ring_of, shape_of
from houserules.notation.squares import SQUARE_PATTERN

FIRST_MOVE_FROM: Final = "its second rank"

_MOVES, _CAPTURES, _EN_PASSANT = 1, 2, 4
_MODES: Final = {
    _MOVES + _CAPTURES: "",
    _MOVES + _CAPTURES + _EN_PASSANT: "which can also capture en passant",
    _MOVES: "without capturing",
    _MOVES + _EN_PASSANT: "capturing only en passant",
    _CAPTURES: "only to capture",
    _CAPTURES + _EN_PASSANT: "only to capture, en passant too",
    _EN_PASSANT: "only to capture en passant",
}
_HOPS: Final = {
    "cannon": "hopping over exactly one piece on the way",
    "grasshopper": "hopping over the first piece on the way to stop right behind it",
}
_SQUARE: Final = (1, 0)


class _Kind(NamedTuple):
    """What the routes of one clause have in common. Clauses are told in this order."""

    is_first_move: bool
    hop: str
    legs: int
    shapes: tuple[Offset, ...]
    """Each leg's step without its direction: `_SQUARE`, or (2, 1) for a knight's leap."""
    times: int
    """How often the whole route may be taken."""
    lowest_rank: int
    not_onto: tuple[str, ...]


# Its first step's place in `ring_of`, its mode, the first leg's length, and for each further leg
# the turn and the length.
_Route = tuple[int, ...]
# A choice for each number of a route, such that every combination of choices is a route.
_Block = tuple[frozenset[int], ...]


@dataclass(frozen=True)
class _Clause:
    """In the text, `{s}` stands for the ending of each verb."""

    text: str
    is_plain: bool


def movement_sentences(lines: Iterable[Line], first_move_from: str = FIRST_MOVE_FROM) -> list[str]:
    """Sentences about "it". A move with a condition has a sentence of its own."""
    clauses = _clauses(lines, first_move_from)
    plain = [clause.text for clause in clauses if clause.is_plain]
    parts = [", or ".join(plain[start : start + 2]) for start in range(0, len(plain), 2)]
    parts += [clause.text for clause in clauses if not clause.is_plain]
    return [
        f"It {'also ' if index else ''}{part.format(s='s')}." for index, part in enumerate(parts)
    ] or ["It cannot move."]


def describe_movement(lines: Iterable[Line]) -> str:
    """The sentences as one text."""
    return " ".join(movement_sentences(lines))


def movement_phrase(lines: Iterable[Line], first_move_from: str = FIRST_MOVE_FROM) -> str:
    """What follows "can": `slide up to three squares diagonally, or leap like a knight`."""
    clauses = _clauses(lines, first_move_from)
    joint = ", or " if all(clause.is_plain for clause in clauses) else "; or "
    return joint.join(clause.text.format(s="") for clause in clauses) or "not move"


def _clauses(lines: Iterable[Line], first_move_from: str) -> list[_Clause]:
    kinds: dict[_Kind, set[_Route]] = {}
    for line in lines:
        for kind, route in _routes(line):
            kinds.setdefault(kind, set()).add(route)
    told = []
    for kind, routes in kinds.items():
        alike: dict[tuple[int, frozenset[int], tuple[str, ...]], set[int]] = {}
        for starts, modes, lengths, *later in _blocks(routes):
            rest = (*_later_legs(kind, later), *_conditions(kind, lengths, sum(modes)))
            alike.setdefault((sum(modes), lengths, rest), set()).update(starts)
        for (mode, lengths, rest), firsts in alike.items():
            text = ", ".join([_first_leg(kind, firsts, lengths), *rest])
            if kind.is_first_move:
                text += f", but only from {first_move_from}"
            order = kind.is_first_move, kind.hop, list(_MODES).index(mode), kind, min(firsts)
            told.append((order, text))
    return [_Clause(text, is_plain="," not in text) for _, text in sorted(told)]


def _routes(line: Line) -> Iterator[tuple[_Kind, _Route]]:
    if not any(line.step):
        return
    reach = 1 if line.via and line.repeats is None else min(line.reach, LONGEST)
    times, reach = (reach, 1) if line.repeats == "route" else (1, reach)
    modes = {_MOVES: line.moves, _CAPTURES: line.captures, _EN_PASSANT: line.en_passant}
    for length in range(2 if line.hop and not line.via else 1, reach + 1):
        steps = [step for step in line.via if any(step)] + [line.step] * length
        runs = [(step, len(list(run))) for step, run in groupby(steps)]
        if runs[-1][1] > LONGEST:
            return
        legs = [runs[0][1]]
        for (before, _), (after, count) in pairwise(runs):
            legs += [words.angle(before, after), count]
        shapes = tuple(shape_of(step) for step, _ in runs)
        limits = line.lowest_rank, line.not_onto
        kind = _Kind(line.is_first_move, line.hop or "", len(runs), shapes, times, *limits)
        start = ring_of(shapes[0]).index(runs[0][0])
        yield from ((kind, (start, mode, *legs)) for mode, has in modes.items() if has)


def _blocks(routes: set[_Route]) -> list[_Block]:
    """The routes, gathered from their last number to their first."""
    if routes == {()}:
        return [()]
    firsts: dict[_Block, set[int]] = {}
    for first, group in groupby(sorted(routes), key=lambda route: route[0]):
        for later in _blocks({route[1:] for route in group}):
            firsts.setdefault(later, set()).add(first)
    return [(frozenset(choices), *later) for later, choices in firsts.items()]


def _first_leg(kind: _Kind, starts: set[int], lengths: frozenset[int]) -> str:
    shape = kind.shapes[0]
    steps = [ring_of(shape)[start] for start in starts]
    # No hop is one square long, so that length can be told with the others.
    if kind.hop and kind.legs == 1 and {2, 3} <= lengths:
        lengths |= {1}
    return _leg(shape, words.leaps(steps) if shape[1] else words.compass(steps), lengths)


def _later_legs(kind: _Kind, later: list[frozenset[int]]) -> Iterator[str]:
    for (before, shape), angles, lengths in zip(
        pairwise(kind.shapes), later[::2], later[1::2], strict=True
    ):
        if angles == {0}:
            turn = "keep{s} its direction"
        elif before == shape and len(angles - {180}) == 6:
            turn = "turn{s} any way" if 180 in angles else "turn{s} any way but back"
        else:
            turn = f"turn{{s}} {words.turns(angles)}"
        yield f"then {turn} and {_leg(shape, words.leap(*shape) if shape[1] else '', lengths)}"


def _leg(shape: Offset, way: str, lengths: frozenset[int]) -> str:
    amount = words.amount(lengths)
    if shape == _SQUARE:
        far = "any distance" if len(lengths) == LONGEST else f"{amount} squares"
        return f"{'step{s} one square' if lengths == {1} else f'slide{{s}} {far}'} {way}".strip()
    leap = way if shape[1] else f"{words.squares(shape[0])} {way}".strip()
    return f"leap{{s}} {leap}" + ("" if lengths == {1} else f", {amount} times in a line")


def _conditions(kind: _Kind, lengths: frozenset[int], mode: int) -> Iterator[str]:
    if kind.times > 1:
        yield f"{words.amount(range(1, kind.times + 1))} times in a line"
    if kind.hop:
        yield _HOPS[kind.hop]
    elif set(kind.shapes) == {_SQUARE}:
        if kind.legs > 1 or 1 not in lengths:
            yield "if the way is clear"
    elif kind.legs > 1 or lengths != {1}:
        yield "if each stop on the way is empty"
    if _MODES[mode]:
        yield _MODES[mode]
    if kind.lowest_rank:
        ranks = "rank" if kind.lowest_rank == 1 else f"{words.number(kind.lowest_rank)} ranks"
        yield f"but never onto its first {ranks}"
    if kind.not_onto:
        yield f"but never onto {' or '.join(map(_place, kind.not_onto))}"


def _place(name: str) -> str:
    if re.fullmatch(SQUARE_PATTERN, name):
        return name
    spoken = name.removeprefix("the-").replace("-", " ")
    return f"{'its' if spoken.startswith('own ') else 'the'} {spoken}"
