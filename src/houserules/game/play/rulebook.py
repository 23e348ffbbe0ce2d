"""The engine's rules for a choice of presets, house rules and a profile. Like games share them."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from houserules.engine.board.geometry import geometry_of
from houserules.engine.board.zones import Zones
from houserules.engine.rules.rules import Rules
from houserules.engine.tables.table import SHELF
from houserules.engine.values import BaseRules, Opening
from houserules.errors import WorkLimitError
from houserules.ext.hands import hands_for
from houserules.ext.names import Names, naming
from houserules.ext.preset import PRESETS, Preset
from houserules.formats.secret_ids import is_secret
from houserules.formats.setup import Setup
from houserules.notation.fen import Fen, parse_fen
from houserules.notation.squares import Color

if TYPE_CHECKING:
    from houserules.house import HouseRule
    from houserules.house.runtime.preset import RulePreset
    from houserules.modifiers import Profile
    from houserules.modifiers.runtime.preset import ModifierRules
    from houserules.modifiers.runtime.program import Program

MAX_CACHED = 32
# Auras and grants can keep adding roles to rules that many games share.
MAX_ROLES = 1024


def rules_for(
    setup: Setup,
    presets: tuple[Preset, ...],
    profile: Profile | None,
    house_rules: tuple[HouseRule, ...] | None = None,
) -> Rules:
    """The setup gives the board and the layout's settings, the secret rules, and by default the
    other house rules.
    """
    house_rules = (setup.rules if house_rules is None else house_rules) + setup.secrets
    layout_id, opening = _layout_for(setup, profile), _opening(setup) if house_rules else None
    rules = _cached(setup.base, presets, house_rules, profile, layout_id, setup.names, opening)
    if rules.role_count > MAX_ROLES:
        _cached.cache_clear()
    return rules


def _opening(setup: Setup) -> Opening:
    def placed(fen: Fen) -> tuple[tuple[Color, str, str], ...]:
        types = {each.letter: each.id for each in setup.pieces.all() if not each.traits.neutral}
        return tuple(
            ("white" if letter.isupper() else "black", types[letter.lower()], square)
            for square, letter in fen.letters.items()
            if letter.lower() in types
        )

    start, layout = setup.start, parse_fen(setup.layout.fen)
    is_replaced = setup.fen is not None and (layout.files, layout.ranks) == (
        start.files,
        start.ranks,
    )
    return Opening(placed(start), placed(layout if is_replaced else start))


def _layout_for(setup: Setup, profile: Profile | None) -> str:
    """The id to hold against the profile's. Another draw of a layout counts as another layout."""
    if profile is None:
        return ""
    shuffle, seed = setup.layout.shuffle, profile.layout_seed
    if shuffle and seed is not None and parse_fen(shuffle(seed)).letters != setup.start.letters:
        return ""
    return setup.layout.id


@lru_cache(maxsize=MAX_CACHED)
def _cached(
    base: BaseRules,
    presets: tuple[Preset, ...],
    house_rules: tuple[HouseRule, ...],
    profile: Profile | None,
    layout_id: str,
    names: Names,
    opening: Opening | None,
) -> Rules:
    zones = Zones(geometry_of(base.shape), base.zones)
    presets = tuple(preset._on_board(zones) for preset in presets)
    if opening is not None:
        from houserules.house.runtime.preset import RulePreset  # Slow to import.

        with naming(names):
            presets += tuple(RulePreset(rule, presets, opening) for rule in house_rules)
    derived = None
    if profile or any(preset.relevance("piece_modifiers", None) != "unused" for preset in presets):
        from houserules.modifiers.runtime.preset import ModifierRules  # Slow to import.

        with naming(names):
            modifiers = ModifierRules(profile, presets, layout_id, base)
        presets, derived = (*presets, modifiers), modifiers.derived
    return Rules(base, presets, names.pieces.species, derived, opening, hands=hands_for(presets))


def presets_of(rules: Rules) -> tuple[Preset, ...]:
    """The registered presets among the rules: those that a player chose."""
    return tuple(p for p in rules.presets if isinstance(p, Preset) and type(p) in PRESETS.loaded())


def rule_presets_of(rules: Rules) -> list[RulePreset]:
    """The presets that play the house rules."""
    if not any(hasattr(preset, "rule") for preset in rules.presets):
        return []
    from houserules.house.runtime.preset import RulePreset  # Slow to import.

    return [preset for preset in rules.presets if isinstance(preset, RulePreset)]


def house_rules_of(rules: Rules) -> tuple[HouseRule, ...]:
    """Those that everyone knows, and that a change of rules replaces."""
    return tuple(each.rule for each in rule_presets_of(rules) if not is_secret(each.id))


def placed_among(house_rules: tuple[HouseRule, ...], error: WorkLimitError) -> WorkLimitError:
    """The error, with paths that start at the setup if one of these rules is to blame."""
    for number, rule in enumerate(house_rules):
        if rule.id == error.rule_id:
            error.problems = [
                replace(problem, path=("rules", number, *problem.path))
                for problem in error.problems
            ]
    return error


def modifiers_of(rules: Rules) -> ModifierRules | None:
    """The rule that plays the profile and what presets give to pieces, if the game has either."""
    owner = rules.derived.owner
    # Only it declares anything as derived, and it is slow to import.
    return cast("ModifierRules", rules.preset(owner)) if owner else None


def program_of(rules: Rules) -> Program | None:
    modifiers = modifiers_of(rules)
    return None if modifiers is None else modifiers.program


def profile_of(rules: Rules) -> Profile | None:
    program = program_of(rules)
    return None if program is None else program.profile


SHELF.also_empties(_cached.cache_clear)
