"""What can be foreseen of a game's pieces, from its rules and its position."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from houserules.engine.board.geometry import side_of
from houserules.engine.state.position import Position
from houserules.ext import COLORS, Color, Context, Movement, Piece, StandingBlock
from houserules.ext.block_candidate import Candidate, Outlook
from houserules.ext.block_trait import Trait, hooks_of
from houserules.modifiers.attributes import HP, MAX_HP, kind_of
from houserules.modifiers.blocks.attribute_block import AttributeBlock
from houserules.modifiers.blocks.standing.move_like import MoveLike
from houserules.modifiers.entries import Entry, TypeEntry
from houserules.modifiers.prospects import Prospects
from houserules.modifiers.runtime import hidden
from houserules.modifiers.runtime.footprints import values_given_by
from houserules.modifiers.runtime.outfit import Sources
from houserules.modifiers.runtime.preset import ModifierRules
from houserules.modifiers.targets import term_of
from houserules.modifiers.tree import walk

Candidates = tuple[Candidate, ...]

_WEIGHING = ("resist_damage", "modify_damage", "on_damage")


class Forecast:
    """For a position that has a profile in force."""

    def __init__(self, position: Position) -> None:
        *self._presets, modifiers = position.rules.presets
        assert isinstance(modifiers, ModifierRules)
        self._position = position
        self._ctx = Context(position)
        self._armies = {color: self._ctx.pieces(color) for color in COLORS}
        self.program = modifiers.program
        self.prospects = Prospects(position)
        self._types = sorted(self.prospects.of_both)
        # What a rule can name and so reach a piece: the types, and those that they count as.
        alike = (self.program.species(each).traits.counts_as or () for each in self._types)
        self.types = self.prospects.of_both.union(*alike)
        self.game = self._outlook()
        self._of_type = cache(self._candidate)
        self._new_types = cache(self.prospects.of_piece)

    def anyone(self, colors: Iterable[Color], piece_type: str | None = None) -> Candidates:
        """A piece of each type in the game that counts as this one, or else of this one."""
        types = [t for t in self._types if not piece_type or self._ctx.counts_as(t, piece_type)]
        types = types or ([piece_type] if piece_type else [])
        return tuple(self._of_type(each, color) for color in colors for each in types)

    def holders(self, entry: Entry) -> Candidates:
        """The pieces that an entry covers."""
        if isinstance(entry, TypeEntry):
            colors = COLORS if entry.color == "both" else (entry.color,)
            return tuple(
                self._holder(each, self._ctx.pieces(each.movement.color, each.movement.type))
                for each in self.anyone(colors, entry.piece_type)
            )
        pieces = [piece for piece in self._ctx.pieces() if piece.home == entry.square]
        found = tuple(
            self._holder(self._candidate(p.type, p.color, hidden.ENTRIES.of(p)), [p])
            for p in pieces
        )
        # The first turn has started, and its triggers may have changed the piece's type already.
        transforms = any(each.writes.has("type") for each in self.prospects.of_blocks)
        may_have_changed = transforms and "turn-start" in self.program.moments
        others = self.anyone(piece.color for piece in pieces) if may_have_changed else ()
        # Such an entry stays with its piece through a change of type.
        return (*found, *self.later(found)[len(found) :], *others)

    def later(self, candidates: Candidates) -> Candidates:
        """The same pieces at any later time, when they may be hurt or of another type."""
        found = [replace(each, full_health=None) for each in candidates]
        forms = {(p.movement.type, p.movement.color): p.may_be_royal for p in candidates}
        changes = {
            (new, color)
            for (old, color), is_royal in forms.items()
            for new in self._new_types(old, color, is_royal=is_royal)
        }
        return (*found, *(self._of_type(*change) for change in sorted(changes - forms.keys())))

    def _holder(self, candidate: Candidate, pieces: list[Piece]) -> Candidate:
        is_start = self._ctx.turns_played == 0 == self._ctx.half_moves_this_turn
        if not (is_start and pieces and candidate.has_hit_points):
            return candidate
        full = max(piece.number(MAX_HP) for piece in pieces)
        tops = (
            n.block for each in self.program.modifiers.values() for n in each.modifier.primitives
        )
        is_hurt = any(piece.get(HP) != piece.get(MAX_HP) for piece in pieces) or any(
            isinstance(top, AttributeBlock) and top.lowers_hit_points(full) for top in tops
        )
        return candidate if is_hurt else replace(candidate, full_health=full)

    def _candidate(self, piece_type: str, color: Color, slot: str = "") -> Candidate:
        rules, army = self._position.rules, self._armies[color]
        key = self.program.kit(Sources(piece_type, color, slot)).key
        return Candidate(
            rules.movement(piece_type, side_of(color), ((ModifierRules.id, key),)),
            has_hit_points=not army or army[0].get(HP) is not None,
            may_be_royal=self._may_be_royal(piece_type, color),
            is_royal=rules.species(piece_type).traits.royal and not rules.has_custom_royalty,
            game=self.game,
            native=self._native(piece_type, color),
            may_castle=piece_type == rules.sides[side_of(color)].castler,
        )

    def _native(self, piece_type: str, color: Color) -> Movement:
        return self._position.rules.movement(piece_type, side_of(color), ())

    def _may_be_royal(self, piece_type: str, color: Color) -> bool:
        if army := self._armies[color]:
            return self._ctx.may_become_royal(army[0], piece_type)
        return self.program.species(piece_type).traits.royal

    def _outlook(self) -> Outlook:
        program, prospects, geometry = self.program, self.prospects, self._position.geometry
        shaping_blocks = sum(each.writes.has("movement") for each in prospects.of_blocks)
        shaping_values = sum(each.writes.has("movement") for each in prospects.of_values)
        only_entries_shape = not (program.contributed or shaping_blocks)
        natives = [self._native(each, color) for each in self._types for color in COLORS]
        filled = self._filled()
        traits: list[type[Trait]] = [kind for kind in map(kind_of, filled) if kind]
        traits += [type(block) for block in program.blocks if isinstance(block, StandingBlock)]
        return Outlook(
            squares=frozenset(geometry.indexes) - geometry.shape.holes,
            royal_types=frozenset(
                each for each in self._types if all(self._may_be_royal(each, c) for c in COLORS)
            ),
            filled=filled,
            tested=program.tested.attributes.union(self._read_by_terms()),
            weighs_blows=any("modify_damage" in hooks_of(trait) for trait in traits)
            or any(
                p.relevance(hook, None) != "unused" for p in self._presets for hook in _WEIGHING
            ),
            # A piece that is sent back to where it came from has moved already.
            has_teleports=any(
                writes.has("square") and reads.aspects & {"origin", "anything"} != {"origin"}
                for reads, writes in (*prospects.of_presets, *prospects.of_blocks)
            ),
            slides_are_full=all(map(_slides_fully, natives)),
            has_one_shaper=shaping_blocks + shaping_values <= 1,
            only_entries_shape=only_entries_shape,
            has_double_steps=not only_entries_shape or any(map(_has_a_first_step, natives)),
            zones=self._position.rules.zones,
            replaces_moves=any(isinstance(b, MoveLike) and b.instead for b in prospects.blocks),
        )

    def _read_by_terms(self) -> Iterator[str]:
        """The attributes in any blank or target, of the modifiers and of the house rules."""
        trees = [each.modifier.primitives for each in self.program.modifiers.values()]
        trees += [preset.rule.blocks for preset in self._presets if hasattr(preset, "rule")]
        for node, _ in (each for tree in trees for each in walk(tree)):
            for blank in (term_of(node.target), *node.block.terms()):
                yield from (
                    name for term in blank.walk() if (name := getattr(term, "attribute", ""))
                )

    def _filled(self) -> frozenset[str]:
        program = self.program
        contributing = [b for b in self.prospects.blocks if isinstance(b, StandingBlock)]
        values = [*program.values, *(v for block in contributing for v in values_given_by(block))]
        return program.watched.union(
            (value.attribute for value in values),
            (name for block in self.prospects.blocks for name in block.filled_attributes()),
            (name for p in self._ctx.pieces() for name, value in p.attributes().items() if value),
        )


def _slides_fully(movement: Movement) -> bool:
    reach = min(movement.sliding_reach, movement.full_reach)
    return reach + movement.sliding_bonus + movement.reach_bonus >= movement.full_reach


def _has_a_first_step(movement: Movement) -> bool:
    starts = movement.double_steps or any(line.is_first_move for line in movement.lines)
    return bool(starts and movement.double_step_ranks)
