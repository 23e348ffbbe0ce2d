"""The preset that plays a profile."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b

from houserules.engine.state.position import Position
from houserules.engine.values import BaseRules, Derived
from houserules.ext import (
    ActivationEvent,
    AttributeStyle,
    CaptureContext,
    Color,
    Context,
    DamageEvent,
    DescriptionContext,
    Event,
    MoveEvent,
    Movement,
    Piece,
    PieceEvent,
    PieceKey,
    Preset,
    PromotionContext,
    Relevance,
    Shown,
    SideContext,
    TurnEvent,
)
from houserules.ext.block_context import Happening
from houserules.ext.block_trait import Trait
from houserules.ext.modifier_kind import KINDS
from houserules.ext.names import Names, naming
from houserules.modifiers import reports
from houserules.modifiers.attributes import is_counter
from houserules.modifiers.profile import Profile
from houserules.modifiers.runtime import equipment, handover, hidden, triggers
from houserules.modifiers.runtime.chain import chain_of
from houserules.modifiers.runtime.movement_keys import as_key, key_of
from houserules.modifiers.runtime.outfit import Sources
from houserules.modifiers.runtime.program import Program
from houserules.modifiers.runtime.relevance import relevance_by_hook
from houserules.modifiers.sketches import landmarks


class ModifierRules(Preset):
    """It is not registered, so nobody switches it on: a game adds it after its other presets.

    `presets` are those others. `layout_id` and `base` are the game's, whose names are in scope.
    """

    id = "modifier_profile"  # No registered id has an underscore.
    name = "its modifiers"
    description = ""

    program: Program
    _base: BaseRules
    _relevance: Callable[[object], dict[str, Relevance]]

    def __init__(
        self, profile: Profile | None, presets: tuple[Preset, ...], layout_id: str, base: BaseRules
    ) -> None:
        super().__init__()
        program = Program(
            profile,
            with_instances=profile is not None and profile.layout_id in (None, layout_id),
            watched=frozenset(
                name for preset in presets for name in preset.piece_attributes if is_counter(name)
            ),
            contributed=any(p.relevance("piece_modifiers", None) != "unused" for p in presets),
            retyped=any(preset.what_it_writes().has("type") for preset in presets),
        )
        digest = blake2b(
            (profile.to_json() if profile else "").encode(), digest_size=16
        ).hexdigest()
        traits = [bool(program.slots), program.contributed, program.counters]
        vars(self).update(
            program=program,
            uses_hands=any(block.uses_hands for block in program.blocks),
            _base=base,
            name=f"the modifiers of “{profile.name}”" if profile else self.name,
            key=f"{self.id} {digest} {traits}",
            _relevance=lru_cache(64)(lambda modifiers: relevance_by_hook(program, modifiers)),
        )

    @property
    def derived(self) -> Derived:
        return Derived(self.id, hidden.DERIVED.union(kind.attribute for kind in KINDS.all()))

    def derive(self, position: Position) -> None:
        """Completes a position that has only its sources."""
        ctx = Event(position)
        ctx._owner = self.id
        equipment.equip_all(self.program, ctx, None)

    def covers(self, color: Color) -> bool:
        return not self.program.is_empty

    def relevance(self, hook: str, piece: PieceKey | None) -> Relevance:
        return self._relevance(piece and piece.modifiers).get(hook, "unused")

    def widest_movements(self, piece: PieceKey) -> Sequence[object] | None:
        if piece.modifiers is not None:
            return as_key(piece.modifiers).widest
        # A piece that is dropped is equipped only once it stands.
        key = key_of(self.program, Sources(piece.type, piece.color))
        widest = as_key(key).widest
        return [key] if key is not None and widest is None else widest

    def on_activate(self, ctx: ActivationEvent) -> None:
        for piece in ctx.pieces():
            hidden.ENTRIES.set(ctx, piece, self.program.slots.get(piece.home or "", ""))
        is_swap = _program_of(ctx.counterpart, self.program.names).profile != self.program.profile
        equipment.equip_all(self.program, ctx, "swap" if is_swap else "play")

    def on_deactivate(self, ctx: ActivationEvent) -> None:
        successor = _program_of(ctx.counterpart, self.program.names)
        handover.hand_over(self.program, successor, ctx)
        if ctx.counterpart is None:
            equipment.equip_all(successor, ctx, "swap" if self.program.profile else "play")

    def on_rules_changed(self, ctx: Event) -> None:
        if self.program.has_seeds:
            for piece in ctx.pieces():
                triggers.seed(self.program, ctx, piece)
        if self.program.watches_checks:
            triggers.note_checks(self.program, ctx)

    def on_board_changed(self, ctx: Event) -> None:
        equipment.refresh(self.program, ctx)

    def on_piece_spawn(self, ctx: PieceEvent) -> None:
        equipment.equip(self.program, ctx, ctx.piece, "spawn")
        if ctx.reason != "setup":
            triggers.seed(self.program, ctx, ctx.piece)

    def on_type_changed(self, ctx: PieceEvent) -> None:
        piece = ctx.piece
        if ctx.reason == "promotion":
            chain_of(ctx).promoted[piece] = triggers.loadout_of(self.program, piece), piece.type
        equipment.equip(self.program, ctx, piece, "swap")
        triggers.seed(self.program, ctx, piece)

    def on_side_changed(self, ctx: PieceEvent) -> None:
        equipment.equip(self.program, ctx, ctx.piece, "swap")
        triggers.seed(self.program, ctx, ctx.piece)

    def on_piece_removed(self, ctx: PieceEvent) -> None:
        if hidden.PROJECTS.of(ctx.piece):
            equipment.catch_up(self.program, ctx)

    def on_piece_moved(self, ctx: PieceEvent) -> None:
        triggers.note_move(self.program, ctx)

    def on_after_capture(self, ctx: MoveEvent) -> None:
        """A capture's triggers wait for `on_after_move`.

        This hook's relevance stands in for them, so that only captures need a trial.
        """

    def on_after_move(self, ctx: MoveEvent) -> None:
        triggers.after_move(self.program, ctx)

    def on_turn_start(self, ctx: TurnEvent) -> None:
        if self.program.has_timed_grants:
            chain_of(ctx).starting = ctx.color
            handover.count_down_grants(ctx, ctx.color)
        triggers.fire_for_side(self.program, ctx, ctx.color, "turn-start")
        triggers.announce_checks(self.program, ctx)

    def on_turn_end(self, ctx: TurnEvent) -> None:
        triggers.fire_for_side(self.program, ctx, ctx.color, "turn-end")
        if self.program.has_timed_grants:
            handover.end_grants(self.program, ctx, ctx.color)
        triggers.announce_checks(self.program, ctx)

    def modify_movement(self, ctx: Movement) -> None:
        kinds, held, *_ = as_key(ctx.modifiers)
        for kind_id, value in kinds:
            if value is not None:
                KINDS.get(kind_id)(value).modify_movement(ctx)
        for trait in self.program.loadout(held).traits["modify_movement"]:
            trait.modify_movement(ctx)

    def promotion_choices(self, ctx: PromotionContext) -> list[str]:
        for trait in self._traits(ctx.piece, "promotion_choices"):
            ctx.choices[:] = trait.promotion_choices(ctx)
        return ctx.choices

    def may_capture(self, ctx: CaptureContext) -> bool:
        return all(trait.may_capture(ctx) for trait in self._traits(ctx.victim, "may_capture"))

    def resist_damage(self, ctx: DamageEvent) -> float:
        for trait in self._traits(ctx.victim, "resist_damage"):
            ctx.amount = trait.resist_damage(ctx)
        return ctx.amount

    def modify_damage(self, ctx: DamageEvent) -> float:
        for trait in self._traits(ctx.victim, "modify_damage"):
            ctx.amount = trait.modify_damage(ctx)
        return ctx.amount

    def on_damage_survived(self, ctx: DamageEvent) -> None:
        self._after_damage(ctx)
        if ctx.amount > 0:
            triggers.fire(self.program, ctx, ctx.victim, "damaged", _blow(ctx))

    def on_before_death(self, ctx: DamageEvent) -> None:
        self._after_damage(ctx)
        triggers.fire(self.program, ctx, ctx.victim, "captured", _blow(ctx))

    def lone_royal_can_win(self, ctx: SideContext) -> bool:
        return bool(self.program.modifiers or self.program.kinds["after_damage"])

    def describe_move_effect(self, ctx: DescriptionContext) -> list[str]:
        return reports.lines(ctx.effects)

    def display(self, ctx: Context) -> list[Shown]:
        counters = [AttributeStyle(name, name) for name in self.program.counters]
        slots = self.program.slots
        pieces = ctx.pieces() if slots else ()
        homes = frozenset((piece.home, piece.color) for piece in pieces if piece.home in slots)
        return [*counters, *landmarks(self.program, self._base, homes)]

    def _after_damage(self, ctx: DamageEvent) -> None:
        for trait in self._traits(ctx.victim, "after_damage"):
            trait.after_damage(ctx)

    def _traits(self, piece: Piece, hook: str) -> Iterator[Trait]:
        for kind in self.program.kinds[hook]:
            value = piece.get(kind.attribute)
            if value is not None:
                yield kind(value)
        yield from triggers.loadout_of(self.program, piece).traits[hook]


def _program_of(rule: object, names: Names) -> Program:
    if isinstance(rule, ModifierRules):
        return rule.program
    with naming(names):
        return Program(None, with_instances=False, watched=frozenset(), contributed=False)


def _blow(ctx: DamageEvent) -> Happening:
    return Happening(ctx.attacker, ctx.victim, ctx.amount, ctx.kind)
