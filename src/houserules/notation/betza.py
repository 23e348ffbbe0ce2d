"""Betza's notation for movement: `N` is a knight, `BN` an archbishop, `mRcpR` a cannon."""

import re
from typing import Final, Literal

from houserules.errors import NotationError
from houserules.notation.lines import UNLIMITED, Line

Step = tuple[int, int]

MAX_LENGTH: Final = 256

_LEAPS: Final[dict[str, Step]] = {
    "W": (1, 0),
    "F": (1, 1),
    "D": (2, 0),
    "N": (2, 1),
    "A": (2, 2),
    "H": (3, 0),
    "C": (3, 1),
    "L": (3, 1),
    "Z": (3, 2),
    "J": (3, 2),
    "G": (3, 3),
}
_COMPOUNDS: Final = {
    "K": ("WF", 1),
    "R": ("W", UNLIMITED),
    "B": ("F", UNLIMITED),
    "Q": ("WF", UNLIMITED),
}
_VERTICAL: Final = "fbv"
_HORIZONTAL: Final = "lrs"
_DIRECTIONS: Final = _VERTICAL + _HORIZONTAL + "h"
_MODES: Final = "mcpgn"
_TERM: Final = re.compile(r"([a-z]*)([A-Z])(\2?)([0-9]{0,2})")


def parse_betza(text: str) -> tuple[Line, ...]:
    """The lines that this text describes. Raises NotationError, naming the faulty term.

    A term is prefixes, an atom, and then the atom again (a rider) or a reach. The prefixes are
    the directions `f b l r v s h`, `m` (moves), `c` (captures), `p` (cannon), `g` (grasshopper)
    and `n` (can be blocked).
    """
    if len(text) > MAX_LENGTH:
        raise NotationError(f"Betza text has at most {MAX_LENGTH} characters")
    rest = "".join(text.split())
    if not rest:
        raise NotationError("the Betza text is empty; write a movement such as 'N' or 'mRcpR'")
    lines: list[Line] = []
    while rest:
        term = _TERM.match(rest)
        if term is None:
            raise NotationError(f"Betza {text!r}: expected a capital letter such as N at {rest!r}")
        try:
            lines += _term_lines(*term.groups())
        except NotationError as error:
            raise NotationError(f"Betza {text!r}: in {term[0]!r}, {error}") from None
        rest = rest[term.end() :]
    return tuple(dict.fromkeys(lines))


def _term_lines(prefixes: str, atom: str, doubled: str, digits: str) -> list[Line]:
    if atom not in _LEAPS and atom not in _COMPOUNDS:
        raise NotationError(f"{atom} is not one of {' '.join([*_COMPOUNDS, *_LEAPS])}")
    for prefix in prefixes:
        if prefix not in _DIRECTIONS + _MODES:
            raise NotationError(f"{prefix} is not one of {' '.join(_DIRECTIONS + _MODES)}")
    leaps, reach = _COMPOUNDS.get(atom, (atom, 1))
    if digits or doubled:
        reach = int(digits or 0) or UNLIMITED
    hop: Literal["cannon", "grasshopper"] | None = None
    if "p" in prefixes or "g" in prefixes:
        hop = "cannon" if "p" in prefixes else "grasshopper"
        if reach == 1:
            raise NotationError("a hop needs a line that goes on, such as R or NN")
    if "n" in prefixes and reach > 1:
        raise NotationError("n is for a single leap")
    moves = "m" in prefixes or "c" not in prefixes
    captures = "c" in prefixes or "m" not in prefixes
    directions = "".join(prefix for prefix in prefixes if prefix in _DIRECTIONS)
    lines = []
    for leap in leaps:
        for step in _steps(_LEAPS[leap], directions):
            *via, last = _unit_steps(step) if "n" in prefixes else [step]
            lines.append(Line(*last, reach, moves, captures, hop, tuple(via)))
    if not lines:
        raise NotationError("the directions select no move")
    return lines


def _steps(leap: Step, directions: str) -> list[Step]:
    far, near = leap
    shapes = ((near, far), (far, near))
    every = sorted({(x * sx, y * sy) for x, y in shapes for sx in (1, -1) for sy in (1, -1)})
    if not directions:
        return every
    groups = _groups(directions, pairs=near > 0)
    return [step for step in every if any(_selects(group, step) for group in groups)]


def _groups(directions: str, *, pairs: bool) -> list[str]:
    """Splits the prefixes. Off the ranks and files, `fl`, `ff` and `fh` each name one set."""
    if not pairs:
        return list(directions)
    return re.findall(r"[fblr]h|ff|bb|ll|rr|vv|ss|[fbv][lrs]|[lrs][fbv]|.", directions)


def _selects(group: str, step: Step) -> bool:
    right, forward = step
    heads = {
        "f": forward > 0,
        "b": forward < 0,
        "v": forward != 0,
        "l": right < 0,
        "r": right > 0,
        "s": right != 0,
        "h": False,
    }
    if len(group) == 2 and group[1] == "h":
        return heads[group[0]]
    # The last letter names the axis of a knight-like leap's longer leg.
    along = abs(forward) >= abs(right) if group[-1] in _VERTICAL else abs(right) >= abs(forward)
    return along and all(heads[letter] for letter in group)


def _unit_steps(step: Step) -> list[Step]:
    """A leap taken square by square: straight first, then diagonally."""
    right, forward = step
    across, up = (right > 0) - (right < 0), (forward > 0) - (forward < 0)
    straight = (across, 0) if abs(right) > abs(forward) else (0, up)
    diagonals = min(abs(right), abs(forward))
    return [straight] * abs(abs(right) - abs(forward)) + [(across, up)] * diagonals
