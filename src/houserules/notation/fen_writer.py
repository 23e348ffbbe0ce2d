"""A FEN's fields as text. It is apart from the reader so that it can be compiled."""

from typing import Final

from houserules.notation.fen import HOLE, Fen
from houserules.notation.squares import MAX_SIDE, square_name

_NAMES: Final = [[square_name(file, rank) for file in range(MAX_SIDE)] for rank in range(MAX_SIDE)]
_GAPS: Final = [str(count) for count in range(MAX_SIDE + 1)]


def format_fen(fen: Fen) -> str:
    """The text that `parse_fen` reads back."""
    letters, files = fen.letters, fen.files
    if fen.marked:
        letters = {name: letter + "~" * (name in fen.marked) for name, letter in letters.items()}
    if fen.holes:
        letters = letters | dict.fromkeys(fen.holes, HOLE)
    cells = [letters.get(_NAMES[rank][file]) for rank in range(fen.ranks) for file in range(files)]
    board = format_board(cells, files)
    if fen.reserves is not None:
        board += f"[{fen.reserves}]"
    fourth = str(fen.count_limit) if fen.count_limit else "".join(fen.en_passant)
    rights = " ".join([fen.castling or "-", fourth or "-", *fen.extras])
    return f"{board} {fen.turn[0]} {rights} {fen.clock} {fen.move_number}"


def format_board(cells: list[str | None], files: int) -> str:
    """The first field, from what is written on each square, in square order."""
    parts, corner = [], len(cells)
    while corner:
        corner -= files
        gap = 0
        for index in range(corner, corner + files):
            cell = cells[index]
            if cell is None:
                gap += 1
            else:
                if gap:
                    parts.append(_GAPS[gap])
                parts.append(cell)
                gap = 0
        if gap:
            parts.append(_GAPS[gap])
        if corner:
            parts.append("/")
    return "".join(parts)
