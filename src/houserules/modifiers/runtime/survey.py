"""What top-level conditions, targets and auras give each piece in one position."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import NEUTRAL
from houserules.engine.contexts.events import Event
from houserules.engine.state.piece import Piece
from houserules.ext import StandingBlock
from houserules.ext.scene import Scene
from houserules.modifiers.runtime import firing, hidden
from houserules.modifiers.runtime.program import Program
from houserules.modifiers.runtime.projection import Condition, Projection
from houserules.modifiers.runtime.selector import Selector

# So many top-level blocks and targets count as one operation of the budget that an action has.
_BLOCKS_IN_AN_OPERATION: Final = 8


@final
class _Gifts:
    """What one piece has been given so far."""

    def __init__(self) -> None:
        self.loans: Final[list[int]] = []
        self.auras: Final[list[object]] = []


@final
class Survey:
    """Conditions come first and see no loans or auras, so nothing depends on itself.

    With `only`, it finds what that one piece is given.
    """

    def __init__(self, program: Program, ctx: Event, only: Piece | None = None) -> None:
        self._only: Final = only
        self._uncounted = 0
        self._program: Final = program
        self._ctx: Final = ctx
        self._position: Final = ctx._position
        self._scene: Final = Scene(ctx._position, ctx._owner, 0, None)
        self._scene.reader = firing.OwnValues(program).read if program.has_open_targets else None
        self._by_square: Final[list[_Gifts | None]] = [None] * ctx._position.geometry.size
        # The auras to radiate, each with its holder.
        self._auras: Final[list[tuple[Piece, int]]] = []
        # A condition does the same for a piece whoever's target found it, so it is tested only
        # once. Without that, nested targets would take time by the cube of the number of pieces.
        self._tested: set[object] | None = None

    def add(self, piece: Piece, projects: hidden.Projects) -> None:
        modifiers, auras = projects
        for number in auras:
            self._auras.append((piece, number))
        for name in modifiers:
            modifier = self._program.modifiers[name]
            self._count(modifier.gated_blocks)
            for projection in modifier.projections:
                self._project(projection, piece)

    def radiate(self) -> None:
        """Follows the last `add`."""
        for holder, number in self._auras:
            ability = self._program.abilities[number]
            if ability.beam is not None:
                for piece in self._found(ability.beam, holder):
                    self._gifts(piece).auras.append(ability.gift)
                continue
            block = ability.block
            self._position.spend(1)
            assert isinstance(block, StandingBlock)
            for piece, attribute, amount in block.radiate(self._ctx, holder):
                self._gifts(piece).auras.append((number, attribute, round(amount, 9)))

    def surroundings(self, piece: Piece) -> object:
        """As `hidden.Surroundings`, or None for none."""
        gifts = self._by_square[piece.index]
        if gifts is None:
            return None
        loans, auras = gifts.loans, gifts.auras
        if len(loans) > 1:
            loans.sort()
        if len(auras) > 1:
            auras.sort()
        return tuple(loans), tuple(auras)

    def _project(self, projection: Projection, source: Piece) -> None:
        if projection.selector.is_self:
            self._reach(projection, source)
            return
        for piece in self._found(projection.selector, source):
            if projection.condition is None or self._is_new(projection, piece):
                self._reach(projection, piece)

    def _found(self, selector: Selector, source: Piece) -> list[Piece]:
        only = self._only
        self._count(1)
        scene = self._scene
        scene.piece, scene.side = source, source.side
        if only is not None:
            return [only] if selector.term.includes(scene, only) else []
        found = selector.term.pieces(scene)
        return (
            [each for each in found if each.side != NEUTRAL] if scene.reader is not None else found
        )

    def _is_new(self, projection: Projection, piece: Piece) -> bool:
        if self._tested is None:
            self._tested = set()
        pair = (projection, piece)
        if pair in self._tested:
            return False
        self._tested.add(pair)
        self._count(2)
        return True

    def _reach(self, projection: Projection, piece: Piece) -> None:
        condition, number = projection.condition, projection.ability
        if condition is not None:
            for child in condition.then if self._holds(condition, piece) else condition.otherwise:
                self._project(child, piece)
            return
        loans = self._gifts(piece).loans
        if number not in loans:
            loans.append(number)
            if self._program.abilities[number].radiates:
                self._auras.append((piece, number))

    def _holds(self, condition: Condition, piece: Piece) -> bool:
        case = condition.case_of(piece)
        answer = condition.known(case)
        if answer is None:
            answer = bool(condition.block.holds(firing.Gate(self._program, self._ctx, piece)))
            condition.remember(case, answer)
        return answer

    def _count(self, blocks: int) -> None:
        self._uncounted += blocks
        if self._uncounted >= _BLOCKS_IN_AN_OPERATION:
            self._position.spend(self._uncounted // _BLOCKS_IN_AN_OPERATION)
            self._uncounted %= _BLOCKS_IN_AN_OPERATION

    def _gifts(self, piece: Piece) -> _Gifts:
        gifts = self._by_square[piece.index]
        if gifts is None:
            gifts = self._by_square[piece.index] = _Gifts()
        return gifts
