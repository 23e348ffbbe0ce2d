"""Piece types, and what they are worth."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import NEUTRAL, color_of
from houserules.engine.rules.role import Role
from houserules.engine.rules.rules import Rules
from houserules.engine.rules.worth import worth_of
from houserules.ext.access import NOTHING, Access
from houserules.ext.registry import register
from houserules.ext.scene import SIDES, Scene
from houserules.ext.telling import Telling, whose
from houserules.ext.term import PiecesTerm, TypesTerm
from houserules.ext.term_kind import Param, TermKind, side_param
from houserules.modifiers import words
from houserules.modifiers.terms import values
from houserules.modifiers.terms.named import Named

_POINTS: Final = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}


def points(rules: Rules, piece_type: str, side: int) -> int:
    """As players count them. A piece that they have no figure for goes by its moves."""
    known = _POINTS.get(piece_type)
    if known is not None and piece_type not in rules.base.own_types:
        return known
    role = rules.role(piece_type, side)
    if role.is_royal or side == NEUTRAL:
        return 0
    return max(1, (worth_of(role, rules.geometry) + 50) // 100)


@final
class Types(TypesTerm):
    def __init__(self, types: tuple[str, ...]) -> None:
        self._types: Final = list(dict.fromkeys(types))

    def types(self, scene: Scene) -> list[str]:
        return self._types

    def covers(self, scene: Scene, role: Role) -> bool:
        for name in self._types:
            if name == role.type or (len(role.counts_as) > 0 and name in role.counts_as):
                return True
        return False

    def fixed(self) -> list[str] | None:
        return self._types

    def describe(self, telling: Telling) -> str:
        return words.listed([words.a_piece(name) for name in self._types], "or")

    def what_it_reads(self) -> Access:
        return NOTHING


def _listed(given: object) -> dict[str, object] | None:
    if isinstance(given, str):
        return None if given.strip().lower() in ("defender", "chosen") else {"types": [given]}
    return {"types": given} if isinstance(given, (list, tuple)) else None


def _as_list(params: dict[str, object], given: object) -> object:
    types = params["types"]
    return types[0] if isinstance(types, list) and len(types) == 1 else types


register(
    TermKind(
        "types",
        "These types",
        "One piece type or several, with those that count as them.",
        Types,
        (Param("types", "Piece types", values.PIECE_TYPES),),
        {"types": ["knight"]},
        expand=_listed,
        shorten=_as_list,
    )
)


@final
class TypeOf(TypesTerm):
    def __init__(self, piece: PiecesTerm) -> None:
        self._piece: Final = piece

    def types(self, scene: Scene) -> list[str]:
        return list(dict.fromkeys([piece.role.type for piece in self._piece.pieces(scene)]))

    def covers(self, scene: Scene, role: Role) -> bool:
        if isinstance(self._piece, Named):
            piece = self._piece.piece(scene)
            return piece is not None and piece.role.type == role.type
        return role.type in self.types(scene)

    def describe(self, telling: Telling) -> str:
        if not isinstance(self._piece, Named):
            return f"a piece of the same type as {self._piece.name(telling.later(), 'a')}"
        if telling.own and self._piece.role == "each":
            return f"a piece of {telling.own} own type"
        return f"a piece of {whose(self._piece.name(telling.later(), 'a'))} type"


register(
    TermKind(
        "type-of",
        "The type of a piece",
        "The same type as another piece.",
        TypeOf,
        (Param("piece", "Of", PiecesTerm, "each"),),
        expand=lambda given: {"piece": given} if str(given).strip().lower() == "defender" else None,
    )
)


@final
class Lost(TypesTerm):
    def __init__(self, side: str) -> None:
        self._told: Final = side
        self._side: Final = SIDES[side]

    def types(self, scene: Scene) -> list[str]:
        position, side = scene.position, scene.side_of(self._side)
        rules, own = position.rules, color_of(side)
        position.spend(1)
        missing: dict[str, int] = {}
        for color, piece_type, _ in rules.opening.placed:
            if color == own:
                missing[piece_type] = missing.get(piece_type, 0) + 1
        for piece in position.armies[side]:
            missing[piece.role.type] = missing.get(piece.role.type, 0) - 1
        ranked = [(-points(rules, name, side), name) for name in missing if missing[name] > 0]
        return [name for _, name in sorted(ranked)]

    def describe(self, telling: Telling) -> str:
        return f"a piece of a type that {telling.does(self._told, 'have', 'has')} lost"


register(
    TermKind(
        "lost",
        "A lost piece",
        "The types of which a side has fewer on the board than at the start, the best first.",
        Lost,
        (side_param(title="Lost by"),),
        needs=("opening",),
    )
)


@final
class ChosenType(TypesTerm):
    def types(self, scene: Scene) -> list[str]:
        move = scene.move
        chosen = None if move is None else move.drop or move.promotion
        return [] if chosen is None else [chosen]

    def describe(self, telling: Telling) -> str:
        return "a piece of the chosen type"


register(
    TermKind(
        "chosen-type",
        "The chosen type",
        "The type that the player chose for an action, a drop or a promotion.",
        ChosenType,
        needs=("chosen-type",),
        expand=lambda given: {} if str(given).strip().lower() == "chosen" else None,
    )
)
