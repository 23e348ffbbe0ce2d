"""Conditions on numbers and sides, and conditions made of others."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import BLACK, WHITE
from houserules.ext.access import NOTHING, Access
from houserules.ext.block_candidate import Candidate
from houserules.ext.registry import register
from houserules.ext.scene import SIDES, Scene
from houserules.ext.telling import Telling
from houserules.ext.term import ConditionTerm, NumberTerm, PiecesTerm, SquaresTerm
from houserules.ext.term_kind import Param, TermKind, one_of, side_param
from houserules.modifiers.terms import values
from houserules.modifiers.terms.named import Named
from houserules.modifiers.terms.phrasing import square_noun
from houserules.modifiers.terms.pieces import Pieces

# Whether each comparison holds for a first number that is less, the same, and more.
_OUTCOMES: Final = {
    "<": (True, False, False),
    "<=": (True, True, False),
    "==": (False, True, False),
    "!=": (True, False, True),
    ">=": (False, True, True),
    ">": (False, False, True),
}
_PLAYERS: Final = ("you", "opponent", "white", "black")
_TURNS: Final = {
    "<": "before turn {}",
    "<=": "turn {} or earlier",
    "==": "turn {}",
    "!=": "any turn but turn {}",
    ">=": "turn {} or later",
    ">": "after turn {}",
}


@final
class Comparison:
    def __init__(self, sign: str) -> None:
        self.words: Final[str] = values.COMPARISONS[sign]
        self.if_less: Final = _OUTCOMES[sign][0]
        self.if_same: Final = _OUTCOMES[sign][1]
        self.if_more: Final = _OUTCOMES[sign][2]

    def holds(self, left: float, right: float) -> bool:
        return self.if_less if left < right else self.if_more if left > right else self.if_same

    def nearness(self, left: float, right: float, wanted: bool) -> float:
        if self.holds(left, right) == wanted:
            return 1.0
        # The last steps count most, but even the first of many must count.
        steps = abs(left - right) + (0 if self.if_same == wanted else 1)
        return (1.0 / (1 + steps) + max(0.0, 1.0 - steps / max(abs(left), abs(right), 1.0))) / 2


def be(is_denied: bool, is_plural: bool = False) -> str:
    return ("are" if is_plural else "is") + (" not" if is_denied else "")


class _Joined(ConditionTerm):
    """One part that comes out as `decisive` settles the whole."""

    def __init__(self, of: list[ConditionTerm], decisive: bool) -> None:
        self._of: Final = of
        self._decisive: Final = decisive

    def holds(self, scene: Scene) -> bool:
        for part in self._of:
            if part.holds(scene) == self._decisive:
                return self._decisive
        return not self._decisive

    def nearness(self, scene: Scene, wanted: bool) -> float:
        is_any = wanted == self._decisive
        total = 0.0 if is_any else 1.0
        for part in self._of:
            near = part.nearness(scene, wanted)
            total = max(total, near) if is_any else total * near
        return total

    def foresee(self, candidate: Candidate) -> bool | None:
        verdicts = [part.foresee(candidate) for part in self._of]
        if self._decisive in verdicts:
            return self._decisive
        return None if None in verdicts else not self._decisive

    def clause(self, telling: Telling, is_denied: bool) -> str:
        clauses = [self._of[0].clause(telling, is_denied)]
        clauses += [part.clause(telling.later(), is_denied) for part in self._of[1:]]
        return self._joined(clauses, is_denied)

    def predicate(self, telling: Telling, is_denied: bool, is_plural: bool) -> str | None:
        told = [part.predicate(telling, is_denied, is_plural) or "" for part in self._of]
        return self._joined(told, is_denied) if all(told) else None

    def _joined(self, told: list[str], is_denied: bool) -> str:
        parts = [
            f"({told[n]})"
            if _tests_in(part) > 1 or (n + 1 < len(told) and _ends_in_a_clause(part))
            else told[n]
            for n, part in enumerate(self._of)
        ]
        return (" or " if self._decisive != is_denied else " and ").join(parts)

    def what_it_reads(self) -> Access:
        reads = NOTHING
        for part in self._of:
            reads |= part.what_it_reads()
        return reads


@final
class AllOf(_Joined):
    def __init__(self, of: list[ConditionTerm]) -> None:
        super().__init__(of, False)


@final
class AnyOf(_Joined):
    def __init__(self, of: list[ConditionTerm]) -> None:
        super().__init__(of, True)


@final
class Not(ConditionTerm):
    def __init__(self, of: ConditionTerm) -> None:
        self.of: Final = of

    def holds(self, scene: Scene) -> bool:
        return not self.of.holds(scene)

    def nearness(self, scene: Scene, wanted: bool) -> float:
        return self.of.nearness(scene, not wanted)

    def foresee(self, candidate: Candidate) -> bool | None:
        verdict = self.of.foresee(candidate)
        return None if verdict is None else not verdict

    def clause(self, telling: Telling, is_denied: bool) -> str:
        return self.of.clause(telling, not is_denied)

    def predicate(self, telling: Telling, is_denied: bool, is_plural: bool) -> str | None:
        return self.of.predicate(telling, not is_denied, is_plural)

    def what_it_reads(self) -> Access:
        return self.of.what_it_reads()


def _ends_in_a_clause(condition: ConditionTerm) -> bool:
    """Whether a test that follows could be taken for a part of one inside it."""
    return any(term.arguments.get(name) for term in condition.walk() for name in ("where", "after"))


def _tests_in(condition: ConditionTerm) -> int:
    if isinstance(condition, Not):
        return _tests_in(condition.of)
    return sum([_tests_in(part) for part in condition._of]) if isinstance(condition, _Joined) else 1


_LATE: Final = {"type": "compare", "left": {"type": "turn"}, "op": ">", "right": 10}
_CONDITIONS: Final = (Param("of", "Conditions", ConditionTerm, is_list=True),)

register(
    TermKind("all", "All of", "Every one of these holds.", AllOf, _CONDITIONS, {"of": [_LATE]})
)
register(TermKind("any", "Any of", "One of these holds.", AnyOf, _CONDITIONS, {"of": [_LATE]}))
register(
    TermKind(
        "not",
        "Not",
        "This does not hold.",
        Not,
        (Param("of", "Condition", ConditionTerm),),
        {"of": _LATE},
    )
)


@final
class Compare(ConditionTerm):
    def __init__(self, left: NumberTerm, sign: str, right: NumberTerm) -> None:
        self._left: Final = left
        self._sign: Final = sign
        self._comparison: Final = Comparison(sign)
        self._right: Final = right

    def holds(self, scene: Scene) -> bool:
        return self._comparison.holds(self._left.value(scene), self._right.value(scene))

    def nearness(self, scene: Scene, wanted: bool) -> float:
        if self.holds(scene) == wanted:
            return 1.0
        left, right = self._left.estimate(scene), self._right.estimate(scene)
        return min(self._comparison.nearness(left, right, wanted), 0.8)

    def clause(self, telling: Telling, is_denied: bool) -> str:
        left, right = self._left.describe(telling), self._right.describe(telling.later())
        given = self._left.arguments
        if given.get("counts") == "turn" and right.isdigit():
            return f"it {be(is_denied)} {_TURNS[self._sign].format(right)}"
        if given.get("op") == "%" and self._sign == "==" and right == "0":
            whole, part = [each.describe(telling) for each in self._left.parts]
            if part.isdigit() and part != "0":
                return f"{whole} {be(is_denied)} a multiple of {part}"
        return f"{left} {be(is_denied)} {self._comparison.words} {right}"


register(
    TermKind(
        "compare",
        "Compare two numbers",
        "Holds if one number is less than another, or more, or the same.",
        Compare,
        (
            Param("left", "Number", NumberTerm),
            Param("op", "Is", values.COMPARISON),
            Param("right", "Second number", NumberTerm),
        ),
        {key: value for key, value in _LATE.items() if key != "type"},
    )
)


@final
class Exists(ConditionTerm):
    def __init__(self, what: SquaresTerm) -> None:
        self._what: Final = what

    def holds(self, scene: Scene) -> bool:
        return self._count(scene) > 0

    def _count(self, scene: Scene) -> int:
        what = self._what
        return len(what.pieces(scene)) if isinstance(what, PiecesTerm) else len(what.indexes(scene))

    def nearness(self, scene: Scene, wanted: bool) -> float:
        count, what = self._count(scene), self._what
        if count > 0:
            return 1.0 if wanted else 1.0 / (1 + count)
        coming = what.nearness(scene) if isinstance(what, PiecesTerm) else 0.0
        return coming if wanted else 1.0 - coming / 2

    def clause(self, telling: Telling, is_denied: bool) -> str:
        what = self._what
        if not isinstance(what, PiecesTerm):
            return f"there is {square_noun(what, telling.later(), 'no' if is_denied else 'a')}"
        if isinstance(what, Pieces) and (proviso := what.proviso(telling)):
            return f"it is not so that ({proviso})" if is_denied else proviso
        if isinstance(what, Pieces) and what.side in _PLAYERS and telling.is_house_rule:
            noun = what.name_as(telling, "no" if is_denied else "a", None)
            return f"{telling.does(str(what.side), 'have', 'has')} {noun}"
        some, none = what.name(telling, "a"), what.name(telling, "no")
        if isinstance(what, Named) or some == none:
            return f"{some} {'does not exist' if is_denied else 'exists'}"
        return f"there is {none if is_denied else some}"


register(
    TermKind(
        "exists",
        "There is such a piece",
        "Holds if there is at least one of these pieces, or of these squares.",
        Exists,
        (Param("what", "Such as", SquaresTerm),),
        {"what": {"type": "pieces", "side": "you", "types": "king", "on": ["centre"]}},
    )
)

_STATES: Final = {"to-move": "To move", "white": "White", "black": "Black"}


@final
class SideIs(ConditionTerm):
    def __init__(self, side: str, what: str) -> None:
        self._told: Final = side
        self._side: Final = SIDES[side]
        self._what: Final = what

    def holds(self, scene: Scene) -> bool:
        what = self._what
        side = scene.position.side if what == "to-move" else WHITE if what == "white" else BLACK
        return scene.side_of(self._side) == side

    def clause(self, telling: Telling, is_denied: bool) -> str:
        state = "to move" if self._what == "to-move" else self._what.title()
        return f"{telling.does(self._told, be(is_denied, True), be(is_denied))} {state}"


register(
    TermKind(
        "side-is",
        "Whose turn, or which colour",
        "Holds if it is a side's turn, or if that side is White, or Black.",
        SideIs,
        (side_param(title="Side"), Param("what", "Is", one_of(_STATES))),
        {"what": "white"},
        needs=("turn",),
    )
)
