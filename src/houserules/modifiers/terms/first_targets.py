"""Two ways to choose pieces that stored modifiers have. "Pieces" says the same, and more.

Their distances never wrap round a board, and a modifier's runtime knows just what they read.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, final

from houserules.engine.board.geometry import NEUTRAL
from houserules.engine.state.piece import Piece
from houserules.ext.access import NOTHING, Access
from houserules.ext.registry import register
from houserules.ext.scene import Scene
from houserules.ext.telling import Telling
from houserules.ext.term import LOOKS_IN_AN_OPERATION, Article, PiecesTerm
from houserules.ext.term_kind import Param, TermKind, one_of
from houserules.modifiers import words
from houserules.modifiers.terms import values
from houserules.modifiers.terms.fixed_squares import Listed, is_zone
from houserules.reading.fields import respelled


@final
class OnSquares(PiecesTerm):
    def __init__(self, squares: tuple[str, ...]) -> None:
        self.squares: Final = squares
        self.listed: Final = Listed(squares, "you")

    def pieces(self, scene: Scene) -> list[Piece]:
        position, found = scene.position, []
        indexes = self.listed.indexes(scene)
        position.spend(len(indexes) // LOOKS_IN_AN_OPERATION)
        for index in indexes:
            piece = position.board[index]
            if piece is not None and piece.side != NEUTRAL:
                found.append(piece)
        return found

    def includes(self, scene: Scene, piece: Piece) -> bool:
        return piece.side != NEUTRAL and self.listed.has(scene, piece.index)

    def name(self, telling: Telling, article: Article) -> str:
        is_one = len(self.squares) == 1 and not is_zone(self.squares[0])
        noun = "pieces" if article == "all" else f"{'the' if is_one else article} piece"
        return f"{noun} {self.listed.place(telling)}"

    def what_it_reads(self) -> Access:
        return Access("square", radius=None)


@final
class Related(PiecesTerm):
    def __init__(self, relation: str, only: values.PieceFilter | None, radius: int | None) -> None:
        self.relation: Final = relation
        self.piece_type: Final[str | None] = None if only is None else only.piece_type
        self.radius: Final = radius
        self._reach: Final = radius or 99
        self._is_ally: Final = relation == "ally"
        self.needs = frozenset(["self"])

    def pieces(self, scene: Scene) -> list[Piece]:
        position, piece = scene.position, scene.piece
        found: list[Piece] = []
        if piece is not None:
            for index in position.geometry.around(piece.index, self._reach).indexes:
                other = position.board[index]
                if other is not None and self._fits(piece, other):
                    found.append(other)
        position.spend(len(found) // LOOKS_IN_AN_OPERATION)
        return found

    def includes(self, scene: Scene, piece: Piece) -> bool:
        own = scene.piece
        if own is None or not self._fits(own, piece):
            return False
        return scene.position.geometry.around(own.index, self._reach).holds[piece.index]

    def _fits(self, own: Piece, other: Piece) -> bool:
        if own.side == NEUTRAL or other is own:
            return False
        if other.side != (own.side if self._is_ally else 1 - own.side):
            return False
        return self.piece_type is None or other.is_a(self.piece_type)

    def again(self) -> str:
        return f"that {self.relation}"

    def name(self, telling: Telling, article: Article) -> str:
        return self.name_for(telling.again, article)

    def name_for(self, owner: str, article: Article) -> str:
        """Always in the singular. `owner` says whose allies or enemies, if that needs saying."""
        who = self.relation
        if self.piece_type is not None:
            who = f"{'allied' if self._is_ally else who} {words.piece_name(self.piece_type)}"
        who = f"{who} of {owner}" if owner else who
        if self.radius is not None:
            who = f"adjacent {who}" if self.radius == 1 else f"{who} within {self.radius} squares"
        return words.one(who) if article == "a" else f"{'no' if article == 'no' else 'each'} {who}"

    def what_it_reads(self) -> Access:
        return Access("square", radius=self.radius) | (
            Access("type") if self.piece_type else NOTHING
        )


def _names_squares(given: object) -> bool:
    return isinstance(given, Mapping) and "squares" in respelled(given, frozenset({"squares"}))


def _related(given: object) -> Mapping[str, object] | None:
    return given if isinstance(given, Mapping) and not _names_squares(given) else None


register(
    TermKind(
        "on-these-squares",
        "On squares",
        "The pieces on these squares.",
        OnSquares,
        (Param("squares", "Squares", values.SQUARES),),
        {"squares": ["d4"]},
        is_offered=False,
        expand=lambda given: (
            given if isinstance(given, Mapping) and _names_squares(given) else None
        ),
        shorten=lambda params, _: params,
    )
)
register(
    TermKind(
        "allies-or-enemies",
        "Allies or enemies",
        "This piece's other allies, or its enemies, perhaps only those that are near it.",
        Related,
        (
            Param("relation", "Relation", one_of({"ally": "Allies", "enemy": "Enemies"})),
            Param("filter", "Only", values.PIECE_FILTER, None),
            Param("radius", "Radius", values.STEPS, None),
        ),
        {"relation": "enemy", "radius": 1},
        expand=_related,
        shorten=lambda params, _: {key: value for key, value in params.items() if value},
    )
)
