"""Conditions on a piece. Of several pieces, one that passes is enough; with none, none passes."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, final

from houserules.engine.board.geometry import NEUTRAL
from houserules.engine.moves import attacks, royalty
from houserules.engine.moves.relations import bears_on
from houserules.engine.state.piece import Piece
from houserules.ext.access import ANYTHING, Access
from houserules.ext.block_candidate import Candidate
from houserules.ext.registry import register
from houserules.ext.scene import SIDES, Scene
from houserules.ext.telling import Telling, whose
from houserules.ext.term import ConditionTerm, PiecesTerm, SquaresTerm, TypesTerm
from houserules.ext.term_kind import Param, TermKind, one_of, side_param
from houserules.modifiers import words
from houserules.modifiers.attributes import HIT_POINTS, HP_FRACTION, owned
from houserules.modifiers.terms import values
from houserules.modifiers.terms.conditions import Comparison, be
from houserules.modifiers.terms.named import Named, is_subject
from houserules.modifiers.terms.numbers import attribute_of
from houserules.modifiers.terms.pieces import nearness_to
from houserules.notation.squares import COLORS

_TESTED: Final = Param("piece", "Which piece", PiecesTerm, "each")


class PieceTest(ConditionTerm):
    def __init__(self, piece: PiecesTerm) -> None:
        self.piece: Final = piece

    def passes(self, scene: Scene, piece: Piece) -> bool:
        raise NotImplementedError

    def verb(self, telling: Telling, is_denied: bool, is_plural: bool) -> str:
        raise NotImplementedError

    def could_pass(self, candidate: Candidate) -> bool | None:
        """What `passes` would answer, or None if that could be either."""
        return None

    def looks_at(self) -> Access:
        """What `passes` reads."""
        return ANYTHING

    def holds(self, scene: Scene) -> bool:
        if isinstance(self.piece, Named):
            named = self.piece.piece(scene)
            return named is not None and self.passes(scene, named)
        for piece in self.piece.pieces(scene):
            if self.passes(scene, piece):
                return True
        return False

    def foresee(self, candidate: Candidate) -> bool | None:
        role = self.piece.role if isinstance(self.piece, Named) else ""
        if role in ("each", "self"):
            return self.could_pass(candidate)
        others = candidate.roles.get(role)
        is_never = others is not None and all(self.could_pass(each) is False for each in others)
        return False if is_never else None

    def clause(self, telling: Telling, is_denied: bool) -> str:
        who, is_said = self.subject(telling, is_denied)
        return f"{who} {self.verb(telling.later(), is_denied and not is_said, False)}"

    def subject(self, telling: Telling, is_denied: bool) -> tuple[str, bool]:
        """Its words, and whether they carry the denial: "no knight"."""
        some = self.piece.name(telling, "a")
        none = self.piece.name(telling, "no") if is_denied else some
        return none, none != some

    def predicate(self, telling: Telling, is_denied: bool, is_plural: bool) -> str | None:
        return self.verb(telling, is_denied, is_plural) if is_subject(self.piece) else None

    def what_it_reads(self) -> Access:
        return self.looks_at() if isinstance(self.piece, Named) else ANYTHING


@final
class TypeIs(PieceTest):
    def __init__(self, piece: PiecesTerm, types: TypesTerm) -> None:
        super().__init__(piece)
        self._types: Final = types

    def passes(self, scene: Scene, piece: Piece) -> bool:
        return self._types.covers(scene, piece.role)

    def could_pass(self, candidate: Candidate) -> bool | None:
        types = self._types.fixed()
        return None if types is None else any(candidate.movement.is_a(name) for name in types)

    def verb(self, telling: Telling, is_denied: bool, is_plural: bool) -> str:
        return f"{be(is_denied, is_plural)} {self._types.describe(telling)}"

    def looks_at(self) -> Access:
        return Access("type") | self._types.what_it_reads()


register(
    TermKind(
        "piece-type",
        "A piece's type",
        "Holds if the piece is of this type, or counts as one.",
        TypeIs,
        (_TESTED, Param("pieceType", "Piece type", TypesTerm)),
        {"pieceType": "pawn"},
    )
)


@final
class StandsOn(PieceTest):
    def __init__(self, piece: PiecesTerm, squares: SquaresTerm) -> None:
        super().__init__(piece)
        self.squares: Final = squares

    def passes(self, scene: Scene, piece: Piece) -> bool:
        return self.squares.has(scene, piece.index)

    def nearness(self, scene: Scene, wanted: bool) -> float:
        if not wanted:
            return 0.0 if self.holds(scene) else 1.0
        return nearness_to(scene, self.piece.pieces(scene), self.squares)

    def could_pass(self, candidate: Candidate) -> bool | None:
        game = candidate.game
        answers = {self.squares.covers(at, game, color) for at in game.squares for color in COLORS}
        return answers.pop() if len(answers) == 1 else None

    def verb(self, telling: Telling, is_denied: bool, is_plural: bool) -> str:
        is_own = is_subject(self.piece) and not (telling.each or telling.is_house_rule)
        if is_own and not self.squares.needs:
            telling = replace(telling, again="it")
        return f"{be(is_denied, is_plural)} {self.squares.place(telling)}"

    def looks_at(self) -> Access:
        return Access("square") | (ANYTHING if self.squares.needs else self.squares.what_it_reads())


register(
    TermKind(
        "on-squares",
        "Where a piece stands",
        "Holds if the piece is on one of these squares, or died there.",
        StandsOn,
        (_TESTED, Param("filter", "Where", SquaresTerm)),
        {"filter": ["centre"]},
    )
)


@final
class AttributeIs(PieceTest):
    def __init__(self, piece: PiecesTerm, attribute: str, sign: str, value: float) -> None:
        super().__init__(piece)
        self.attribute: Final = attribute
        self._comparison: Final = Comparison(sign)
        self._value: Final = value

    def passes(self, scene: Scene, piece: Piece) -> bool:
        actual = attribute_of(scene, piece, self.attribute)
        return actual is not None and self._comparison.holds(actual, self._value)

    def nearness(self, scene: Scene, wanted: bool) -> float:
        if not wanted:
            return 0.0 if self.holds(scene) else 1.0
        best = 0.0
        for piece in self.piece.pieces(scene):
            actual = attribute_of(scene, piece, self.attribute) or 0.0
            best = max(best, self._comparison.nearness(actual, self._value, True))
        return best

    def could_pass(self, candidate: Candidate) -> bool | None:
        if self.attribute not in HIT_POINTS:
            is_filled = self.attribute in candidate.game.filled
            return None if is_filled else self._comparison.holds(0.0, self._value)
        if not candidate.has_hit_points:
            return False
        is_beyond_all = self.attribute == HP_FRACTION and self._value > 1
        return self._comparison.holds(1.0, self._value) if is_beyond_all else None

    def clause(self, telling: Telling, is_denied: bool) -> str:
        if not isinstance(self.piece, Named):
            return super().clause(telling, is_denied)
        who = whose(self.piece.name(telling, "a"))
        return f"{who} {owned(self.attribute)} {be(is_denied)} {self._bound()}"

    def verb(self, telling: Telling, is_denied: bool, is_plural: bool) -> str:
        has = f"{do(is_denied, is_plural)}have" if is_denied or is_plural else "has"
        return f"{has} {self._bound()} as {'their' if is_plural else 'its'} {owned(self.attribute)}"

    def _bound(self) -> str:
        tell = words.percent if self.attribute == HP_FRACTION else words.number
        return f"{self._comparison.words} {tell(self._value)}"

    def looks_at(self) -> Access:
        return Access(attributes=HIT_POINTS if self.attribute in HIT_POINTS else [self.attribute])


def do(is_denied: bool, is_plural: bool) -> str:
    return "" if not is_denied else "do not " if is_plural else "does not "


register(
    TermKind(
        "attr",
        "Test hit points, or a piece's counter",
        "Compares a number that the piece carries. Without hit points, no test of them holds.",
        AttributeIs,
        (
            _TESTED,
            Param("attr", "Attribute", values.ATTRIBUTE),
            Param("op", "Is", values.COMPARISON),
            Param("value", "Value", values.AMOUNT),
        ),
        {"attr": "Hp", "op": "<", "value": 2},
    )
)


@final
class HasMoved(PieceTest):
    def passes(self, scene: Scene, piece: Piece) -> bool:
        return piece.has_moved

    def verb(self, telling: Telling, is_denied: bool, is_plural: bool) -> str:
        return f"{'have' if is_plural else 'has'} {'never ' if is_denied else ''}moved"


register(
    TermKind(
        "has-moved",
        "A piece has moved",
        "Holds once the piece has moved, changed its type or side, or if it came in later.",
        HasMoved,
        (_TESTED,),
    )
)

_RELATIONS: Final = {
    "attacks": "Attacks",
    "attacked-by": "Is attacked by",
    "defends": "Defends",
    "defended-by": "Is defended by",
}


@final
class Related(PieceTest):
    def __init__(self, piece: PiecesTerm, how: str, other: PiecesTerm | None) -> None:
        super().__init__(piece)
        self._verb: Final = how.partition("-")[0].removesuffix("s").removesuffix("ed")
        self._is_passive: Final = how.endswith("-by")
        self._is_friendly: Final = self._verb == "defend"
        self._other: Final = other

    def passes(self, scene: Scene, piece: Piece) -> bool:
        position, is_steady = scene.position, scene.is_steady
        if piece.side == NEUTRAL:
            return False
        side = piece.side if self._is_friendly else 1 - piece.side
        if self._is_passive and scene.bearings is not None:
            for other in scene.bearings.onto(piece.index):
                if other.side == side:
                    position.spend(1)
                    if self._other is None or self._other.includes(scene, other):
                        return True
            return False
        position.spend(1)
        for other in position.armies[side]:
            if (
                bears_on(position, other, piece.index, is_steady)
                if self._is_passive
                else bears_on(position, piece, other.index, is_steady)
            ):
                if self._other is None or self._other.includes(scene, other):
                    return True
        return False

    def verb(self, telling: Telling, is_denied: bool, is_plural: bool) -> str:
        other = None if self._other is None else self._other.name(telling, "a")
        if self._is_passive:
            return f"{be(is_denied, is_plural)} {self._verb}ed{f' by {other}' if other else ''}"
        verb = self._verb if is_denied or is_plural else f"{self._verb}s"
        return f"{do(is_denied, is_plural)}{verb} {other or 'anything'}"


register(
    TermKind(
        "related",
        "Attacks or defends",
        "A piece attacks an enemy, or defends an ally, if it could capture on that square. A pin, "
        "or a rule that forbids the capture, makes no difference.",
        Related,
        (
            _TESTED,
            Param("how", "How", one_of(_RELATIONS)),
            Param("other", "Which other piece", PiecesTerm, None),
        ),
        {"how": "attacked-by"},
        needs=("attacks",),
    )
)


@final
class InCheck(ConditionTerm):
    """It asks of attacks alone: a preset may answer for check by trying moves, which comes here."""

    def __init__(self, side: str, piece: PiecesTerm | None) -> None:
        self._told: Final = side
        self._side: Final = SIDES[side]
        self._piece: Final = piece

    def holds(self, scene: Scene) -> bool:
        if self._piece is None:
            return _is_checked(scene, scene.side_of(self._side))
        return any(_is_checked(scene, piece.side) for piece in self._piece.pieces(scene))

    def clause(self, telling: Telling, is_denied: bool) -> str:
        if self._piece is not None:
            return f"{whose(self._piece.name(telling, 'a'))} side {be(is_denied)} in check"
        telling = replace(telling, again=telling.first)
        return f"{telling.does(self._told, be(is_denied, True), be(is_denied))} in check"

    def what_it_reads(self) -> Access:
        return Access("square", "type", "movement", "capture", radius=None)


def _is_checked(scene: Scene, side: int) -> bool:
    position = scene.position
    for royal in royalty.royals(position, side):
        if not scene.is_steady:
            if attacks.is_attacked(position, royal):
                return True
        elif any(bears_on(position, each, royal.index, True) for each in position.armies[1 - side]):
            return True
    return False


register(
    TermKind(
        "in-check",
        "A side is in check",
        "Holds if one of a side's royal pieces is under attack.",
        InCheck,
        (side_param(title="Side"), Param("piece", "Or the side of", PiecesTerm, None)),
        needs=("attacks",),
    )
)
