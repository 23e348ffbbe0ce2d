"""A setup before anyone plays it: its position, its rules in words, and what is wrong with it."""

import time
from collections.abc import Mapping
from contextlib import suppress

from houserules.errors import HouserulesError
from houserules.ext.names import Names, naming
from houserules.formats.layout import read_layout
from houserules.formats.setup import read_setup
from houserules.game.game import Game, match_of
from houserules.game.play.cautions import cautions
from houserules.game.views import view
from houserules.game.views.shapes.position import Board
from houserules.server.games.commands import start_game
from houserules.server.games.game_state import game_state_of, setup_of
from houserules.server.games.modifiers import as_sent, problems_of, validate
from houserules.server.protocol.http import Problem, SetupPreview

_SEARCH_SECONDS = 1.0
_LONGEST_TURN = 2


def preview(setup: object) -> SetupPreview:
    try:
        game = start_game(setup)
        game_state = game_state_of(match_of(game))
        # What would bar even an empty profile, such as a side with no king, is worth a warning.
        report = validate(game_state.rules["profile"] or {"name": "Empty"}, game.setup)
        warnings = [*_warnings(game), *_cautions(game), *report["errors"], *report["warnings"]]
    except HouserulesError as fault:
        return {
            "errors": problems_of(fault),
            "warnings": [],
            "facts": _pieces_of(setup),
            "setup": None,
            "position": None,
            "rules": None,
        }
    return {
        "errors": [],
        "warnings": warnings,
        "facts": game_state.facts,
        "setup": setup_of(game),
        "position": game_state.position,
        "rules": game_state.rules,
    }


def _cautions(game: Game) -> list[Problem]:
    return [as_sent(caution) for caution in cautions(match_of(game).setup)]


def _warnings(game: Game) -> list[Problem]:
    if game.result:
        return [{"code": "ALREADY_OVER", "message": f"The game is over at once. {game.result}"}]
    deadline = time.thread_time() + _SEARCH_SECONDS
    for half_moves in range(1, _LONGEST_TURN + 1):
        if line := _winning_line(game, half_moves, deadline):
            message = f"{game.turn.title()} can win on the first turn, with {' then '.join(line)}."
            return [{"code": "FIRST_MOVE_WINS", "message": message}]
    return []


def _winning_line(game: Game, half_moves: int, deadline: float) -> list[str] | None:
    """Half-moves of one turn that win it for the side to move, if found before the deadline."""
    mover = game.turn
    for move in game.legal_moves():
        if time.thread_time() > deadline:
            break
        san = game.play(move).san
        line: list[str] | None = None
        if game.result:
            line = [] if game.result.winner == mover else None
        elif half_moves > 1 and game.turn == mover:
            line = _winning_line(game, half_moves - 1, deadline)
        game.undo()
        if line is not None:
            return [san, *line]
    return None


def _pieces_of(setup: object) -> Board | None:
    """The board of a setup that cannot be played, if that much of it can be read."""
    if not isinstance(setup, Mapping):
        return None
    layout, fen = setup.get("layout") or "classic", setup.get("fen")
    try:
        fen = fen or (layout.get("fen") if isinstance(layout, Mapping) else read_layout(layout).fen)
        if not isinstance(fen, str):
            return None
        with naming(_names_of(setup, fen)):
            return view.board_of_fen(fen)
    except HouserulesError:
        return None  # The setup's own error says why.


def _names_of(setup: Mapping[str, object], fen: str) -> Names:
    """As many of the setup's own pieces and zones as can be read."""
    for keys in (("pieces", "zones"), ("pieces",)):
        with suppress(HouserulesError):
            return read_setup({"fen": fen} | {key: setup.get(key) for key in keys}).names
    return Names()
