"""What a house rule's standing blocks do to the pieces that have them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from houserules.engine.board.geometry import side_of
from houserules.engine.board.move import Move
from houserules.engine.state.position import Position
from houserules.engine.traits import Species
from houserules.ext import (
    CaptureContext,
    DamageEvent,
    ModifierKind,
    Movement,
    Piece,
    PieceContext,
    PieceKey,
    PieceMovesContext,
    PromotionContext,
    Scene,
    StandingBlock,
)
from houserules.ext.block import radiates
from houserules.ext.block_trait import Trait, hooks_of
from houserules.ext.modifier_kind import KINDS, AnyKind
from houserules.house.runtime.firing import Stage
from houserules.house.runtime.plan import Effect
from houserules.house.runtime.standing import Held, key_of
from houserules.modifiers.entries import value_form
from houserules.modifiers.tree import Node

# Past so many blocks that could come to shape one piece, moves are tried instead.
_MAX_SHAPERS = 4
_REMEMBERED = 1024


def traits_of(block: StandingBlock) -> Iterator[Trait]:
    """The block, and the modifier kind that it adds to."""
    yield block
    if (given := block.contribution()) and not _is_kept_by_the_profile(KINDS.get(given[0])):
        yield KINDS.get(given[0])(given[1])


def _is_kept_by_the_profile(kind: AnyKind) -> bool:
    """Such a value has to stack with the piece's others, so it goes by `piece_modifiers`."""
    reacts = any("on_change" in vars(base) for base in kind.__mro__ if base is not ModifierKind)
    return reacts or kind.earned_range is not None


def hooks_needed_by(block: StandingBlock) -> set[str]:
    hooks = {hook for trait in traits_of(block) for hook in hooks_of(type(trait))}
    hooks |= {"on_damage_survived", "on_before_death"} if "after_damage" in hooks else set()
    return hooks | ({"extra_moves"} if hasattr(block, "extra_moves") else set())


class Traits:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._plan = stage, stage.plan
        self.effects = lru_cache(_REMEMBERED)(self._effects)
        self._traits = lru_cache(_REMEMBERED)(self._find_traits)
        written = {
            name for block in self._plan.blocks for name in block.what_it_writes().attributes
        }
        self.earnable = [kind for name, kind in stage.kinds.items() if name in written]
        given = [effect.block.contribution() for effect in self._plan.effects]
        self.gives_values = bool(self.earnable) or any(
            _is_kept_by_the_profile(KINDS.get(each[0])) for each in given if each
        )

    def _species(self, piece_type: str) -> Species | None:
        pieces = self._plan.rule._names.pieces
        return pieces.species(piece_type) if piece_type and pieces.find(piece_type) else None

    def _effects(self, piece_type: str, side: int, key: object) -> list[tuple[Effect, Node]]:
        """Those that such a piece has, each with its block as it holds for the piece."""
        species, held, scope = self._species(piece_type), Held(key), self._plan.scope
        types, found = dict(held.varied), []
        for effect in self._plan.effects if species else ():
            assert species is not None
            if (
                effect.could_concern(species, side, scope)
                if effect.is_fixed
                else held.bits & effect.bit
            ):
                block = effect.block
                block = block.with_types(types[effect.number]) if effect.number in types else block
                found.append((effect, replace(effect.node, block=block)))
        return found

    def _find_traits(self, piece_type: str, side: int, key: object) -> list[Trait]:
        blocks = [node.block for _, node in self.effects(piece_type, side, key)]
        return [each for b in blocks if isinstance(b, StandingBlock) for each in traits_of(b)]

    def key_for(self, piece: Piece) -> tuple[str, int, object]:
        return piece.type, piece.side, dict(piece.role.modifiers).get(self._plan.owner)

    def hooks_of(self, piece: PieceKey) -> set[str]:
        effects = self.effects(piece.type, side_of(piece.color), piece.modifiers)
        hooks = {hook for effect, _ in effects for hook in hooks_needed_by(effect.block)}
        # To ask for this hook would make the piece one that promotes.
        species = self._species(piece.type)
        return hooks if species and species.traits.promotion else hooks - {"promotion_choices"}

    def unconditional(self, key: object) -> object:
        held, granted = Held(key), self._stage.standing.granted_bits
        return key_of(held.bits & granted, held.within(granted))

    def widest(self, piece: PieceKey) -> Sequence[object] | None:
        species, side = self._species(piece.type), side_of(piece.color)
        shapers = [
            effect
            for effect in self._plan.effects
            if species is not None
            and not effect.is_fixed
            and effect.could_concern(species, side, self._plan.scope)
            and hooks_needed_by(effect.block) & {"modify_movement", "extra_moves"}
        ]
        if not shapers or len(shapers) > _MAX_SHAPERS:
            return [] if shapers else None
        held, granted = Held(piece.modifiers), self._stage.standing.granted_bits
        every_type = tuple(self._plan.rule._names.pieces.ids())
        keys = []
        for count in range(len(shapers) + 1):
            for chosen in combinations(shapers, count):
                varied = dict(held.within(granted))
                varied |= {effect.number: every_type for effect in chosen if effect.varying}
                bits = held.bits & granted | sum(effect.bit for effect in chosen)
                keys.append(key_of(bits, tuple(sorted(varied.items()))))
        return keys

    def modify_movement(self, ctx: Movement) -> None:
        for trait in self._traits(ctx.type, side_of(ctx.color), ctx.modifiers):
            trait.modify_movement(ctx)

    def extra_moves(self, ctx: PieceMovesContext) -> list[Move]:
        piece, moves = ctx.piece, []
        for effect, _ in self.effects(*self.key_for(piece)):
            if further := getattr(effect.block, "extra_moves", None):
                scene = Scene(ctx._position, self._plan.owner, piece.side ^ effect.flip, piece)
                scene.is_steady = True
                moves += further(ctx, scene)
        return moves

    def promotion_choices(self, ctx: PromotionContext) -> list[str]:
        for trait in self._traits(*self.key_for(ctx.piece)):
            ctx.choices[:] = trait.promotion_choices(ctx)
        return ctx.choices

    def may_capture(self, ctx: CaptureContext) -> bool:
        return all(trait.may_capture(ctx) for trait in self._traits(*self.key_for(ctx.victim)))

    def resist_damage(self, ctx: DamageEvent) -> float:
        for trait in self._traits(*self.key_for(ctx.victim)):
            ctx.amount = trait.resist_damage(ctx)
        return ctx.amount

    def modify_damage(self, ctx: DamageEvent) -> float:
        for trait in self._traits(*self.key_for(ctx.victim)):
            ctx.amount = trait.modify_damage(ctx)
        return ctx.amount

    def after_damage(self, ctx: DamageEvent) -> None:
        for trait in self._traits(*self.key_for(ctx.victim)):
            trait.after_damage(ctx)

    def piece_modifiers(self, ctx: PieceContext) -> dict[str, object]:
        """What the piece has earned, and what auras and its own blocks give it."""
        piece, stage = ctx.piece, self._stage
        given = self._given(ctx).get(piece, [])
        earned = [(kind, piece.number(stage.earned_name(kind.attribute))) for kind in self.earnable]
        by_kind: dict[AnyKind, list[object]] = {}
        for kind, value in (*given, *earned):
            if value:
                by_kind.setdefault(kind, []).append(value)
        return {kind.id: _fitted(kind, kind.stack(values)) for kind, values in by_kind.items()}

    def _given(self, ctx: PieceContext) -> dict[Piece, list[tuple[AnyKind, object]]]:
        """It is asked before the rule's keys are up to date, so it looks at the position afresh."""
        position, note = ctx._position, f"{self._plan.owner} gifts"
        notes = position.notes = position.notes or {}
        known = notes.get(note)
        if not isinstance(known, tuple) or known[0] != (position.writes, position.side):
            known = notes[note] = (position.writes, position.side), self._gifts(ctx, position)
        gifts: dict[Piece, list[tuple[AnyKind, object]]] = known[1]
        return gifts

    def _gifts(
        self, ctx: PieceContext, position: Position
    ) -> dict[Piece, list[tuple[AnyKind, object]]]:
        standing, gifts = self._stage.standing, dict[Piece, list[tuple[AnyKind, object]]]()
        bits = standing.survey(position).bits
        for holder in ctx.pieces():
            key = bits[holder.index] | standing.held_by(holder).bits & standing.granted_bits
            for effect, _ in self.effects(holder.type, holder.side, key or None):
                block = effect.block
                if (given := block.contribution()) and _is_kept_by_the_profile(KINDS.get(given[0])):
                    gifts.setdefault(holder, []).append((KINDS.get(given[0]), given[1]))
                for piece, attribute, amount in (
                    block.radiate(ctx, holder) if radiates(block) else ()
                ):
                    gifts.setdefault(piece, []).append((self._stage.kinds[attribute], amount))
        return gifts


def _fitted(kind: AnyKind, value: object) -> object:
    """Within the bounds of one entry of a profile."""
    if not isinstance(value, int | float):
        return value
    schema = value_form(kind).schema
    value = max(schema.get("minimum", value), min(value, schema.get("maximum", value)))
    return int(value) if schema.get("type") == "integer" else value
