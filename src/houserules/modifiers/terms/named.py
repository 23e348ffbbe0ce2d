"""The pieces that have a name where a term stands, such as "the capturer"."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.state.piece import Piece
from houserules.ext.access import NOTHING, Access
from houserules.ext.registry import register
from houserules.ext.scene import OPPONENT, SIDES, Scene
from houserules.ext.telling import Telling
from houserules.ext.term import Article, PiecesTerm
from houserules.ext.term_kind import Param, TermKind, one_of, side_param

ROLES: Final = {
    "each": "That piece",
    "self": "This piece",
    "attacker": "The attacker",
    "defender": "The defender",
    "mover": "The moved piece",
    "chosen": "The chosen piece",
}


def left_last(owner: str, side: int) -> str:
    """For one rule, the piece that a side moved last has the square that it left by this name."""
    return "_" + owner + (".left.black" if side else ".left.white")


@final
class Named(PiecesTerm):
    def __init__(self, role: str) -> None:
        self.role: Final = role
        self._number: Final = list(ROLES).index(role)
        self.needs = frozenset([role])

    def piece(self, scene: Scene) -> Piece | None:
        number = self._number
        if number < 2:
            return scene.subject if number == 0 else scene.piece
        if number < 4:
            return scene.attacker if number == 2 else scene.defender
        return scene.mover if number == 4 else scene.chosen

    def pieces(self, scene: Scene) -> list[Piece]:
        piece = self.piece(scene)
        return [] if piece is None else [piece]

    def includes(self, scene: Scene, piece: Piece) -> bool:
        return piece is self.piece(scene)

    def has(self, scene: Scene, index: int) -> bool:
        piece = self.piece(scene)
        return piece is not None and piece.index == index

    def name(self, telling: Telling, article: Article) -> str:
        return telling.piece(self.role)

    def what_it_reads(self) -> Access:
        return NOTHING


def is_subject(term: PiecesTerm) -> bool:
    return isinstance(term, Named) and term.role == "each"


def _role(given: object) -> dict[str, object] | None:
    return {"role": given} if isinstance(given, str) and given.strip().lower() in ROLES else None


register(
    TermKind(
        "named",
        "A particular piece",
        "A piece that has a part in what is happening.",
        Named,
        (Param("role", "Which", one_of(ROLES)),),
        {"role": "self"},
        expand=_role,
        shorten=lambda params, _: params["role"],
    )
)


@final
class LastMoved(PiecesTerm):
    def __init__(self, side: str) -> None:
        self._told: Final = side
        self._side: Final = SIDES[side]

    def pieces(self, scene: Scene) -> list[Piece]:
        armies, name = scene.position.armies, left_last(scene.owner, scene.side_of(self._side))
        return [piece for side in range(2) for piece in armies[side] if name in piece.facts]

    def includes(self, scene: Scene, piece: Piece) -> bool:
        return left_last(scene.owner, scene.side_of(self._side)) in piece.facts

    def is_of_opponent(self) -> bool:
        return self._side == OPPONENT

    def name(self, telling: Telling, article: Article) -> str:
        return f"the piece that {telling.side(self._told)} moved last"


register(
    TermKind(
        "last-moved",
        "The piece that moved last",
        "The piece of a side's latest move, while it is on the board.",
        LastMoved,
        (side_param(title="Moved by"),),
        needs=("last-move",),
    )
)
