"""Choosing pieces: by side, type, square and any condition; and the best of some."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, final

from houserules.engine.board.geometry import NEUTRAL
from houserules.engine.state.piece import Piece
from houserules.engine.traits import Species
from houserules.ext.names import names_in_scope
from houserules.ext.registry import register
from houserules.ext.scene import OPPONENT, OWNER, SIDES, YOU, Scene
from houserules.ext.telling import Telling
from houserules.ext.term import (
    Article,
    ConditionTerm,
    NumberTerm,
    PiecesTerm,
    SquaresTerm,
    Term,
    TypesTerm,
)
from houserules.ext.term_kind import Param, TermKind, side_param
from houserules.modifiers import words
from houserules.modifiers.terms.named import Named
from houserules.modifiers.terms.phrasing import closed, in_a_row

_EITHER: Final = -1


@final
class Pieces(PiecesTerm):
    def __init__(
        self,
        side: str | None,
        types: TypesTerm | None,
        but: TypesTerm | None,
        on: SquaresTerm | None,
        where: ConditionTerm | None,
        among: PiecesTerm | None,
    ) -> None:
        self.side: Final = side
        self._side: Final = _EITHER if side is None else SIDES[side]
        self._types: Final = types
        self._but: Final = but
        self._on: Final = on
        self._where: Final = where
        self._among: Final = among

    def pieces(self, scene: Scene) -> list[Piece]:
        return self._found(scene, self._side_in(scene), True)

    def pieces_of(self, scene: Scene, side: int) -> list[Piece]:
        named = self._side_in(scene)
        return self._found(scene, side, True) if named == _EITHER or named == side else []

    def includes(self, scene: Scene, piece: Piece) -> bool:
        if not _is_of(piece, self._side_in(scene)):
            return False
        if self._among is not None and not self._among.includes(scene, piece):
            return False
        return self._passes(scene, piece, True)

    def has(self, scene: Scene, index: int) -> bool:
        if self._among is not None:
            return index in self.indexes(scene)
        piece = scene.position.board[index]
        return piece is not None and self.includes(scene, piece)

    def _side_in(self, scene: Scene) -> int:
        return _EITHER if self._side == _EITHER else scene.side_of(self._side)

    def _found(self, scene: Scene, side: int, is_placed: bool) -> list[Piece]:
        scene.position.spend(1)
        found = []
        if self._among is not None:
            for each in self._among.pieces(scene):
                if _is_of(each, side) and self._passes(scene, each, is_placed):
                    found.append(each)
            return found
        board = scene.position.board
        if is_placed and self._on is not None and self._on.is_quick_to_list():
            indexes = self._on.indexes(scene)
            for index in sorted(indexes) if len(indexes) > 1 else indexes:
                piece = board[index]
                if piece is not None and _is_of(piece, side) and self._passes(scene, piece, False):
                    found.append(piece)
            return found
        for piece in board:
            if piece is not None and _is_of(piece, side) and self._passes(scene, piece, is_placed):
                found.append(piece)
        return found

    def _passes(self, scene: Scene, piece: Piece, is_placed: bool) -> bool:
        if self._types is not None and not self._types.covers(scene, piece.role):
            return False
        if self._but is not None and self._but.covers(scene, piece.role):
            return False
        if is_placed and self._on is not None and not self._on.has(scene, piece.index):
            return False
        if self._where is None:
            return True
        outer, scene.each = scene.each, piece
        holds = self._where.holds(scene)
        scene.each = outer
        return holds

    def could_be(self, species: Species, side: int, you: int) -> bool:
        named = you if self._side == YOU else 1 - you if self._side == OPPONENT else self._side
        if _EITHER < named < OWNER and named != side:
            return False
        types = None if self._types is None else self._types.fixed()
        if types is not None and not any(species.is_a(name) for name in types):
            return False
        barred = None if self._but is None else self._but.fixed()
        return barred is None or not any(species.is_a(name) for name in barred)

    def is_among(self, role: str) -> bool:
        """Whether it can include no piece but the one with this name."""
        return isinstance(self._among, Named) and self._among.role == role

    def is_by_type(self) -> bool:
        if self._side >= OWNER or any(
            each is not None for each in (self._on, self._where, self._among)
        ):
            return False
        return all(each is None or each.fixed() is not None for each in (self._types, self._but))

    def is_of_opponent(self) -> bool:
        return self._side == OPPONENT or (self._among is not None and self._among.is_of_opponent())

    def nearness(self, scene: Scene) -> float:
        if self._on is None:
            return 1.0 if self.pieces(scene) else 0.0
        return nearness_to(scene, self._found(scene, self._side_in(scene), False), self._on)

    def again(self) -> str:
        types = None if self._types is None else self._types.fixed()
        return f"that {words.piece_name(types[0]) if types and len(types) == 1 else 'piece'}"

    def name(self, telling: Telling, article: Article) -> str:
        return self.name_as(telling, article, self.side)

    def name_as(self, telling: Telling, article: Article, side: str | None) -> str:
        """As `name`, where the place that it stands in gives it a side."""
        if isinstance(self._among, Named):
            return f"{self._among.name(telling, 'a')} (if that is {self.name_alone(telling, side)})"
        is_yours = side == "you" and telling.is_house_rule
        is_plural = is_yours or article == "all"
        noun = self._noun(telling, None if is_yours else side, is_plural)
        if is_yours:
            opening = {"a": "one of ", "each": "each of ", "no": "none of ", "all": ""}[article]
            noun = f"{opening}your {noun}"
        elif not is_plural:
            noun = words.one(noun) if article == "a" else f"{article} {noun}"
        return in_a_row([(None, noun), *self._details(telling.later(), is_plural, article)])

    def proviso(self, telling: Telling) -> str | None:
        """Where it only asks whether one named piece fits: that, as a clause."""
        if not isinstance(self._among, Named):
            return None
        return f"{self._among.name(telling, 'a')} is {self.name_alone(telling, self.side)}"

    def name_alone(self, telling: Telling, side: str | None) -> str:
        alone = Pieces(side, self._types, self._but, self._on, self._where, None)
        return alone.name(telling.later(), "a")

    def _noun(self, telling: Telling, side: str | None, is_plural: bool) -> str:
        types = None if self._types is None else self._types.fixed()
        nouns = [words.piece_name(name) for name in types] if types else ["piece"]
        nouns = [words.plural(each) for each in nouns] if is_plural else nouns
        noun = words.listed(nouns, "and" if is_plural else "or")
        if side in ("owner", "owner-opponent"):
            owner = telling.side(side)
            return f"{noun} of {'your side' if owner == 'you' else owner}"
        return noun if side is None else f"{_ADJECTIVES.get(side, side)} {noun}"

    def _details(
        self, telling: Telling, is_plural: bool, article: Article
    ) -> list[tuple[Term | None, str]]:
        details: list[tuple[Term | None, str]] = []
        if self._types is not None and self._types.fixed() is None:
            details.append((self._types, self._types.describe(telling).removeprefix("a piece ")))
        if barred := self._barred(telling, article == "all"):
            is_last = self._on is None and self._where is None and self._among is None
            details.append((None, f"other than {barred}" if is_last else f"(other than {barred})"))
        if self._on is not None:
            details.append((self._on, self._on.place(telling)))
        if self._where is not None:
            inner = telling.about(self.again())
            own = replace(inner, own="their" if is_plural else "its")
            if predicate := self._where.predicate(own, False, is_plural):
                details.append((self._where, f"that {predicate}"))
            else:
                details.append((None, f"(where {self._where.describe(inner)})"))
        if self._among is not None:
            details.append((None, f"among {self._among.name(telling, 'all')}"))
        return details

    def _barred(self, telling: Telling, is_plural: bool) -> str:
        """A type that none of its pieces could be goes without saying."""
        barred = None if self._but is None else self._but.fixed()
        if barred is None:
            return "" if self._but is None else self._but.describe(telling)
        if types := None if self._types is None else self._types.fixed():
            known = names_in_scope().pieces
            chosen = [known.species(each) for each in known.ids()]
            chosen = [each for each in chosen if any(each.is_a(name) for name in types)]
            barred = [name for name in barred if any(each.is_a(name) for each in chosen)]
        if is_plural:
            return words.listed([words.plural(words.piece_name(name)) for name in barred])
        return words.listed([words.a_piece(name) for name in barred], "or")


_ADJECTIVES: Final = {"you": "allied", "opponent": "enemy"}


def nearness_to(scene: Scene, pieces: list[Piece], squares: SquaresTerm) -> float:
    """From 0 to 1, by the steps that the nearest of the pieces has to go."""
    compass, goals, least = scene.position.rules.compass(scene.side), squares.indexes(scene), 99
    for piece in pieces:
        distances = compass.distances(piece.index)
        for goal in goals:
            least = min(least, distances[goal])
    return 1.0 / (1 + least)


def _is_of(piece: Piece, side: int) -> bool:
    if side == _EITHER:
        return piece.side != NEUTRAL
    return piece.side == side and not piece.role.is_hole


register(
    TermKind(
        "pieces",
        "Pieces",
        "Any pieces, or only those of a side, of some types, on some squares, or that pass a test.",
        Pieces,
        (
            side_param(None, neutral="Neither side"),
            Param("types", "Of the type", TypesTerm, None),
            Param("but", "Other than", TypesTerm, None),
            Param("on", "Standing on", SquaresTerm, None),
            Param("where", "Only if", ConditionTerm, None, binds=("each",)),
            Param("among", "Only among", PiecesTerm, None),
        ),
    )
)


@final
class Best(PiecesTerm):
    def __init__(self, among: PiecesTerm, by: NumberTerm, least: bool) -> None:
        self._among: Final = among
        self._by: Final = by
        self._least: Final = least

    def pieces(self, scene: Scene) -> list[Piece]:
        found: list[Piece] = []
        outer, best = scene.each, 0.0
        for piece in self._among.pieces(scene):
            scene.each = piece
            score = -self._by.value(scene) if self._least else self._by.value(scene)
            if not found or score > best:
                found, best = [piece], score
            elif score == best:
                found.append(piece)
        scene.each = outer
        return found

    def could_be(self, species: Species, side: int, you: int) -> bool:
        return self._among.could_be(species, side, you)

    def is_of_opponent(self) -> bool:
        return self._among.is_of_opponent()

    def again(self) -> str:
        return self._among.again()

    def name(self, telling: Telling, article: Article) -> str:
        measure = self._by.describe(telling.about(self.again()))
        extreme = "least" if self._least else "greatest"
        among = self._among.name(telling, article)
        if any(part.kind_id in ("pieces", "best") for part in self._among.walk()[1:]):
            among = closed(self._among, among)
        return f"{among} (for which {measure} is {extreme})"


register(
    TermKind(
        "best",
        "The most or the least",
        "Those of some pieces for which a number is greatest, or least: the most advanced, the "
        "nearest, the most valuable. In a tie, all of them.",
        Best,
        (
            Param("among", "Among", PiecesTerm),
            Param("by", "Measured by", NumberTerm, binds=("each",)),
            Param("least", "The least", bool, False),
        ),
        {"among": {"type": "pieces", "side": "you"}, "by": {"type": "material", "of": "each"}},
    )
)
