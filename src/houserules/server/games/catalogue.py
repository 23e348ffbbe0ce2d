"""Everything that is registered. Plugins are loaded before the server starts, so it is cached."""

from functools import cache

from houserules.bot.levels import LEVELS
from houserules.engine.board.zones import BUILT_IN
from houserules.errors import HouserulesError, unknown
from houserules.ext.layout import LAYOUTS
from houserules.ext.piece_type import PIECE_TYPES
from houserules.gallery import GALLERY, GalleryGame, Measurement, ready_made
from houserules.game.game import Game, match_of
from houserules.game.views import catalogue, view
from houserules.game.views.shapes.pieces import PieceType
from houserules.lab.report import method_of
from houserules.lab.statistics import Estimate, judge
from houserules.modifiers import catalogue as modifiers
from houserules.server.games.definitions import definition_of
from houserules.server.games.game_state import setup_of
from houserules.server.protocol.http import Catalogue, ReadyMadeGame
from houserules.server.protocol.lab import Balance
from houserules.variants import variant_names


@cache
def piece_types() -> list[PieceType]:
    return catalogue.piece_types()


@cache
def whole_catalogue() -> Catalogue:
    return {
        "presets": catalogue.presets(),
        "layouts": [
            {
                **layout,
                "facts": view.board_of_fen(layout["fen"]),
                "shuffled": LAYOUTS.get(layout["id"]).shuffle is not None,
            }
            for layout in catalogue.layouts()
        ],
        "pieceTypes": piece_types(),
        "pieceDefinitions": [
            definition_of(each, each.movement)
            for each in PIECE_TYPES.all()
            if isinstance(each.movement, str)
        ],
        "zones": BUILT_IN,
        "games": [_ready_made(entry) for entry in GALLERY],
        "botLevels": [{"level": number, "name": level.name} for number, level in LEVELS.items()],
        "modifierKinds": modifiers.modifier_kinds(),
        "blocks": modifiers.blocks(),
        "blockLanguage": modifiers.block_language(),
        "templates": modifiers.templates(),
        "profiles": modifiers.profiles(),
    }


@cache
def variants() -> dict[str, GalleryGame]:
    """The library's games by their ids, and then each other layout as a game of its own."""
    games = {name: ready_made(name) for name in variant_names()}
    for layout in LAYOUTS.all():
        setup: dict[str, object] = {"layout": layout.id, "presets": [*layout.suggested_presets[:1]]}
        games.setdefault(layout.id, GalleryGame(layout.id, layout.name, layout.description, setup))
    return games


def variant(name: str) -> ReadyMadeGame:
    if name not in variants():
        raise HouserulesError(unknown("variant", name, variants()), code="NOT_FOUND")
    return _ready_made(variants()[name])


def _ready_made(entry: GalleryGame) -> ReadyMadeGame:
    game = Game.from_setup(entry.setup)
    return {
        "id": entry.id,
        "name": entry.name,
        "description": entry.description,
        "setup": setup_of(game),
        "facts": view.board(match_of(game)),
        "display": view.display(match_of(game)),
        "balance": _balance(found) if (found := entry.measurement) else None,
    }


def _balance(found: Measurement) -> Balance:
    results = found["white"], found["draws"], found["black"]
    estimate = Estimate.of(*results)
    assert estimate is not None
    leaning, verdict = judge(estimate, found["unfinished"] > sum(results))
    return {
        "score": estimate.score,
        "interval": [estimate.low, estimate.high],
        "leaning": leaning,
        "verdict": verdict,
        "method": method_of(sum(results) + found["unfinished"], found["nodes"]),
    }
