"""A position from a FEN's fields, and back."""

from __future__ import annotations

from houserules.engine import rule_change
from houserules.engine.board.geometry import BLACK, NEUTRAL, WHITE, color_of, side_of
from houserules.engine.board.move import Move
from houserules.engine.contexts import events, questions
from houserules.engine.moves import attacks, castling, en_passant, royalty
from houserules.engine.play import changes, turn
from houserules.engine.rules.rules import Rules
from houserules.engine.start import empty_position
from houserules.engine.state.dice import Dice
from houserules.engine.state.position import Position
from houserules.errors import LayoutError, PluginError
from houserules.notation.fen import HOLE, Fen
from houserules.notation.fen_writer import format_board, format_fen


def set_up(
    rules: Rules, fen: Fen, types: dict[str, str], work_limit: int, dice: Dice | None = None
) -> Position:
    """The position before its first turn starts. `types` maps the FEN's letters to piece types.

    With `dice` it is a real game's start, and stays live for `start`. Without, nothing is rolled.
    """
    position = empty_position(rules)
    if dice is not None:
        position.dice, position.live_depth = dice, position.depth
    position.work_left = work_limit
    position.side = side_of(fen.turn)
    position.clock = 0 if fen.count_limit else fen.clock
    position.move_number = fen.move_number
    pieces = []
    for square, letter in fen.letters.items():
        side = WHITE if letter.isupper() else BLACK
        if rules.species(types[letter.lower()]).traits.neutral:
            side = NEUTRAL
        role = rules.role(types[letter.lower()], side)
        piece = position.add(role, side, rules.geometry.index(square))
        piece.home_index = piece.index
        pieces.append(piece)
    castling.read_field(position, fen.castling)
    for preset in rules.presets:
        rule_change.activate(position, preset, None)
    for piece in pieces:
        changes.report_spawn(position, piece, "setup")
    _read_extensions(position, fen, types)
    rule_change.announce(position)
    en_passant.read_field(position, fen.en_passant)
    return position


def start(position: Position) -> None:
    """Starts the first turn. Raises LayoutError if the side not to move stands in check."""
    waiting = 1 - position.side
    if attacks.is_in_check(position, waiting) and royalty.self_check_binds(position, waiting):
        raise LayoutError(
            f"{color_of(waiting).title()} is in check, but it is "
            f"{color_of(position.side).title()}'s turn; move a piece or change the side to move"
        )
    turn.start(position)


def _read_extensions(position: Position, fen: Fen, types: dict[str, str]) -> None:
    for hook in position.rules.hooks("read_fen"):
        try:
            fen = hook.one(hook.call(events.FenEvent(position, fen, types)), Fen)
        except PluginError as error:
            if isinstance(error.__cause__, LayoutError):
                raise error.__cause__ from None
            raise
    unread = ""
    if fen.reserves:
        unread = f"the reserves [{fen.reserves}]"
    elif fen.extras:
        unread = f"the field {fen.extras[0]!r}"
    elif fen.count_limit:
        unread = f"a count to {fen.count_limit}"
    if unread:
        raise LayoutError(
            f"the FEN has {unread}, which no active preset uses; add the preset, or take that out"
        )


def text_of(position: Position, legal_moves: list[Move]) -> str:
    """The FEN. A server writes one for every move, so its fields are only built for a hook."""
    if position.rules.hooks("write_fen"):
        return format_fen(fields_of(position, legal_moves))
    geometry, board = position.geometry, position.board
    cells: list[str | None] = [None] * len(board)
    for piece in board:
        if piece is not None:
            cells[piece.index] = HOLE if piece.role.is_hole else piece.role.fen_letter
    for square in geometry.shape.holes:
        cells[geometry.index(square)] = HOLE
    turn = "w" if position.side == WHITE else "b"
    rights = castling.write_field(position) or "-"
    steps = "".join(en_passant.write_field(position, legal_moves)) or "-"
    counts = f"{position.clock} {position.move_number}"
    return f"{format_board(cells, geometry.files)} {turn} {rights} {steps} {counts}"


def fields_of(position: Position, legal_moves: list[Move]) -> Fen:
    letters, holes = {}, position.geometry.shape.holes
    for piece in position.board:
        if piece is not None and piece.role.is_hole:
            holes |= {piece.square}
        elif piece is not None:
            letters[piece.square] = piece.role.fen_letter
    fen = Fen(
        position.geometry.files,
        position.geometry.ranks,
        letters,
        color_of(position.side),
        castling.write_field(position),
        en_passant.write_field(position, legal_moves),
        position.clock,
        position.move_number,
        holes=holes,
    )
    for hook in position.rules.hooks("write_fen"):
        fen = hook.one(hook.call(questions.FenContext(position, fen)), Fen)
    return fen
