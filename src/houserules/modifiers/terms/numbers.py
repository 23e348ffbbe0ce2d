"""Numbers: of pieces, of turns, in counters, and worked out from others."""

from __future__ import annotations

from math import floor
from typing import Final, final

from houserules.engine.state.piece import Piece
from houserules.engine.state.turn_state import hand_of
from houserules.ext.access import NOTHING, Access
from houserules.ext.registry import register
from houserules.ext.scene import SIDES, Scene
from houserules.ext.telling import Telling, whose
from houserules.ext.term import NumberTerm, PiecesTerm, SquaresTerm, TypesTerm
from houserules.ext.term_kind import Param, TermKind, one_of, side_param
from houserules.modifiers import words
from houserules.modifiers.attributes import HIT_POINTS, HP, HP_FRACTION, MAX_HP, owned
from houserules.modifiers.terms import values
from houserules.modifiers.terms.fixed_squares import bracketed
from houserules.modifiers.terms.named import Named
from houserules.modifiers.terms.phrasing import first_thing, square_noun, thing
from houserules.modifiers.terms.types import points

_LARGEST: Final = 1e9
_FAR: Final = 99


def attribute_of(scene: Scene, piece: Piece, attribute: str) -> float | None:
    """The effective value, or 0 if it is unset. None for hit points where there are none."""
    if scene.reader is not None:
        return scene.reader(piece, attribute)
    if attribute in HIT_POINTS and HP not in piece.facts:
        return None
    if attribute == HP_FRACTION:
        return round(piece.number(HP) / piece.number(MAX_HP), 9)
    return piece.number(attribute)


def counter_name(scene: Scene, name: str, keeper: str) -> str:
    """Where a counter of a side or of the game is in its rule's state."""
    return f"{name}.{'game' if keeper == 'game' else scene.side_of(SIDES[keeper])}"


def counter_of(scene: Scene, name: str, keeper: str) -> float:
    value = scene.recall(counter_name(scene, name, keeper))
    return float(value) if isinstance(value, (int, float)) else 0.0


def counter_words(telling: Telling, name: str, keeper: str) -> str:
    keepers = "the game's" if keeper == "game" else telling.whose(keeper)
    return f"{keepers} {name} counter"


@final
class Constant(NumberTerm):
    def __init__(self, number: float) -> None:
        self.number: Final = number

    def value(self, scene: Scene) -> float:
        return self.number

    def describe(self, telling: Telling) -> str:
        return words.number(self.number)

    def what_it_reads(self) -> Access:
        return NOTHING


register(
    TermKind(
        "constant",
        "A number",
        "A number that you type.",
        Constant,
        (Param("value", "Number", values.AMOUNT),),
        {"value": 1},
        expand=lambda given: {"value": given} if isinstance(given, (int, float, str)) else None,
        shorten=lambda params, _: params["value"],
    )
)


@final
class Count(NumberTerm):
    def __init__(self, of: SquaresTerm) -> None:
        self._of: Final = of

    def value(self, scene: Scene) -> float:
        of = self._of
        return float(
            len(of.pieces(scene)) if isinstance(of, PiecesTerm) else len(of.indexes(scene))
        )

    def estimate(self, scene: Scene) -> float:
        count = self.value(scene)
        return (
            self._of.nearness(scene) if count == 0 and isinstance(self._of, PiecesTerm) else count
        )

    def describe(self, telling: Telling) -> str:
        if isinstance(self._of, PiecesTerm):
            return f"the number of {self._of.name(telling.later(), 'all')}"
        return f"the number of {square_noun(self._of, telling.later(), 'all')}"


register(
    TermKind(
        "count",
        "How many",
        "The number of some pieces, or of some squares.",
        Count,
        (Param("of", "Of", SquaresTerm),),
        {"of": {"type": "pieces", "side": "you", "types": "pawn"}},
    )
)


@final
class Material(NumberTerm):
    def __init__(self, of: PiecesTerm) -> None:
        self._of: Final = of

    def value(self, scene: Scene) -> float:
        rules, total = scene.position.rules, 0
        for piece in self._of.pieces(scene):
            total += points(rules, piece.role.type, piece.side)
        return float(total)

    def describe(self, telling: Telling) -> str:
        given = self._of.arguments
        details = [name for name in given if given[name] is not None]
        if self._of.kind_id == "pieces" and details == ["side"] and given["side"] != "neutral":
            return f"{telling.whose(str(given['side']))} material"
        return f"the worth of {self._of.name(telling.later(), 'all')}"


register(
    TermKind(
        "material",
        "Material",
        "What some pieces are worth: 1 for a pawn, 3, 3, 5 and 9, and 0 for a king. Any other "
        "piece goes by how well it moves.",
        Material,
        (Param("of", "Of", PiecesTerm),),
        {"of": {"type": "pieces", "side": "you"}},
    )
)


@final
class Worth(NumberTerm):
    def __init__(self, types: TypesTerm) -> None:
        self._types: Final = types

    def value(self, scene: Scene) -> float:
        types = self._types.types(scene)
        return float(points(scene.position.rules, types[0], scene.side)) if types else 0.0

    def describe(self, telling: Telling) -> str:
        return f"the price of {self._types.describe(telling).removeprefix('a piece of ')}"


register(
    TermKind(
        "worth",
        "The price of a type",
        "What one piece of a type is worth as material.",
        Worth,
        (Param("types", "Of", TypesTerm),),
        {"types": "rook"},
    )
)

_TIMES: Final = {
    "turn": "The turn's number, as on a score sheet",
    "each-side": "The turn's number, with each side's turns counted apart",
    "moves": "The moves made in this turn",
    "quiet": "The half-moves since the last capture or pawn move",
}
_TIME_WORDS: Final = {
    "turn": "the turn's number",
    "each-side": "the number of turns begun so far by both sides",
    "moves": "the number of moves made so far in this turn",
    "quiet": "the number of half-moves since a capture or a pawn move",
}


@final
class Turn(NumberTerm):
    def __init__(self, counts: str) -> None:
        self._counts: Final = counts

    def value(self, scene: Scene) -> float:
        position, counts = scene.position, self._counts
        if counts == "turn":
            return float(position.move_number)
        if counts == "each-side":
            return float(2 * position.move_number - 1 + position.side)
        return float(position.half_moves if counts == "moves" else position.clock)

    def describe(self, telling: Telling) -> str:
        return _TIME_WORDS[self._counts]


register(
    TermKind(
        "turn",
        "The turn",
        "How far the game or the turn has come. White's first turn and Black's are both turn 1.",
        Turn,
        (Param("counts", "What to count", one_of(_TIMES), "turn"),),
        needs=("turn",),
    )
)


@final
class Attribute(NumberTerm):
    def __init__(self, attribute: str, piece: PiecesTerm) -> None:
        self.attribute: Final = attribute
        self._piece: Final = piece

    def value(self, scene: Scene) -> float:
        total = 0.0
        for piece in self._piece.pieces(scene):
            total += attribute_of(scene, piece, self.attribute) or 0.0
        return total

    def describe(self, telling: Telling) -> str:
        if isinstance(self._piece, Named):
            return f"{whose(self._piece.name(telling, 'a'))} {owned(self.attribute)}"
        return f"the total {owned(self.attribute)} of {self._piece.name(telling.later(), 'all')}"


register(
    TermKind(
        "attribute",
        "Hit points, or a piece's counter",
        "A number that a piece carries. For several pieces, their total.",
        Attribute,
        (Param("attr", "Attribute", values.ATTRIBUTE), Param("piece", "Of", PiecesTerm, "each")),
        {"attr": "Hp"},
    )
)


@final
class Counter(NumberTerm):
    def __init__(self, name: str, keeper: str) -> None:
        self.name: Final = name
        self.keeper: Final = keeper

    def value(self, scene: Scene) -> float:
        return counter_of(scene, self.name, self.keeper)

    def describe(self, telling: Telling) -> str:
        return counter_words(telling, self.name, self.keeper)


register(
    TermKind(
        "counter",
        "A counter of a side or the game",
        "A number that this rule keeps. It is 0 until a block sets it or adds to it.",
        Counter,
        (Param("name", "Counter", values.COUNTER), Param("of", "Whose", values.KEEPER, "you")),
        {"name": "Score"},
        needs=("counters",),
    )
)


@final
class InHand(NumberTerm):
    def __init__(self, types: TypesTerm | None, side: str) -> None:
        self._types: Final = types
        self._told: Final = side
        self._side: Final = SIDES[side]

    def value(self, scene: Scene) -> float:
        position, side, types = scene.position, scene.side_of(self._side), self._types
        roles = [position.rules.role(name, side) for name in hand_of(position, side)]
        return float(len([role for role in roles if types is None or types.covers(scene, role)]))

    def describe(self, telling: Telling) -> str:
        only = "" if self._types is None else f" (counting only {self._types.describe(telling)})"
        return f"the number of pieces in {telling.whose(self._told)} hand{only}"


register(
    TermKind(
        "in-hand",
        "Pieces in hand",
        "How many pieces a side has in hand, or how many of one type.",
        InHand,
        (Param("types", "Of the type", TypesTerm, None), side_param()),
    )
)


@final
class Rank(NumberTerm):
    def __init__(self, of: SquaresTerm, side: str) -> None:
        self._of: Final = of
        self._told: Final = side
        self._side: Final = SIDES[side]

    def value(self, scene: Scene) -> float:
        geometry, side, highest = scene.position.geometry, scene.side_of(self._side), 0
        for index in self._of.indexes(scene):
            highest = max(highest, geometry.own_rank(index, side) + 1)
        return float(highest)

    def describe(self, telling: Telling) -> str:
        return f"the rank of {thing(self._of, telling)} (from {telling.whose(self._told)} edge)"


register(
    TermKind(
        "rank",
        "How far up the board",
        "The rank of a piece or a square, counted from 1 on a side's edge. Of several, the "
        "highest; of none, 0.",
        Rank,
        (Param("of", "Of", SquaresTerm, "each"), side_param(title="From the edge of")),
        {"of": {"type": "pieces", "side": "you", "types": "king"}},
    )
)


@final
class Distance(NumberTerm):
    def __init__(self, one: SquaresTerm, other: SquaresTerm) -> None:
        self._one: Final = one
        self._other: Final = other

    def value(self, scene: Scene) -> float:
        compass, ends = scene.position.rules.compass(scene.side), self._other.indexes(scene)
        least = _FAR
        for start in self._one.indexes(scene):
            scene.position.spend(len(ends) // 32)
            distances = compass.distances(start)
            for end in ends:
                least = min(least, distances[end])
        return float(least)

    def describe(self, telling: Telling) -> str:
        return (
            f"the distance from {first_thing(self._one, telling)} to {thing(self._other, telling)}"
        )


register(
    TermKind(
        "distance",
        "Distance",
        f"The king steps between the nearest two of some pieces or squares. With none, {_FAR}.",
        Distance,
        (Param("one", "From", SquaresTerm), Param("other", "To", SquaresTerm)),
        {"one": {"type": "pieces", "side": "you", "types": "king"}, "other": ["centre"]},
    )
)

_OPERATIONS: Final = {
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "divided by",
    "%": "modulo",
    "min": "but at most",
    "max": "but at least",
}


@final
class Arithmetic(NumberTerm):
    def __init__(self, left: NumberTerm, operation: str, right: NumberTerm) -> None:
        self._left: Final = left
        self._operation: Final = operation
        self._right: Final = right

    def value(self, scene: Scene) -> float:
        return self._of(self._left.value(scene), self._right.value(scene))

    def estimate(self, scene: Scene) -> float:
        return self._of(self._left.estimate(scene), self._right.estimate(scene))

    def _of(self, left: float, right: float) -> float:
        operation = self._operation
        if operation == "+" or operation == "-":
            return left + right if operation == "+" else left - right
        if operation == "*":
            return max(-_LARGEST, min(left * right, _LARGEST))
        if operation == "min" or operation == "max":
            return min(left, right) if operation == "min" else max(left, right)
        if abs(right) < 1 / _LARGEST:
            return 0.0
        whole = float(floor(left / right))
        return max(-_LARGEST, min(whole, _LARGEST)) if operation == "/" else left - whole * right

    def describe(self, telling: Telling) -> str:
        left, right = self._part(self._left, telling), self._part(self._right, telling.later())
        if self._operation == "%":
            return f"the remainder of {left} divided by {right}"
        if self._operation in ("min", "max"):
            extreme = "lesser" if self._operation == "min" else "greater"
            return f"the {extreme} of {left} and {right}"
        rounded = ", rounded down" if self._operation == "/" else ""
        return f"{left} {_OPERATIONS[self._operation]} {right}{rounded}"

    def _part(self, part: NumberTerm, telling: Telling) -> str:
        return bracketed(part, telling) if isinstance(part, Arithmetic) else part.describe(telling)


register(
    TermKind(
        "arithmetic",
        "Arithmetic",
        "Two numbers put together. Division rounds down, and by 0 it gives 0.",
        Arithmetic,
        (
            Param("left", "Number", NumberTerm),
            Param("op", "Operation", one_of(_OPERATIONS | {"%": "remainder when divided by"})),
            Param("right", "Second number", NumberTerm),
        ),
        {"left": {"type": "turn"}, "op": "+", "right": 1},
    )
)
