"""The engine's rules for a choice of presets. Games with the same choice share them."""

from functools import lru_cache

from houserules.engine.rules import Rules
from houserules.engine.values import BaseRules
from houserules.ext.piece_type import species_of
from houserules.ext.preset import PRESETS, Preset

MAX_CACHED = 32
# Auras and grants can keep adding roles to rules that many games share.
MAX_ROLES = 1024


def rules_for(base: BaseRules, presets: tuple[Preset, ...]) -> Rules:
    rules = _cached(base, presets)
    if rules.role_count > MAX_ROLES:
        _cached.cache_clear()
    return rules


@lru_cache(maxsize=MAX_CACHED)
def _cached(base: BaseRules, presets: tuple[Preset, ...]) -> Rules:
    return Rules(base, presets, species_of)


def presets_of(rules: Rules) -> tuple[Preset, ...]:
    """The registered presets among the rules: those that a player chose."""
    known = PRESETS.loaded()
    return tuple(p for p in rules.presets if isinstance(p, Preset) and type(p) in known)
