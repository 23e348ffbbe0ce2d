"""The reasons for being idle that several blocks share."""

from houserules.ext import Candidate, Sketch, SquaresTerm
from houserules.modifiers.attributes import HIT_POINTS
from houserules.modifiers.kinds.damage_resistance import DamageResistance
from houserules.modifiers.kinds.hp_bonus import HpBonus

ABOUT_HIT_POINTS = HIT_POINTS | {HpBonus.attribute, DamageResistance.attribute}


def covered(squares: SquaresTerm, board: Sketch) -> list[str]:
    """Those that it is sure to have, in any position."""
    return [each for each in board.squares() if squares.covers(each, board, board.color)]


def why_no_further(bearer: Candidate) -> str | None:
    """If a longer reach gives the piece no new move."""
    if bearer.game.has_one_shaper and bearer.game.slides_are_full:
        return "the piece already reaches across the board"
    return None


def why_no_range(bearer: Candidate, *, lengthens: bool) -> str | None:
    if bearer.game.has_one_shaper and not any(line.slides for line in bearer.native.lines):
        return "the piece does not slide; “Change reach” works on leaps and steps too"
    return why_no_further(bearer) if lengthens else None
