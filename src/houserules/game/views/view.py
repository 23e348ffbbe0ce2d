"""A game as JSON, for whatever draws it without knowing its rules."""

from typing import Final

from houserules.engine.board.geometry import NEUTRAL, color_of
from houserules.engine.moves import attacks, royalty
from houserules.engine.state import turn_state
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.ext.display import PieceNote, TurnLength
from houserules.ext.names import Names, names_in_scope
from houserules.formats.look import Look
from houserules.game.play.match import Match
from houserules.game.play.rulebook import program_of
from houserules.game.views import displayed, piece_types, wording
from houserules.game.views.shapes import position as shapes
from houserules.game.views.surface import surface_of
from houserules.modifiers.explanation import explain
from houserules.notation.fen import Fen, parse_fen
from houserules.notation.squares import COLORS, parse_color

_NUMBERS: Final = (int, float)
_NO_MODIFIERS: Final[list[shapes.Modifier]] = []

Squares = list[list[shapes.Piece | None]]
"""What stands on each square, rank by rank. Drawings share the ranks that a move leaves alone."""


def board(match: Match) -> shapes.Board:
    return filled(empty_board(match), squares(match))


def filled(empty: shapes.Board, standing: Squares) -> shapes.Board:
    return {**empty, "pieces": pieces_on(standing)}


def pieces_on(standing: Squares) -> list[shapes.Piece]:
    return [piece for rank in standing for piece in rank if piece is not None]


def empty_board(match: Match, earlier: shapes.Board | None = None) -> shapes.Board:
    """The board without its pieces. Only its holes can differ from an `earlier` answer's."""
    setup, start = match.setup, match.setup.start
    drawn = _empty_board(start, setup.names, setup.look) if earlier is None else earlier
    made = [piece.square for piece in match.position.armies[NEUTRAL] if piece.role.is_hole]
    if not made and "holes" not in drawn:
        return drawn
    drawn = drawn.copy()
    drawn["holes"] = sorted([*start.holes, *made])
    if not drawn["holes"]:
        del drawn["holes"]
    return drawn


def _empty_board(start: Fen, names: Names, look: Look | None = None) -> shapes.Board:
    drawn: shapes.Board = {"files": start.files, "ranks": start.ranks, "pieces": []}
    if start.holes:
        drawn["holes"] = sorted(start.holes)
    if names.zones:
        drawn["zones"] = [
            {"name": zone.name, "white": list(zone.white), "black": list(zone.black)}
            for zone in names.zones
        ]
    if names.pieces.own:
        drawn["pieceTypes"] = piece_types.differing(names.pieces)
    if look:
        drawn["look"] = surface_of(look, start.files, start.ranks, names.zones)
    return drawn


def squares(match: Match, earlier: Squares | None = None) -> Squares:
    """`earlier` is the answer at `Match.forget`, under the same rules. It saves drawing again
    the pieces that nothing has changed since.
    """
    position = match.position
    program, files = program_of(position.rules), position.geometry.files
    if earlier is None:
        vacant: list[shapes.Piece | None] = [None] * files
        earlier, stale = [vacant] * position.geometry.ranks, set(range(position.geometry.size))
    else:
        stale = position.written_squares()
    drawn = earlier.copy()
    for index in stale:
        piece, rank = position.board[index], index // files
        if drawn[rank] is earlier[rank]:
            drawn[rank] = earlier[rank].copy()
        if piece is None or piece.role.is_hole:
            drawn[rank][index % files] = None
        else:
            modifiers = _NO_MODIFIERS if program is None else explain(program, piece)
            drawn[rank][index % files] = _piece(piece, modifiers)
    return drawn


def differences(before: Squares, after: Squares) -> tuple[list[shapes.Piece], list[int]]:
    """The pieces that are new or have changed, and the ids of those that are gone."""
    changed: list[shapes.Piece] = []
    gone: list[int] = []
    for rank in range(len(after)):
        was, now = before[rank], after[rank]
        for file in range(0 if now is was else len(now)):
            old, new = was[file], now[file]
            if old is not new and old != new:
                if new is not None:
                    changed.append(new)
                if old is not None:
                    gone.append(old["id"])
    for piece in changed:
        if piece["id"] in gone:
            gone.remove(piece["id"])
    return changed, gone


def _piece(piece: Piece, modifiers: list[shapes.Modifier]) -> shapes.Piece:
    attributes: dict[str, float] = {}
    for name, value in piece.facts.items():
        if name[0] != "_" and isinstance(value, _NUMBERS):
            attributes[name] = value + 0
    return {
        "id": piece.id,
        "type": piece.type,
        "color": piece.color,
        "square": piece.square,
        "attributes": attributes,
        "modifiers": modifiers,
    }


def board_of_fen(text: str) -> shapes.Board:
    """The board of a FEN that need not be playable, with the piece types and zones in scope.

    Raises LayoutError if it cannot be read.
    """
    fields, names = parse_fen(text), names_in_scope()
    drawn = _empty_board(fields, names)
    for number, (square, letter) in enumerate(fields.letters.items(), 1):
        kind = names.pieces.of_letter(letter)
        drawn["pieces"].append(
            {
                "id": number,
                "type": kind.id,
                "color": "neutral" if kind.traits.neutral else COLORS[letter.islower()],
                "square": square,
                "attributes": {},
                "modifiers": [],
            }
        )
    return drawn


def status(match: Match) -> shapes.Status:
    return _status(match, displayed.asked_for(match.position))


def display(match: Match) -> shapes.Display:
    """What the active rules ask to be shown."""
    return _display(match, displayed.asked_for(match.position))


def status_and_display(
    match: Match, earlier: shapes.Display | None = None
) -> tuple[shapes.Status, shapes.Display]:
    """`earlier` is the last answer for this match, under the same rules. It may serve again."""
    items, before = displayed.asked_for(match.position), match.shown
    match.shown = items
    if earlier is None or items != before or _has_notes(items):
        return _status(match, items), _display(match, items)
    return _status(match, items), earlier


def secrets(match: Match) -> list[shapes.Secret]:
    return [
        {"color": parse_color(rule.scope), "name": rule.name, "text": wording.secret_text(rule)}
        for rule in match.setup.secrets
    ]


def _has_notes(items: displayed.Items) -> bool:
    """Only a note is drawn from the position too, since it names the piece on its square."""
    return any(isinstance(item, PieceNote) for _, item in items)


def _display(match: Match, items: displayed.Items) -> shapes.Display:
    drawn = displayed.drawn(match.position, items)
    if match.setup.secrets:
        drawn["secrets"] = secrets(match)
    return drawn


def _status(match: Match, items: displayed.Items) -> shapes.Status:
    position, result = match.position, match.result
    depth = position.depth
    try:
        royals = royalty.royals(position, 0) + royalty.royals(position, 1)
        attacked = [piece.square for piece in royals if attacks.is_attacked(position, piece)]
        check = attacks.is_in_check(position, position.side)
    finally:
        position.unwind(depth)
    return {
        "fen": match.fen(),
        "turn": color_of(position.side),
        "check": check,
        "attackedRoyals": attacked,
        "halfMovesPlayed": position.half_moves,
        "halfMovesLeft": _half_moves_left(position, items),
        "canClaimDraw": match.claimable_draw() is not None,
        "result": None
        if result is None
        else {"winner": result.winner, "reason": result.reason, "description": str(result)},
    }


def _half_moves_left(position: Position, items: displayed.Items) -> int:
    if turn_state.is_closing(position):
        return 0
    if turn_state.CUT_SHORT in position.state:
        return 1
    half_moves = 1
    for _, item in items:
        if isinstance(item, TurnLength):
            half_moves = max(half_moves, item.half_moves)
    earned = turn_state.earned_moves(position, position.side)
    return max(1, half_moves - position.half_moves) + earned
