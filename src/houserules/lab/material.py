"""Who was ahead in which pieces, in the course of one game."""

from collections import Counter
from itertools import groupby

from houserules.engine.board.geometry import BLACK, WHITE
from houserules.engine.state.position import Position
from houserules.engine.state.turn_state import hand_of

Lead = dict[str, int]
"""By piece type, how many more White has than Black, on the board and in hand. None is 0."""

_SETTLED = 3
"""A lead that lasts for fewer half-moves is the middle of an exchange."""


def lead_in(position: Position) -> Lead:
    lead = Counter[str]()
    for side, sign in ((WHITE, 1), (BLACK, -1)):
        for piece_type in (*(p.type for p in position.armies[side]), *hand_of(position, side)):
            lead[piece_type] += sign
    return {piece_type: count for piece_type, count in sorted(lead.items()) if count}


def settled(leads: list[Lead]) -> list[Lead]:
    """Of the leads before each half-move, those that lasted, each once."""
    return [lead for lead, alike in groupby(leads) if len(list(alike)) >= _SETTLED]
