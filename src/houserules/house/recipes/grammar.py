"""The forms in which a sentence can name a piece, a number or a place."""

import re

from houserules.modifiers.words import one, plural
from houserules.notation.direction_words import number

Forms = dict[str, str]
"""The words for one thing, by the name of each form."""

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


def noun_forms(noun: str) -> Forms:
    """`pawn`, `pawns`, `a pawn`, `any pawn`."""
    return {"one": noun, "many": plural(noun), "a": one(noun), "any": f"any {noun}"}


def number_forms(amount: int, unit: str | None) -> Forms:
    """`2`, `two`, `second`, `twice`; with a unit also `2 turns`, `a turn`, `every second turn`."""
    forms = {
        "digits": str(amount),
        "words": number(amount),
        "ordinal": _ordinal(amount),
        "times": {1: "once", 2: "twice"}.get(amount, f"{number(amount)} times"),
    }
    if unit is None:
        return forms
    units = unit if amount == 1 else plural(unit)
    return forms | {
        "digits of": f"{amount} {units}",
        "words of": f"{number(amount)} {units}",
        "a": one(unit) if amount == 1 else f"{number(amount)} {units}",
        "every": f"every {unit}" if amount == 1 else f"every {number(amount)} {units}",
        "every nth": f"every {unit}" if amount == 1 else f"every {_ordinal(amount)} {unit}",
    }


def place_forms(place: str) -> Forms:
    """`the rim`, `on the rim`; `the centre`, `in the centre`."""
    is_flat = re.search(r"(rank|file|square)s?$|rim$|\d$", place)
    return {"bare": place, "at": f"{'on' if is_flat else 'in'} {place}"}


def _ordinal(amount: int) -> str:
    words = _ORDINALS.split()
    if 1 <= amount <= len(words):
        return words[amount - 1]
    ending = None if amount % 100 == 13 else {1: "st", 2: "nd", 3: "rd"}.get(amount % 10)
    return f"{amount}{ending or 'th'}"
