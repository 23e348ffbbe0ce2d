"""The piece types that a game can still come to hold. Where in doubt, a type is counted in."""

from collections.abc import Iterable
from functools import cache

from houserules.engine import fen
from houserules.engine.board.geometry import side_of
from houserules.engine.state.position import Position
from houserules.ext import COLORS, Context, InstantBlock, Preset, names_in_scope
from houserules.ext.access import NOTHING, Aspect
from houserules.ext.block import Block
from houserules.modifiers.runtime.footprints import Footprint, footprint_of
from houserules.modifiers.runtime.preset import ModifierRules


class Prospects:
    """It goes by what the presets, blocks and kinds in force declare."""

    def __init__(self, position: Position) -> None:
        self._rules, self._ctx = rules, ctx = position.rules, Context(position)
        programs = [each.program for each in rules.presets if isinstance(each, ModifierRules)]
        pieces = (programs[0].names if programs else names_in_scope()).pieces
        presets = [
            p for p in rules.presets if isinstance(p, Preset) and type(p) is not ModifierRules
        ]
        plans = [preset.plan for preset in presets if hasattr(preset, "plan")]  # House rules.
        self.of_presets = [
            Footprint(NOTHING, each.what_it_writes())
            for each in presets
            if not hasattr(each, "plan")
        ]
        self.blocks: list[Block] = [block for each in [*programs, *plans] for block in each.blocks]
        self.of_blocks = [footprint_of(block) for block in self.blocks]
        self.of_values = [footprint_of(value) for each in programs for value in each.values]
        self._footprints = [*self.of_presets, *self.of_blocks, *self.of_values]
        self._all = frozenset(each.id for each in pieces.all() if not each.traits.neutral)
        self._overrides = self._given_by("promotion")
        self.promotions = cache(self._find_promotions)

        # The position has the profile in force, so it lacks whatever that killed on arrival.
        self.kills_on_arrival = any(
            isinstance(top.block, InstantBlock) and top.block.what_it_writes().has("death")
            for program in programs
            for compiled in program.modifiers.values()
            for top in compiled.modifier.primitives
        )
        made = self._all if self.kills_on_arrival else self._given_by("birth", "type")
        reserves = fen.fields_of(position, []).reserves
        made |= {pieces.of_letter(letter).id for letter in reserves or ""}
        changes_sides = reserves is not None or self._copies("birth", "type")
        self._by_color: dict[str, frozenset[str]] = {}
        for color in COLORS:
            present = {piece.type for piece in ctx.pieces(None if changes_sides else color)}
            present |= set() if reserves is None else {*map(ctx.unpromoted, present)}
            self._by_color[color] = self._grown({*present, *self._for_side(made, color)}, color)

    @property
    def of_both(self) -> frozenset[str]:
        return self._by_color["white"] | self._by_color["black"]

    def of_side(self, color: str) -> frozenset[str]:
        return self._by_color[color]

    def of_piece(self, piece_type: str, color: str, *, is_royal: bool = False) -> frozenset[str]:
        """Its own type, and each that it could turn into. Blocks leave a royal piece's alone."""
        new = self.of_both if self._copies("type") else self._given_by("type")
        is_safe = is_royal and not any(each.writes.has("type") for each in self.of_presets)
        if is_safe and not any(each.writes.has("anything") for each in self._footprints):
            new = frozenset()
        return self._grown({piece_type, *self._for_side(new, color)}, color)

    def _given_by(self, *aspects: Aspect) -> frozenset[str]:
        found: set[str] = set()
        for reads, writes in self._footprints:
            if writes.has(*aspects):
                copies = "type" in reads.aspects and "anything" not in reads.aspects
                is_open = writes.has("anything") or not (writes.types or copies)
                found |= self._all if is_open else self._all & writes.types
        return frozenset(found)

    def _copies(self, *aspects: Aspect) -> bool:
        return any(each.writes.has(*aspects) and not each.writes.types for each in self._footprints)

    def _for_side(self, types: Iterable[str], color: str) -> set[str]:
        return {self._ctx.type_for(each, color) for each in types}

    def _grown(self, types: set[str], color: str) -> frozenset[str]:
        """With all that they promote to, and all that those do."""
        while new := {to for each in types for to in self.promotions(each, color)} - types:
            types |= new
        return frozenset(types)

    def _find_promotions(self, piece_type: str, color: str) -> set[str]:
        rules, ctx = self._rules, self._ctx
        if not rules.movement(piece_type, side_of(color), ()).promotes:
            return set()
        promotion = rules.species(piece_type).traits.promotion
        usual = rules.base.promotions if promotion is None or promotion.to is None else promotion.to
        alike = [piece for piece in ctx.pieces() if piece.type == piece_type]
        chosen = [each for piece in alike for each in ctx.promotion_choices(piece)]
        return {*usual, *chosen, *self._for_side(self._overrides, color)}
