"""`Game.view`: a side's view in the library's own values."""

from houserules.game.play.match import Match
from houserules.game.records import PieceView, View
from houserules.game.secrets.seen import seen_by
from houserules.game.views import view
from houserules.notation.squares import Color, parse_color


def view_of(match: Match, color: Color) -> View:
    is_withheld = match.result is None and match.has_secrets()
    if is_withheld:
        seen = seen_by(match, color)
        fen, squares, fog = seen.status["fen"], seen.squares, seen.display.get("fog", [])
    else:
        fen, squares, fog = match.fen(), view.squares(match), []
    board = match.position.geometry
    return View(
        color,
        fen,
        frozenset(board.names) - {*fog} - board.shape.holes,
        [
            # A neutral piece has its own word for a colour, as in `Game.pieces`.
            PieceView(p["id"], p["type"], p["color"], p["square"], p["attributes"])  # type: ignore[arg-type]
            for p in view.pieces_on(squares)
        ],
        match.legal_moves() if color == match.turn else [],
        {
            parse_color(rule.scope): {**rule.to_dict(), "id": "secret"}
            for rule in match.setup.secrets
            if rule.scope == color or not is_withheld
        },
    )
