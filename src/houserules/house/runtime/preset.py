"""The preset that plays one house rule."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b

from houserules.engine.board.geometry import side_of
from houserules.engine.rules.hooks import ANYTHING, PLAIN, RESHAPES
from houserules.ext import (
    COLORS,
    Access,
    AttributeStyle,
    Button,
    Color,
    Context,
    DamageEvent,
    DescriptionContext,
    Event,
    Piece,
    PieceKey,
    PieceNote,
    Preset,
    Relevance,
    Scene,
    Shown,
    SideContext,
    SpecialMoveEvent,
    TurnEvent,
)
from houserules.ext.hooks import HOOKS, PIECE_HOOKS
from houserules.ext.names import naming
from houserules.house.rule import HouseRule, narrate_rule
from houserules.house.runtime.actions import Actions
from houserules.house.runtime.dispatch import Clause, Dispatcher
from houserules.house.runtime.firing import Stage
from houserules.house.runtime.happenings import Happenings
from houserules.house.runtime.plan import Plan, effect_of_gaining
from houserules.house.runtime.traits import Traits, hooks_needed_by
from houserules.modifiers import reports, words
from houserules.modifiers.attributes import is_counter
from houserules.modifiers.narrator import narrate_effect, narrate_house_blocks
from houserules.modifiers.runtime.footprints import footprint_of, joined
from houserules.modifiers.terms.named import left_last

_RELEVANCE: dict[int, Relevance] = {PLAIN: "harmless", RESHAPES: "reshapes", ANYTHING: "full"}
# For each moment, the hook of its piece that answers for what its blocks do.
_HOOK_OF = {
    "attack": "on_before_capture",
    "capture": "on_before_capture",
    "hit": "on_before_capture",
    "move": "on_piece_moved",
    "arrival": "on_piece_moved",
    "promotion": "on_type_changed",
    "drop": "on_piece_spawn",
    "damaged": "on_damage_survived",
    "captured": "on_before_death",
}
_CHECKS = ("check-delivered", "check-received")
_TRAIT_HOOKS = (
    *("modify_movement", "extra_moves", "promotion_choices", "may_capture"),
    *("resist_damage", "modify_damage", "piece_modifiers"),
)

_Need = tuple[str, int]
"""A hook, and the most that the work which is done in it can add to a move."""


class RulePreset(Preset):
    """It is not registered: a game adds one for each house rule, after `presets`.

    It serves one board and one set of rules, since it keeps what it has worked out for those.
    """

    id = "rule"

    rule: HouseRule
    plan: Plan
    _stage: Stage
    _traits: Traits
    _happenings: Happenings
    _actions: Actions
    _of_game: dict[str, int]
    _of_piece: Callable[[PieceKey | None], dict[str, int]]

    def __init__(self, rule: HouseRule, presets: tuple[Preset, ...]) -> None:
        super().__init__()
        plan = Plan(
            rule,
            frozenset(
                name for each in presets for name in each.piece_attributes if is_counter(name)
            ),
        )
        stage = Stage(plan)
        traits, happenings = Traits(stage), Happenings(stage)
        digest = blake2b(rule.text.encode(), digest_size=16).hexdigest()
        own = vars(self)
        own.update(rule=rule, plan=plan, id=plan.owner, key=f"{plan.owner} {digest}")
        own.update(name=words.quoted(rule.name), _of_piece=lru_cache(256)(self._needs_of))
        own.update(_stage=stage, _traits=traits, _happenings=happenings, _actions=Actions(stage))
        own.update(piece_attributes=self._attributes(), _of_game={})
        own.update(uses_hands=any(block.uses_hands for block in plan.blocks))
        own.update({hook: getattr(traits, hook) for hook in _TRAIT_HOOKS})
        for hook in ("on_before_capture", "on_piece_moved", "on_piece_spawn", "on_after_move"):
            own[hook] = getattr(happenings, hook)
        for hook, clauses in self._clauses().items():
            own[hook], self._of_game[hook] = Dispatcher(plan, hook, clauses).call, PLAIN
        self._of_game.update(self._needs_of_the_game())

    @cached_property
    def description(self) -> str:  # type: ignore[override]  # It is one rule's, not the class's.
        told = narrate_rule(self.rule)
        return "" if told.rstrip(".") == self.rule.name.rstrip(".") else told

    def covers(self, color: Color) -> bool:
        """Its scope says who "you" is, and a rule of yours can act on the opponent's pieces."""
        return True

    def relevance(self, hook: str, piece: PieceKey | None) -> Relevance:
        effect = (self._of_piece(piece) if hook in PIECE_HOOKS else self._of_game).get(hook)
        return "unused" if effect is None else _RELEVANCE[effect]

    def widest_movements(self, piece: PieceKey) -> Sequence[object] | None:
        return self._traits.widest(piece)

    def unconditional_movement(self, modifiers: object) -> object:
        return self._traits.unconditional(modifiers)

    def what_it_writes(self) -> Access:
        return joined(footprint_of(block).writes for block in self.plan.blocks) | Access(
            radius=None
        )

    def held_by(self, piece: Piece) -> list[str]:
        """Each standing block that the piece has now, as it reads after "it"."""
        with naming(self.rule._names):
            effects = self._traits.effects(*self._traits.key_for(piece))
            return list(dict.fromkeys(narrate_effect(node) for _, node in effects))

    def on_damage_survived(self, ctx: DamageEvent) -> None:
        self._traits.after_damage(ctx)
        if ctx.amount > 0:
            self._happenings.on_hurt(ctx, "damaged")

    def on_before_death(self, ctx: DamageEvent) -> None:
        self._traits.after_damage(ctx)
        self._happenings.on_hurt(ctx, "captured")

    def after_board_changed(self, ctx: Event) -> None:
        self._stage.standing.refresh(ctx._position)

    def apply_special_move(self, ctx: SpecialMoveEvent) -> None:
        self._actions.apply(ctx)
        if self._happenings.watches_checks:
            self._happenings.announce_checks(ctx)

    def on_activate(self, ctx: Event) -> None:
        ctx.notes[f"{self.id} is new"] = True

    def describe_move_effect(self, ctx: DescriptionContext) -> list[str]:
        return reports.lines(ctx.effects)

    def _counters(self) -> list[str]:
        named = [name for block in self.plan.blocks for name in block.attributes()]
        return [name for name in dict.fromkeys(named) if is_counter(name)]

    def _attributes(self) -> tuple[str, ...]:
        earned = [self._stage.earned_name(kind.attribute) for kind in self._traits.earnable]
        last = [left_last(self.plan.owner, side) for side in range(2)]
        return (*self._counters(), *earned, *last, self._stage.standing.grants_name)

    def _needs_of_the_game(self) -> Iterator[_Need]:
        plan = self.plan
        yield from (("on_activate", PLAIN), ("describe_move_effect", PLAIN))
        if plan.conditional:
            shifting = [each for each in plan.effects if not (each.is_fixed or each.is_granted)]
            yield "after_board_changed", max(effect_of_gaining(each.block) for each in shifting)
        if self._actions.offers:
            moments = ("action", *_CHECKS)
            yield "apply_special_move", max(x.effect for x in plan.listeners if x.moment in moments)

    def _needs_of(self, piece: PieceKey | None) -> dict[str, int]:
        found: dict[str, int] = {}
        for hook, effect in self._each_need_of(piece):
            found[hook] = max(found.get(hook, PLAIN), effect)
        return found

    def _each_need_of(self, piece: PieceKey | None) -> Iterator[_Need]:
        """With no piece, what any piece could need."""
        plan, pieces = self.plan, self.rule._names.pieces
        if piece is None:
            yield from ((h, ANYTHING) for each in plan.effects for h in hooks_needed_by(each.block))
        elif not (piece.type and pieces.find(piece.type)):
            return
        else:
            yield from ((hook, ANYTHING) for hook in self._traits.hooks_of(piece))
        if self._traits.gives_values:
            yield "piece_modifiers", ANYTHING
        if self._happenings.tracks_last_move:
            yield "on_after_move", PLAIN
        if "origin" in plan.needs:
            yield "on_piece_moved", PLAIN
        for listener in plan.listeners:
            moment = listener.moment
            if moment in _CHECKS:
                yield "on_after_move", listener.effect
            if moment not in _HOOK_OF:
                continue
            is_own = piece is None or listener.could_concern(
                pieces.species(piece.type), side_of(piece.color), plan.scope
            )
            if is_own:
                yield _HOOK_OF[moment], listener.effect
                yield from [("on_piece_moved", PLAIN)] * (moment == "promotion")
            # A piece that is castled with moves too, in the other's move.
            if moment not in ("attack", "damaged", "captured") and (
                is_own or moment in ("move", "arrival")
            ):
                yield "on_after_move", PLAIN

    def _clauses(self) -> dict[str, list[Clause]]:
        """For each side hook and game hook: upkeep, then triggers, then the rule's own blocks."""
        plan, found = self.plan, dict[str, list[Clause]]()
        hooks = [hook for hook in HOOKS if hook not in PIECE_HOOKS]
        for number, block in enumerate(plan.blocks):
            for hook in hooks:
                function = getattr(type(block), hook, None)
                known = [getattr(each.function, "__func__", None) for each in found.get(hook, ())]
                if hasattr(function, "__self__") and function and function.__func__ not in known:
                    found.setdefault(hook, []).append(Clause(function, number, None))
        for hook, function in self._upkeep():
            found.setdefault(hook, []).append(Clause(function, 0, None))
        for law in plan.laws:
            for hook in hooks:
                function = getattr(law.node.block, hook, None)
                if function is not None and function.__self__ is law.node.block:
                    found.setdefault(hook, []).append(Clause(function, law.number, law.gates))
        return found

    def _upkeep(self) -> Iterator[tuple[str, Callable[..., object]]]:
        plan, offers, listed = self.plan, self._actions.offers, self._actions.listed
        moments = {listener.moment for listener in plan.listeners}
        parts = [*plan.effects, *plan.listeners]
        counts_turns = any(getattr(each.node.block, "turns", None) for each in parts)
        is_watchful = counts_turns or self._happenings.watches_checks
        yield "display", self._display
        yield "on_rules_changed", self._begin
        # With any hook at the start of a turn, standing effects are worked out again there.
        if is_watchful or "turn-start" in moments or (plan.conditional and "turn" in plan.needs):
            yield "on_turn_start", self._start_turn
        if is_watchful or "turn-end" in moments or offers:
            yield "on_turn_end", self._end_turn
        if any(not offer.is_closing for offer in offers):
            yield "side_moves", lambda _, scene: listed(scene.position, scene.side, False)
        if any(offer.is_closing for offer in offers):
            yield "closing_moves", lambda _, scene: listed(scene.position, scene.side, True)
        if any(offer.types is not None for offer in offers):
            yield "has_reserve", self._can_place

    def _can_place(self, ctx: SideContext, scene: Scene) -> bool:
        return any(move.drop for move in self._actions.listed(scene.position, scene.side, False))

    def _begin(self, ctx: Event, scene: Scene) -> None:
        if ctx.notes.pop(f"{self.id} is new", False):
            for side in range(2):
                self._happenings.fire_for_side(ctx, "start", side)
        if self._happenings.watches_checks:
            self._happenings.note_checks(scene.position)

    def _start_turn(self, ctx: TurnEvent, scene: Scene) -> None:
        standing = self._stage.standing
        for piece in scene.position.armies[scene.side]:
            if any(left for _, left, _ in standing.grants_of(piece)):
                grants = [
                    (n, left and left - 1, types) for n, left, types in standing.grants_of(piece)
                ]
                standing.set_grants(scene.position, piece, tuple(grants))
        ctx.notes[self._stage.starting_note] = ctx.color
        self._fire_for_turn(ctx, "turn-start", scene.side)

    def _end_turn(self, ctx: TurnEvent, scene: Scene) -> None:
        standing = self._stage.standing
        self._actions.count_down(scene.position)
        self._fire_for_turn(ctx, "turn-end", scene.side)
        for piece in scene.position.armies[scene.side]:
            grants = standing.grants_of(piece)
            if any(left == 0 for _, left, _ in grants):
                standing.set_grants(scene.position, piece, tuple(g for g in grants if g[1] != 0))

    def _fire_for_turn(self, ctx: TurnEvent, moment: str, side: int) -> None:
        self._happenings.fire_for_side(ctx, moment, side)
        if self._happenings.watches_checks:
            self._happenings.announce_checks(ctx)

    def _display(self, ctx: Context, scene: Scene) -> list[Shown]:
        shown: list[Shown] = [AttributeStyle(name, name) for name in self._counters()]
        for piece in ctx.pieces() if self.plan.effects else ():
            shown += [PieceNote(piece.square, clause) for clause in self.held_by(piece)]
        for offer in self._actions.offers:
            with naming(self.rule._names):
                told = narrate_house_blocks([offer.listener.node])
            for side, color in enumerate(COLORS):
                used, waiting = offer.state(scene.position, side)
                left = offer.uses - used if offer.uses else None
                if self.plan.scope[side]:
                    shown.append(Button(offer.tag, offer.name, color, left, waiting, told))
        return shown
