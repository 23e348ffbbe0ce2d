"""The 960 shuffled back ranks."""

from itertools import combinations

_KNIGHT_PLACES = list(combinations(range(5), 2))


def chess960_fen(seed: int) -> str:
    """The position with Scharnagl's number `seed % 960`. Number 518 is the classic one."""
    rest, light = divmod(seed % 960, 4)
    rest, dark = divmod(rest, 4)
    knights, queen = divmod(rest, 6)
    row = list("rkr")
    for place in _KNIGHT_PLACES[knights]:
        row.insert(place, "n")
    row.insert(queen, "q")
    for place in sorted((2 * light + 1, 2 * dark)):
        row.insert(place, "b")
    back = "".join(row)
    return f"{back}/pppppppp/8/8/8/8/PPPPPPPP/{back.upper()} w KQkq - 0 1"
