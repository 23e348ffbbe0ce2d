"""The actions that a house rule offers to a player."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.move import NOWHERE, Move
from houserules.engine.contexts.events import SpecialMoveEvent
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.errors import WorkLimitError
from houserules.ext.scene import Scene
from houserules.ext.term import ConditionTerm, SquaresTerm, TypesTerm
from houserules.house.rule import numbered, slug
from houserules.house.runtime.firing import Stage
from houserules.house.runtime.plan import Listener, are_open
from houserules.modifiers.blocks.triggers.action import Action
from houserules.modifiers.runtime.acting import NOTHING

_CHOICES: Final = frozenset(["chosen", "destination", "chosen-type"])


@final
class Offer:
    """One action. Its rule's state has, for each side, its uses so far and its turns to wait."""

    def __init__(self, listener: Listener, owner: str, tag: str) -> None:
        block = listener.node.block
        assert isinstance(block, Action)
        self.listener: Final = listener
        self.tag: Final = tag
        self.name: Final[str] = block.name
        self.is_closing: Final[bool] = block.timing == "after"
        self.is_free: Final[bool] = block.timing != "instead"
        self.uses: Final[int] = block.uses or 0
        self.cooldown: Final[int] = block.cooldown
        self.types: Final[TypesTerm | None] = block.types
        self._on: Final[SquaresTerm | None] = block.on
        self._when: Final[ConditionTerm | None] = block.when
        self._asks_of_choice: Final = block.when is not None and bool(block.when.needs & _CHOICES)
        self._owner: Final = owner
        self._names: Final = [f"{owner}.action-{listener.number}.{side}" for side in range(2)]
        # By type, or "" for none, and then by origin and target.
        self._moves: Final[dict[str, dict[int, Move]]] = {}

    def state(self, position: Position, side: int) -> tuple[int, int]:
        state = position.state.get(self._names[side])
        return (state[0], state[1]) if isinstance(state, tuple) else (0, 0)

    def set_state(self, position: Position, side: int, used: int, waiting: int) -> None:
        position.set_fact(None, self._names[side], (used, waiting) if used or waiting else None)

    def add_moves(self, position: Position, side: int, moves: list[Move]) -> None:
        used, waiting = self.state(position, side)
        scene, target = Scene(position, self._owner, side, None), self.listener.target
        if waiting or 0 < self.uses <= used or not are_open(self.listener.gates, scene):
            return
        if target is None:
            self._add_choices(scene, moves)
            return
        for piece in target.pieces_of(scene, side):
            self._add_choices(scene.about(piece), moves)

    def _add_choices(self, scene: Scene, moves: list[Move]) -> None:
        position, when = scene.position, self._when
        if when is not None and not self._asks_of_choice and not when.holds(scene):
            return
        origin = NOWHERE if scene.piece is None else scene.piece.index
        squares = [NOWHERE] if self._on is None else self._on.indexes(scene)
        for piece_type in [""] if self.types is None else self.types.types(scene):
            position.spend(1 + len(squares) // 4)
            for square in squares:
                move = self._move(position, origin, square, piece_type)
                if when is not None and self._asks_of_choice:
                    scene.move, scene.chosen = move, _chosen(position, move)
                    if not when.holds(scene):
                        continue
                moves.append(move)

    def _move(self, position: Position, origin: int, target: int, piece_type: str) -> Move:
        known = self._moves.setdefault(piece_type, {})
        number = (origin + 1) << 8 | target + 1
        move = known.get(number)
        if move is None:
            letter = position.rules.species(piece_type).letter if piece_type else ""
            move = known[number] = position.geometry.book.action(
                self._owner,
                self.tag,
                self.name,
                origin,
                target,
                piece_type or None,
                letter,
                self.is_free,
            )
        return move


def _chosen(position: Position, move: Move) -> Piece | None:
    piece = None if move.target == NOWHERE else position.board[move.target]
    return None if piece is None or piece.role.is_hole else piece


@final
class Actions:
    def __init__(self, stage: Stage) -> None:
        self._stage: Final = stage
        self.offers: Final[list[Offer]] = []
        for listener in stage.plan.listeners:
            block = listener.node.block
            if isinstance(block, Action):
                tag = numbered(slug(block.name, "action"), [offer.tag for offer in self.offers])
                self.offers.append(Offer(listener, stage.plan.owner, tag))

    def listed(self, position: Position, side: int, is_closing: bool) -> list[Move]:
        """The steps that close a turn come one at a time, in written order."""
        moves: list[Move] = []
        for offer in self.offers:
            if offer.is_closing == is_closing and self._stage.plan.scope[side]:
                try:
                    offer.add_moves(position, side, moves)
                except WorkLimitError as error:
                    raise self._stage.plan.blamed(error, offer.listener.number) from None
                if is_closing and moves:
                    break
        return moves

    def apply(self, ctx: SpecialMoveEvent) -> None:
        position, move = ctx._position, ctx.move
        for offer in self.offers:
            if offer.tag == move.tag:
                used = offer.state(position, position.side)[0] + (1 if offer.uses else 0)
                # The turn in which it is used counts as one to wait.
                waiting = offer.cooldown + 1 if offer.cooldown or offer.is_free else 0
                offer.set_state(position, position.side, used, waiting)
                piece = None if move.origin == NOWHERE else position.board[move.origin]
                scene = Scene(position, ctx._owner, position.side, piece)
                scene.move, scene.chosen = move, _chosen(position, move)
                self._stage.fire(ctx, offer.listener, scene, NOTHING)

    def count_down(self, position: Position) -> None:
        """At the end of a turn."""
        for offer in self.offers:
            used, waiting = offer.state(position, position.side)
            if waiting:
                offer.set_state(position, position.side, used, waiting - 1)
