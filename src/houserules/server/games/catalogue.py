"""Everything that is registered. Plugins are loaded before the server starts, so it is cached."""

from functools import cache

from houserules.gallery import GALLERY, GalleryGame
from houserules.game import Game, catalogue, view
from houserules.game.shapes.rules import PieceType
from houserules.modifiers import catalogue as modifiers
from houserules.server.games.standing import setup_of
from houserules.server.protocol.http import Catalogue, ReadyMadeGame


@cache
def piece_types() -> list[PieceType]:
    return catalogue.piece_types()


@cache
def whole_catalogue() -> Catalogue:
    return {
        "presets": catalogue.presets(),
        "layouts": [
            {**layout, "facts": view.board_of_fen(layout["fen"])} for layout in catalogue.layouts()
        ],
        "pieceTypes": piece_types(),
        "games": [_ready_made(entry) for entry in GALLERY],
        "modifierKinds": modifiers.modifier_kinds(),
        "blocks": modifiers.blocks(),
        "blockLanguage": modifiers.block_language(),
        "templates": modifiers.templates(),
        "profiles": modifiers.profiles(),
    }


def _ready_made(entry: GalleryGame) -> ReadyMadeGame:
    game = Game.from_setup(entry.setup)
    return {
        "id": entry.id,
        "name": entry.name,
        "description": entry.description,
        "setup": setup_of(game),
        "facts": view.board(game),
        "display": view.display(game),
    }
