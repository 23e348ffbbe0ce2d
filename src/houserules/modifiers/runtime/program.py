"""A profile, made ready for play. It holds no game's state, so games share it."""

from functools import cache, lru_cache

from houserules.engine.state.piece import Piece
from houserules.ext import StandingBlock, names_in_scope
from houserules.ext.block import ControlBlock
from houserules.ext.block_trait import HOOKS, hooks_of
from houserules.ext.modifier_kind import CUSTOM, KINDS
from houserules.modifiers.entries import InstanceEntry
from houserules.modifiers.profile import Profile, entries_of
from houserules.modifiers.runtime import hidden
from houserules.modifiers.runtime.abilities import Ability, CompiledModifier, counters_of, moment_of
from houserules.modifiers.runtime.footprints import footprint_of, joined
from houserules.modifiers.runtime.kit import Kit
from houserules.modifiers.runtime.movement_keys import key_of
from houserules.modifiers.runtime.outfit import Outfit, Sources, sources_of
from houserules.modifiers.tree import walk

_REMEMBERED = 2048

CHECK_MOMENTS = frozenset({"check-delivered", "check-received"})


class Loadout:
    """The abilities that a piece holds, by what calls them."""

    def __init__(self, abilities: list[Ability]) -> None:
        self.triggers: dict[str, list[Ability]] = {}
        self.traits: dict[str, list[StandingBlock]] = {hook: [] for hook in HOOKS}
        for ability in abilities:
            if moment := moment_of(ability):
                self.triggers.setdefault(moment, []).append(ability)
            elif isinstance(ability.block, StandingBlock):
                for hook in hooks_of(type(ability.block)):
                    self.traits[hook].append(ability.block)


class Program:
    """`with_instances` is false where the profile was made for another layout.

    `watched` names the attributes that presets own. `contributed` says that some preset has the
    hook `piece_modifiers`, and `retyped` that one may change a piece's type. It is made for the
    piece types and zones in scope.
    """

    def __init__(
        self,
        profile: Profile | None,
        with_instances: bool,
        watched: frozenset[str],
        contributed: bool,
        retyped: bool = False,
    ) -> None:
        self.profile = profile
        self.names = names_in_scope()
        self.species = cache(self.names.pieces.species)
        self.watched = watched
        self.contributed = contributed
        self.per_type = profile.per_type if profile else ()
        self.slots, self.slot_entries = _slots(profile if with_instances else None)
        entries = [entry for entry, _ in entries_of(profile)] if profile else []
        attached = {entry.value for entry in entries if entry.kind == CUSTOM}
        self.modifiers = {
            modifier.id: CompiledModifier(modifier, watched)
            for modifier in (profile.custom_modifiers if profile else ())
            if modifier.id in attached
        }
        compiled = self.modifiers.values()
        self.abilities = {each.id: each for modifier in compiled for each in modifier.abilities}
        self.has_seeds = any(modifier.seeds for modifier in compiled)
        self.at = {ability.address: ability for ability in self.abilities.values()}
        self.kinds = {hook: [k for k in KINDS.all() if hook in hooks_of(k)] for hook in HOOKS}
        named = [name for modifier in compiled for name in counters_of(modifier.modifier)]
        self.counters = [name for name in dict.fromkeys(named) if name not in watched]

        nodes = [node for each in compiled for node, _ in walk(each.modifier.primitives)]
        self.blocks = [node.block for node in nodes]
        self.reads_origins = any(
            "origin" in node.needs() or footprint_of(node.block).reads.has("origin")
            for node in nodes
        )
        # What entries give, and an example of all that presets may.
        self.values = [KINDS.get(e.kind)(e.value) for e in entries if e.kind != CUSTOM]
        self.values += [kind(kind.example) for kind in KINDS.all()] if contributed else []

        self.may_retype = retyped or any(b.what_it_writes().has("type") for b in self.blocks)
        abilities = self.abilities.values()
        self.moments = {moment_of(ability) for ability in abilities}
        self.watches_checks = not self.moments.isdisjoint(CHECK_MOMENTS)
        self.has_timed_grants = any(ability.block.turns for ability in abilities)

        # What has to be worked out afresh for each position.
        self.lent = {ability for modifier in compiled for ability in modifier.lent}
        self.is_positional = contributed or bool(self.lent) or any(a.radiates for a in abilities)
        self.is_all_carried = not contributed and all(each.is_carried for each in abilities)
        # Whether some target may hang on anything at all.
        self.has_open_targets = any(each.held_by.has() for each in abilities)
        self.tested = joined(b.what_it_reads() for b in self.blocks if isinstance(b, ControlBlock))
        self.tested |= joined(each.held_by for each in abilities if each.held_by.has())
        self.tests_attributes = self.tested.names(self.tested.attributes)
        self._counters = frozenset(named)

        self.outfit = lru_cache(_REMEMBERED)(self._outfit)
        self.kit = lru_cache(_REMEMBERED)(self._kit)
        self.kind_of = {kind.attribute: kind for kind in KINDS.all()}
        self._kits: dict[object, Kit] = {}
        self._loadouts: dict[tuple[int, ...], Loadout] = {}

    @property
    def is_empty(self) -> bool:
        return not (self.per_type or self.slots or self.contributed)

    def may_shift_gates(self, written: frozenset[str]) -> bool:
        """Whether writing these attributes could open or close a gate."""
        if self.contributed or self.tested.names(written):
            return True
        return self.tests_attributes and not written <= self._counters

    def _outfit(self, sources: Sources) -> Outfit:
        return Outfit(self, sources)

    def _kit(self, sources: Sources) -> Kit:
        own = self.outfit(sources._replace(surroundings=hidden.SURROUNDINGS.default))
        return Kit(self.outfit(sources), own, key_of(self, sources))

    def kit_of(self, piece: Piece) -> Kit:
        """As `kit`, for a piece's present sources. Most have none but their surroundings."""
        facts = piece.facts
        for name in hidden.BEHIND_VALUES:
            if name in facts:
                return self.kit(sources_of(piece))
        case = (piece.role.source_key, facts.get(hidden.SURROUNDINGS.name))
        kit = self._kits.get(case)
        if kit is None:
            if len(self._kits) >= _REMEMBERED:
                self._kits.clear()
            kit = self._kits[case] = self.kit(sources_of(piece))
        return kit

    def loadout(self, held: tuple[int, ...]) -> Loadout:
        loadout = self._loadouts.get(held)
        if loadout is None:
            if len(self._loadouts) >= _REMEMBERED:
                self._loadouts.clear()
            loadout = self._loadouts[held] = Loadout([self.abilities[number] for number in held])
        return loadout


def _slots(profile: Profile | None) -> tuple[dict[str, str], dict[str, list[InstanceEntry]]]:
    """For each square, the first that has like entries; and each square's entries."""
    by_square: dict[str, list[InstanceEntry]] = {}
    for entry in profile.per_instance if profile else ():
        by_square.setdefault(entry.square, []).append(entry)
    firsts: dict[object, str] = {}
    slots = {
        square: firsts.setdefault(tuple((entry.kind, entry.value) for entry in entries), square)
        for square, entries in by_square.items()
    }
    return slots, {"": [], **by_square}
