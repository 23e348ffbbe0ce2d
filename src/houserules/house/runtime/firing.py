"""Running the blocks inside one of a house rule's triggers."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.contexts.events import Event
from houserules.engine.state.piece import Piece
from houserules.errors import WorkLimitError
from houserules.ext.block import LastingBlock, StandingBlock
from houserules.ext.block_context import Happening
from houserules.ext.modifier_kind import KINDS, AnyKind
from houserules.ext.names import naming
from houserules.ext.scene import Scene
from houserules.house.runtime.plan import Listener, Plan
from houserules.house.runtime.standing import Standing
from houserules.modifiers import words
from houserules.modifiers.attributes import spoken
from houserules.modifiers.narrator import narrate_grant
from houserules.modifiers.runtime.acting import Acting
from houserules.modifiers.runtime.chain import MAX_LEVELS
from houserules.modifiers.runtime.deeds import Grant
from houserules.modifiers.runtime.outfit import within_range
from houserules.modifiers.tree import Node


@final
class Stage:
    """What every firing of one rule needs."""

    def __init__(self, plan: Plan) -> None:
        self.plan: Final = plan
        self.standing: Final = Standing(plan)
        # The note of the side whose new turn this rule has counted against its grants.
        self.starting_note: Final = f"{plan.owner} has started"
        self.kinds: Final[dict[str, AnyKind]] = {kind.attribute: kind for kind in KINDS.all()}

    def earned_name(self, attribute: str) -> str:
        """The hidden attribute with what a piece has earned of a modifier kind under this rule."""
        return f"_{self.plan.owner}.{attribute}"

    def fire(self, ctx: Event, listener: Listener, scene: Scene, event: Happening) -> None:
        firing = RuleFiring(self, ctx, scene, event)
        chain = firing._chain
        try:
            if listener.matches is not None and not listener.matches(firing):
                return
            if chain.level >= MAX_LEVELS:
                firing.stop(f"{MAX_LEVELS} levels")
                return
            chain.level += 1
            firing.do(listener.body)
            chain.level -= 1
        except WorkLimitError as error:
            raise self.plan.blamed(error, listener.number) from None


@final
class RuleFiring(Acting):
    def __init__(self, stage: Stage, game: Event, scene: Scene, event: Happening) -> None:
        super().__init__(game, scene, stage.plan.name, event)
        self._stage: Final = stage

    def stop(self, limit: str) -> None:
        super().stop(f"{limit}, in {words.quoted(self._source)}")

    def _for_piece(self, piece: Piece) -> Acting:
        return RuleFiring(self._stage, self.game, self.scene.about(piece), self.event)

    def _grant(self, piece: Piece, deed: Grant) -> None:
        """A block that follows types keeps those that it had, and gains the new ones."""
        standing, scene, number = self._stage.standing, self.scene, deed.address[1]
        block = deed.node.block
        assert isinstance(block, LastingBlock)
        turns, old = block.turns, standing.grants_of(piece)
        if turns and self.game.notes.get(self._stage.starting_note) == piece.color:
            turns -= 1
        types: tuple[str, ...] = ()
        if isinstance(block, StandingBlock) and (varying := block.varying_types()):
            scene.each = piece
            had = [name for each in old if each[0] == number for name in each[2]]
            types, scene.each = tuple(sorted({*had, *varying.types(scene)})), None
            if not types:
                return
            block = block.with_types(types)
        kept = [each for each in old if each[0] != number]
        grants = tuple(sorted([*kept, (number, turns, types)], key=lambda each: each[0]))
        if grants != old:
            standing.set_grants(scene.position, piece, grants)
            if self.game.is_live:
                node = Node(block, "self", deed.node.children)
                with naming(self._stage.plan.rule._names):
                    self.report(piece.square, narrate_grant(node, self.name(piece), True))

    def _kind_of(self, attribute: str) -> AnyKind | None:
        return self._stage.kinds.get(attribute)

    def _earned(self, piece: Piece, kind: AnyKind) -> float:
        return piece.number(self._stage.earned_name(kind.attribute))

    def _earn(self, piece: Piece, kind: AnyKind, total: float) -> None:
        """The piece has the new value once the board has settled."""
        total = within_range(kind, total)
        if total != self._earned(piece, kind):
            self.game.set(piece, self._stage.earned_name(kind.attribute), total or None)
            earned = f"{words.signed(total)} {spoken(kind.attribute)}"
            self.report(piece.square, f"{self.name(piece)} has now earned {earned}")
