"""The reasons for being idle that several blocks share."""

from collections.abc import Iterable
from dataclasses import replace

from houserules.ext import Line
from houserules.ext.block_candidate import Candidate
from houserules.modifiers.attributes import HP, HP_FRACTION, MAX_HP
from houserules.modifiers.kinds.damage_resistance import DamageResistance
from houserules.modifiers.kinds.hp_bonus import HpBonus

HIT_POINTS = frozenset({HP, MAX_HP, HP_FRACTION})
ABOUT_HIT_POINTS = HIT_POINTS | {HpBonus.attribute, DamageResistance.attribute}

NO_AMOUNT = "the amount is 0"


def why_no_further(bearer: Candidate) -> str | None:
    """If a longer reach gives the piece no new move."""
    if bearer.game.has_one_shaper and bearer.game.slides_are_full:
        return "the piece already reaches across the board"
    return None


def why_no_range(bearer: Candidate, *, lengthens: bool) -> str | None:
    if bearer.game.has_one_shaper and not any(line.slides for line in bearer.native.lines):
        return "the piece does not slide; “Change reach” works on leaps and steps too"
    return why_no_further(bearer) if lengthens else None


def why_nothing_new(bearer: Candidate, lines: Iterable[Line]) -> str | None:
    """If these lines give the piece no move that it lacks."""
    safe = bearer.game.has_one_shaper and bearer.game.slides_are_full
    is_old = all(any(_covers(own, line, safe) for own in bearer.native.lines) for line in lines)
    return "the piece already moves that way" if is_old else None


def _covers(own: Line, line: Line, slides_are_safe: bool) -> bool:
    is_alike = own == replace(line, reach=own.reach, moves=own.moves, captures=own.captures)
    does_as_much = own.moves >= line.moves and own.captures >= line.captures
    # A loss of range can leave a slide shorter than a step.
    is_as_long = own.reach >= line.reach and (slides_are_safe or own.slides == line.slides)
    return is_alike and does_as_much and is_as_long
