"""Conditions on a move that has been made."""

from __future__ import annotations

from hashlib import blake2b
from typing import Final, final

from houserules.ext.registry import register
from houserules.ext.scene import SIDES, Scene
from houserules.ext.telling import Telling
from houserules.ext.term import ConditionTerm, MovesTerm
from houserules.ext.term_kind import Param, TermKind, side_param
from houserules.modifiers.terms.conditions import be


@final
class MoveIs(ConditionTerm):
    def __init__(self, moves: MovesTerm) -> None:
        self._moves: Final = moves

    def holds(self, scene: Scene) -> bool:
        return self._moves.was_made(scene)

    def clause(self, telling: Telling, is_denied: bool) -> str:
        return f"the move {be(is_denied)} {self._moves.describe(telling)}"


register(
    TermKind(
        "move-is",
        "What the move is",
        "Holds if the move that has just been made is such a move.",
        MoveIs,
        (Param("moves", "Such as", MovesTerm),),
        {"moves": {"type": "moves", "gives": "check"}},
        needs=("move",),
    )
)


@final
class LastMoveWas(ConditionTerm):
    """Its rule judges each move as it is made, and keeps the answer under `name_for`."""

    def __init__(self, side: str, moves: MovesTerm) -> None:
        if moves.needs & {"self", "attacker", "chosen"}:
            raise ValueError("a past move can name only the piece that moved, and its victim")
        self.moves: Final = moves
        self._told: Final = side
        self._side: Final = SIDES[side]
        self._name: Final = "was." + blake2b(moves.key.encode(), digest_size=6).hexdigest()

    def name_for(self, mover: int, you: int) -> str:
        return f"{self._name}.{mover}{you}"

    def holds(self, scene: Scene) -> bool:
        return scene.recall(self.name_for(scene.side_of(self._side), scene.side)) is not None

    def clause(self, telling: Telling, is_denied: bool) -> str:
        was = "was not" if is_denied else "was"
        return f"{telling.whose(self._told)} last move {was} {self.moves.describe(telling)}"


register(
    TermKind(
        "last-move-was",
        "What the last move was",
        "Holds if a side's latest move was such a move. Actions do not count, and inside a move's "
        "own triggers it is still the one before.",
        LastMoveWas,
        (side_param(title="Made by"), Param("moves", "Such as", MovesTerm)),
        {"side": "opponent", "moves": {"type": "moves", "kind": "capture"}},
        needs=("last-move",),
    )
)
