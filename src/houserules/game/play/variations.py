"""Plays through a game's variations, to learn each half-move's SAN, side and number."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from houserules.errors import HouserulesError
from houserules.formats.annotations import Annotation, Variation
from houserules.formats.pgn_actions import read_comment
from houserules.game.play import actions
from houserules.game.play.match import Match
from houserules.game.play.starting import start_match
from houserules.game.records import MoveRecord
from houserules.notation.squares import Color


class Step(NamedTuple):
    """A half-move of a variation. With no `uci` it cannot be played, and `san` is as it was typed.

    `roll` is one that the comment before it does not have.
    """

    turn_number: int
    color: Color
    san: str
    uci: str | None = None
    action: str | None = None
    roll: str | None = None


@dataclass(frozen=True)
class PlayedLine:
    steps: list[Step]
    annotations: Mapping[int, Annotation]
    branches: Branches


Branches = dict[int, list[PlayedLine]]
"""The variations of a line, by the number of their annotation."""

_Turn = tuple[int, Color]


def play_variations(match: Match, annotations: Mapping[int, Annotation]) -> Branches:
    """They are played in a replay, under the rules of their moment. `match` is left alone."""
    last = max((number for number, each in annotations.items() if each.variations), default=None)
    if last is None:
        return {}
    start = start_match(match.setup, match.dice.copy())
    branches = {0: _branches(start, annotations.get(0), _turn_of(start))}
    replay: Match | None = start
    number = 0
    for action in match.actions:
        if isinstance(action, MoveRecord):
            number += 1
            turn = action.turn_number, action.color
            branches[number] = _branches(replay, annotations.get(number), turn)
        if number == last:
            break
        try:
            if replay is not None:
                actions.apply(replay, actions.write_action(action))
        except HouserulesError:
            replay = None  # A rule has been corrected since the game was played.
    return branches


def _branches(match: Match | None, annotation: Annotation | None, turn: _Turn) -> list[PlayedLine]:
    return [_played(match, each, turn) for each in annotation.variations] if annotation else []


def _played(start: Match | None, variation: Variation, turn: _Turn) -> PlayedLine:
    """From the first half-move that cannot be played, the sides are taken to alternate."""
    annotations, match, steps = variation.annotations, start, []
    done = len(start.actions) if start else 0
    branches = {0: _branches(match, annotations.get(0), turn)}
    for number, text in enumerate(variation.moves, 1):
        step, roll = Step(*turn, text), None
        try:
            roll = _obey(match, annotations[number - 1]) if number - 1 in annotations else None
        except HouserulesError:
            match = None
        branches[number] = _branches(match, annotations.get(number), turn)
        if match is not None:
            with suppress(HouserulesError):  # The step stays as it was typed.
                step = _step(match, text, roll)
            match.dice.replayed = None
        match = match if step.uci else None
        steps.append(step)
        turn = _turn_of(match) if match else _turn_after(turn)
    while start and len(start.actions) > done:
        start.roll_back()
    return PlayedLine(steps, annotations, branches)


def _obey(match: Match | None, annotation: Annotation) -> dict[str, object] | None:
    """Does the actions in its comment, but for the next half-move's roll, which it returns."""
    roll = None
    for action in read_comment(annotation.comment):
        if action.get("type") == "roll":
            roll = action
        elif match is not None:
            actions.apply(match, action)
    return roll


def _step(match: Match, text: str, roll: Mapping[str, object] | None) -> Step:
    move = match.find_move(text, play_on=True)
    if roll is not None:
        actions.apply(match, roll)
    record = match.play(move)
    untold = record.roll if roll is None else None
    return Step(record.turn_number, record.color, record.san, record.uci, record.action, untold)


def _turn_of(match: Match) -> _Turn:
    return match.position.move_number, match.turn


def _turn_after(turn: _Turn) -> _Turn:
    return (turn[0], "black") if turn[1] == "white" else (turn[0] + 1, "white")
