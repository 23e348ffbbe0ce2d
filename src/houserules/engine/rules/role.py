"""Hook lists, resolved once for each side and each kind of piece, so that unused hooks are free."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Final, final

from houserules.engine.board.geometry import BLACK, NEUTRAL
from houserules.engine.board.move import NOWHERE, Move
from houserules.engine.board.zones import Zones
from houserules.engine.hashing import stable_key
from houserules.engine.rules.hooks import ANYTHING, RESHAPES, Hook, effect_of
from houserules.engine.rules.movement import Movement
from houserules.engine.tables.table import Table, table_for
from houserules.engine.traits import HOLE, Promotion, Species
from houserules.engine.values import Castling
from houserules.notation.squares import FILE_LETTERS

Modifiers = tuple[tuple[str, object], ...]
"""What each rule gave a piece with `set_movement`, sorted by the rule's id."""


@final
class SideRules:
    """The hooks whose scope covers one side."""

    def __init__(self, find: Callable[[str], list[Hook]], castling: Castling) -> None:
        self.castler: Final = castling.holder
        self.may_castle: Final = castling.usable
        self.side_moves: Final = find("side_moves")
        self.closing_moves: Final = find("closing_moves")
        self.apply_special_move: Final = find("apply_special_move")
        self.keeps_en_passant_open: Final = find("keeps_en_passant_open")
        self.has_reserve: Final = find("has_reserve")
        self.royal_pieces: Final = find("royal_pieces")
        self.is_royal_loss: Final = find("is_royal_loss")
        self.may_become_royal: Final = find("may_become_royal")
        self.is_in_check: Final = find("is_in_check")
        self.should_filter_self_check: Final = find("should_filter_self_check")
        self.may_stay_in_check: Final = find("may_stay_in_check")
        self.filter_legal_moves: Final = find("restrict_moves") + find("filter_legal_moves")
        self.hides_board: Final = find("hides_board")
        self.grant_sight: Final = find("grant_sight")
        self.should_advance_turn: Final = find("should_advance_turn")
        self.on_turn_end: Final = find("on_turn_end")
        self.on_turn_start: Final = find("on_turn_start")


@final
class Role:
    """How the rules treat every piece of one type, side and set of movement modifiers."""

    def __init__(
        self,
        species: Species,
        side: int,
        modifiers: Modifiers,
        movement: Movement,
        find: Callable[[str], list[Hook]],
        side_rules: SideRules,
        promotions: tuple[str, ...],
        settle_effect: int,
    ) -> None:
        self.species: Final = species
        self.type: Final = species.id
        self.letter: Final = species.letter
        self.fen_letter: Final = species.letter if side == BLACK else species.letter.upper()
        self.counts_as: Final = species.traits.counts_as or ()
        self.modifiers: Final = modifiers
        self.key: Final = role_key(species.id, side, modifiers)
        traits, gait = species.traits, movement._gait()
        self.is_royal: Final = traits.royal
        self.resets_clock: Final = bool(traits.resets_clock)
        self.resets_one_way: Final = traits.resets_clock == "one-way"
        self.table: Final[Table] = table_for(gait)
        self._gait: Final = gait
        # Its captures of an enemy that has such a table too.
        self.facing: Final = self.table.facing
        self.spares_kin: Final = traits.spares_own_kind
        self.is_hole: Final = species is HOLE
        self.confines: Final = gait.confines
        self.captures_own: Final = movement.captures_own
        self.captures_partner: Final = movement.captures_own and movement.captures_partner
        self.captures_in_place: Final = movement.captures_in_place
        self.can_be_captured: Final = movement.can_be_captured and side != NEUTRAL
        self.gives_en_passant: Final = bool(traits.gives_en_passant) and (
            traits.first_step is not None or any(line.is_first_move for line in species.lines)
        )
        passed = traits.gives_en_passant
        self.en_passant_zone: Final = movement._zone(passed) if isinstance(passed, str) else None
        self.captures_en_passant: Final = movement.captures_en_passant
        self.passing_table: Final[Table] = (
            table_for(movement._gait(passing=True)) if self.captures_en_passant else self.table
        )
        self.castles: Final = (
            side_rules.may_castle and side_rules.castler == species.id and movement._may_castle()
        )
        self.castling_files: Final = _castling_files(traits.castling_files, movement.files)
        self.is_castled_with: Final = traits.castled_with

        promotion = traits.promotion or Promotion()
        self.promotes: Final = traits.promotion is not None
        self.promotion_zone: Final = movement._zone(promotion.zone if self.promotes else None)
        self.promotes_on_capture: Final = promotion.on_capture
        self.barred: Final = movement._zone(traits.barred_from)
        self.promotes_on_leaving: Final = gait.promotes_on_leaving
        # None stands for wherever it can promote.
        self.must_promote_in: Final = _forced_zone(promotion.forced, movement._zones, side)
        choices = promotions if promotion.to is None else promotion.to
        allowed = dict(promotion.by_side).get(movement.color, choices)
        self.promotions: Final = [choice for choice in choices if choice in allowed]
        self.promotion_limits: Final = dict(promotion.limits)
        # The moves made so far that promote to this type, by number; its drops, by their rule.
        self.promotions_into: Final[dict[int, Move]] = {}
        self.drops: Final[dict[str, list[Move]]] = {}

        overrides = find("override_piece_moves")
        self.override_piece_moves: Final = overrides
        self.own_generator: Final = (
            None
            if species.generate is None
            else Hook(species.id, "movement", species.generate, ANYTHING)
        )
        self.transform_move_generator: Final = find("transform_move_generator")
        self.extra_moves: Final = find("extra_moves")
        self.filter_moves: Final = find("filter_moves")
        self.movement_applies: Final = find("movement_applies")
        self.may_capture: Final = find("may_capture")
        self.piece_modifiers: Final = find("piece_modifiers")
        self.promotion_choices: Final = find("promotion_choices")
        self.resets_draw_clock: Final = find("resets_draw_clock")
        self.on_before_move: Final = find("on_before_move")
        self.on_before_capture: Final = find("on_before_capture")
        self.on_after_capture: Final = find("on_after_capture")
        self.on_after_move: Final = find("on_after_move")
        self.resist_damage: Final = find("resist_damage")
        self.modify_damage: Final = find("modify_damage")
        self.on_damage: Final = find("on_damage")
        self.on_damage_survived: Final = find("on_damage_survived")
        self.on_before_death: Final = find("on_before_death")
        self.on_piece_spawn: Final = find("on_piece_spawn")
        self.on_piece_removed: Final = find("on_piece_removed")
        self.on_piece_moved: Final = find("on_piece_moved")
        self.on_type_changed: Final = find("on_type_changed")

        shaping = self.transform_move_generator + self.extra_moves + self.filter_moves
        self.has_move_hooks: Final = bool(overrides or shaping or species.generate)
        self.may_be_cancelled: Final = effect_of(self.on_before_move) == ANYTHING
        # Its attacks can be read from its table, with no need to list its moves.
        self.is_regular: Final = not (self.has_move_hooks or self.may_be_cancelled)
        # Any enemy move that reaches it may capture it.
        self.is_unguarded: Final = self.can_be_captured and not (
            self.may_capture or self.spares_kin
        )
        reducing = self.resist_damage + self.modify_damage + self.on_damage
        self.has_damage_hooks: Final = bool(reducing or self.on_before_death)

        # The most that hooks add to each event, such as PLAIN. Below ANYTHING, no trial is needed.
        moving = self.on_before_move + self.on_piece_moved + self.on_after_move
        capturing = moving + self.on_before_capture + self.on_after_capture
        dying = self.on_before_death + self.on_piece_removed
        self.move_effect: Final = max(settle_effect, effect_of(moving))
        # A judge of arrivals cannot allow for a capturer that never arrives.
        self.capture_effect: Final = (
            ANYTHING if self.captures_in_place else max(settle_effect, effect_of(capturing))
        )
        # Its victim may survive a capture, which a judge of arrivals cannot allow for.
        self.death_effect: Final = ANYTHING if reducing else effect_of(dying)
        self.dies_plainly: Final = self.death_effect <= RESHAPES
        self.spawn_effect: Final = max(
            settle_effect, effect_of(self.on_piece_spawn + self.on_after_move)
        )
        self.promotion_effect: Final = effect_of(self.on_type_changed)
        self.radius: Final = max([0] + [hook.radius for hook in capturing + dying])
        self.rebirths: Final = _rebirths(capturing, movement._geometry.names)

        # `Rules` sets the rest. Its table's bit in its side's attack map, or 0 if it is irregular.
        self.bit = 0
        self.hopping: Final = [self.table] if self.is_regular and self.table.hops else []
        # The same for every table that a move's hooks could give it, if those are known.
        self.widest = 0
        self.widest_hopping: Final[list[Table]] = []
        self.is_bounded = self.is_regular
        self.may_be_reshaped = False
        # Its key without the modifiers that are derived. `Rules` sets it.
        self.source_key = self.key
        # Worked out on first use: see `Rules.unconditioned` and `table_without_bans`.
        self.steady: Role | None = None
        self.unforbidden: Table | None = None

    def spares(self, other: Role) -> bool:
        """Whether it neither hops over nor captures such a piece, of either side."""
        if not (self.spares_kin and other.spares_kin):
            return False
        if self.type == other.type or self.type in other.counts_as:
            return True
        return any(other.species.is_a(kind) for kind in self.counts_as)

    def table_without_bans(self) -> Table:
        """Its table as it would be if no rule forbade it to capture."""
        table = self.table if self._gait.captures else table_for(replace(self._gait, captures=True))
        self.unforbidden = table
        return table


def as_modifiers(given: dict[str, object]) -> Modifiers:
    return tuple([(owner, given[owner]) for owner in sorted(given) if given[owner] is not None])


def role_key(piece_type: str, side: int, modifiers: Modifiers) -> int:
    return stable_key(f"{piece_type} {side} {modifiers!r}")


def _rebirths(hooks: list[Hook], names: list[str]) -> list[bool] | None:
    """By square, whether a victim could come back there. None if none comes back at all."""
    promised = [hook.rebirths for hook in hooks if hook.rebirths is not None]
    return [any(name in each for each in promised) for name in names] if promised else None


def _castling_files(named: tuple[str, str] | None, files: int) -> list[int]:
    """Leftward and rightward. NOWHERE where the board has no room there for both pieces."""
    left, right = [FILE_LETTERS.index(letter) for letter in named] if named else [2, files - 2]
    return [left if left < files - 1 else NOWHERE, right if 0 < right < files else NOWHERE]


def _forced_zone(forced: bool | str, zones: Zones, side: int) -> frozenset[int] | None:
    if isinstance(forced, str):
        return zones.indexes(forced, side)
    return None if forced else frozenset()
