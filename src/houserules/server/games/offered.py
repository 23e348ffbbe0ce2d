"""The legal moves, already encoded. They are most of every message about a move."""

from houserules.game.play.match import Match
from houserules.game.views.moves import depends_on_position, legal_moves, listed
from houserules.server.encoding import json_text


def legal_moves_text(match: Match) -> str:
    """`legal_moves` as JSON. Games share their moves, so each is encoded once."""
    if match.result is not None:
        return "[]"
    texts = []
    for move in match.moves:
        if not move.encoded:
            if depends_on_position(move):
                return json_text(legal_moves(match))
            move.encoded = json_text(listed([move])[0])
        texts.append(move.encoded)
    return f"[{','.join(texts)}]"
