"""The squares that a piece or a move has been to."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import color_of
from houserules.engine.board.move import NOWHERE
from houserules.engine.state.piece import Piece
from houserules.engine.values import Opening
from houserules.ext.registry import register
from houserules.ext.scene import OPPONENT, SIDES, Scene
from houserules.ext.telling import Telling
from houserules.ext.term import PiecesTerm, SquaresTerm, TypesTerm
from houserules.ext.term_kind import Param, TermKind, side_param
from houserules.modifiers.terms.named import is_subject, left_last


def in_order(indexes: list[int]) -> list[int]:
    """Each once, in square order."""
    return sorted(set(indexes)) if len(indexes) > 1 else indexes


def on_the_board(scene: Scene, indexes: list[int]) -> list[int]:
    """The same, without NOWHERE or the board's own holes."""
    is_hole = scene.position.geometry.is_hole
    return in_order([index for index in indexes if index != NOWHERE and not is_hole[index]])


@final
class Origin(SquaresTerm):
    def __init__(self, piece: PiecesTerm) -> None:
        self._piece: Final = piece

    def indexes(self, scene: Scene) -> list[int]:
        return on_the_board(scene, [left_by(scene, piece) for piece in self._piece.pieces(scene)])

    def is_quick_to_list(self) -> bool:
        return True

    def describe(self, telling: Telling) -> str:
        return f"the square just left by {self._piece.name(telling.later(), 'a')}"


def left_by(scene: Scene, piece: Piece) -> int:
    move, indexes = scene.move, scene.position.geometry.indexes
    if scene.origins is not None and piece in scene.origins:
        return indexes[scene.origins[piece]]
    if scene.is_made and move is not None and piece is scene.mover:
        return NOWHERE if piece.index == move.origin else move.origin
    left = piece.facts.get(left_last(scene.owner, 0)) or piece.facts.get(left_last(scene.owner, 1))
    return indexes[left] if left and isinstance(left, str) else NOWHERE


register(
    TermKind(
        "origin",
        "The square just left",
        "The square that a piece has left in this move; or, for the piece that moved last, then.",
        Origin,
        (Param("piece", "By", PiecesTerm, "each"),),
        needs=("origin",),
        expand=lambda given: {} if str(given).strip().lower() == "origin" else None,
        shorten=lambda params, _: None if params else "origin",
    )
)


@final
class Start(SquaresTerm):
    def __init__(self, piece: PiecesTerm) -> None:
        self._piece: Final = piece

    def indexes(self, scene: Scene) -> list[int]:
        return on_the_board(scene, [piece.home_index for piece in self._piece.pieces(scene)])

    def is_quick_to_list(self) -> bool:
        return True

    def bound(self, opening: Opening, you: int) -> frozenset[str] | None:
        return frozenset() if is_subject(self._piece) else None

    def describe(self, telling: Telling) -> str:
        return f"the square where {self._piece.name(telling.later(), 'a')} began"


register(
    TermKind(
        "start",
        "A piece's first square",
        "The square on which a piece began the game. One that came later has none.",
        Start,
        (Param("piece", "Of", PiecesTerm, "each"),),
        expand=lambda given: {} if str(given).strip().lower() == "start" else None,
        shorten=lambda params, _: None if params else "start",
    )
)


@final
class Homes(SquaresTerm):
    def __init__(self, types: TypesTerm, side: str) -> None:
        self._types: Final = types
        self._told: Final = side
        self._side: Final = SIDES[side]

    def indexes(self, scene: Scene) -> list[int]:
        rules, own = scene.position.rules, color_of(scene.side_of(self._side))
        types = self._types.types(scene)
        scene.position.spend(1)
        return on_the_board(
            scene,
            [
                rules.geometry.indexes[square]
                for color, piece_type, square in rules.opening.homes
                if color == own and piece_type in types
            ],
        )

    def is_quick_to_list(self) -> bool:
        return True

    def bound(self, opening: Opening, you: int) -> frozenset[str] | None:
        own = color_of(1 - you) if self._side == OPPONENT else None
        return frozenset([square for color, _, square in opening.homes if own in (None, color)])

    def describe(self, telling: Telling) -> str:
        types = self._types.describe(telling).removeprefix("a piece of ")
        return f"{telling.whose(self._told)} home square for {types}"


register(
    TermKind(
        "homes",
        "Home squares",
        "Where the layout puts a side's pieces of a type: b1 and g1 for White's knights.",
        Homes,
        (Param("types", "Of", TypesTerm), side_param()),
        {"types": "queen"},
        needs=("opening",),
    )
)


@final
class Destination(SquaresTerm):
    def indexes(self, scene: Scene) -> list[int]:
        return [] if scene.move is None or scene.move.target == NOWHERE else [scene.move.target]

    def is_quick_to_list(self) -> bool:
        return True

    def describe(self, telling: Telling) -> str:
        return telling.destination


register(
    TermKind(
        "destination",
        "The chosen square",
        "The square that the player chose: where the move goes, or where an action is used.",
        Destination,
        needs=("destination",),
    )
)
