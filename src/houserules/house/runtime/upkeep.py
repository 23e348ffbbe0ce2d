"""What a house rule has to do when it joins a game, and at each end of a turn."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from houserules.engine.board.move import Move
from houserules.engine.contexts.events import Event, SpecialMoveEvent, TurnEvent
from houserules.engine.contexts.questions import SideContext
from houserules.ext.block import LastingBlock
from houserules.ext.scene import Scene
from houserules.house.runtime.actions import Actions
from houserules.house.runtime.firing import Stage
from houserules.house.runtime.happenings import Happenings


@final
class Upkeep:
    def __init__(self, stage: Stage, happenings: Happenings, actions: Actions) -> None:
        self._stage: Final = stage
        self._happenings: Final = happenings
        self._actions: Final = actions
        self._is_new_note: Final = f"{stage.plan.owner} is new"

    def hooks(self) -> list[tuple[str, Callable[..., object]]]:
        """Those that the rule needs, by name. Each takes its `ctx` and a scene."""
        plan, offers = self._stage.plan, self._actions.offers
        moments = {listener.moment for listener in plan.listeners}
        is_timed = any(isinstance(block, LastingBlock) and block.turns for block in plan.blocks)
        is_watchful = is_timed or self._happenings.watches_checks
        hooks: list[tuple[str, Callable[..., object]]] = [
            ("on_activate", self.join),
            ("on_rules_changed", self.begin),
        ]
        # With any hook at the start of a turn, standing effects are worked out again there.
        if is_watchful or "turn-start" in moments or (plan.conditional and "turn" in plan.needs):
            hooks.append(("on_turn_start", self.start_turn))
        if is_watchful or "turn-end" in moments or offers:
            hooks.append(("on_turn_end", self.end_turn))
        if any(not offer.is_closing for offer in offers):
            hooks.append(("side_moves", self.actions))
        if any(offer.is_closing for offer in offers):
            hooks.append(("closing_moves", self.closing_steps))
        if any(offer.types is not None for offer in offers):
            hooks.append(("has_reserve", self.can_place))
        return hooks

    def join(self, ctx: Event, scene: Scene) -> None:
        ctx.notes[self._is_new_note] = True

    def begin(self, ctx: Event, scene: Scene) -> None:
        if ctx.notes.pop(self._is_new_note, False):
            for side in range(2):
                self._happenings.fire_for_side(ctx, "start", side)
        if self._happenings.watches_checks:
            self._happenings.note_checks(scene.position)

    def start_turn(self, ctx: TurnEvent, scene: Scene) -> None:
        self._stage.standing.count_down(scene.position)
        ctx.notes[self._stage.starting_note] = ctx.color
        self._happenings.fire_for_side(ctx, "turn-start", scene.side)
        self._announce_checks(ctx)

    def end_turn(self, ctx: TurnEvent, scene: Scene) -> None:
        self._actions.count_down(scene.position)
        self._happenings.fire_for_side(ctx, "turn-end", scene.side)
        self._announce_checks(ctx)
        self._stage.standing.end_grants(scene.position)

    def actions(self, ctx: SideContext, scene: Scene) -> list[Move]:
        return self._actions.listed(scene.position, scene.side, False)

    def closing_steps(self, ctx: SideContext, scene: Scene) -> list[Move]:
        return self._actions.listed(scene.position, scene.side, True)

    def can_place(self, ctx: SideContext, scene: Scene) -> bool:
        return any(move.drop is not None for move in self.actions(ctx, scene))

    def apply_special_move(self, ctx: SpecialMoveEvent) -> None:
        self._actions.apply(ctx)
        self._announce_checks(ctx)

    def after_board_changed(self, ctx: Event) -> None:
        self._stage.standing.refresh(ctx._position)

    def _announce_checks(self, ctx: Event) -> None:
        if self._happenings.watches_checks:
            self._happenings.announce_checks(ctx)
