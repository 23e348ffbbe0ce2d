"""Changes to the rules: a number, a switch, or a rule of one side's given to both."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from houserules.errors import HouserulesError, Path
from houserules.ext import number_word
from houserules.ext.modifier_kind import CUSTOM, KINDS
from houserules.ext.preset import Preset
from houserules.formats.setup import Setup
from houserules.house import HouseRule, narrate_rule
from houserules.lab.fixing.changes import Change, with_value
from houserules.modifiers import Profile, narrate
from houserules.modifiers.profile import entries_of
from houserules.modifiers.rows import describe_entry
from houserules.modifiers.words import number

_STEPS = (-1, 1, -2, 2, -3, 3)
_SIZE_OF_ANOTHER_STEP = 0.25
_SIZE_OF_SHARING = 2.5
_UNSEEN_FOR_ONE_SIDE = 1.2
_UNSEEN_FOR_BOTH = 0.5
_UNSEEN_OF_SHARING = 2


def rule_changes(setup: Setup) -> Iterator[Change]:
    """None switches a rule off. Some have values that their rule refuses."""
    for place, preset in enumerate(setup.presets):
        yield from _sharing(("presets", place), preset.name, preset.scope)
        yield from _options(("presets", place, "options"), preset)
    for place, rule in enumerate(setup.rules):
        yield from _sharing(("rules", place), rule.name, rule.scope)
        yield from _blocks(("rules", place), rule.to_dict(), "blocks", rule.scope)
    if setup.profile is not None:
        yield from _entries(setup.profile)
        for place, custom in enumerate(setup.profile.custom_modifiers):
            path = ("profile", "customModifiers", place)
            yield from _blocks(path, custom.to_dict(), "primitives", None)


def _sharing(path: Path, name: str, scope: str) -> Iterator[Change]:
    if scope != "both":
        change = _change((*path, "scope"), "both", f"“{name}” holds for both sides.", 1, scope)
        yield replace(change, size=_SIZE_OF_SHARING, unseen=_UNSEEN_OF_SHARING, is_last_resort=True)


def _options(path: Path, preset: Preset) -> Iterator[Change]:
    for name, option in preset._options.items():
        old, label = preset.options[name], f"“{option.label}”"
        where = label if option.label == preset.name else f"In “{preset.name}”, {label}"
        if isinstance(old, bool):
            words = f"{where} is switched {'off' if old else 'on'}."
            yield _change((*path, name), not old, words, 1, preset.scope)
        elif isinstance(old, int):
            for steps, new in _near(old):
                words = f"{where} is {new} in place of {old}."
                yield _change((*path, name), new, words, steps, preset.scope)


def _entries(profile: Profile) -> Iterator[Change]:
    for entry, path in entries_of(profile):
        adds_up = entry.kind != CUSTOM and KINDS.get(entry.kind).earned_range is not None
        if adds_up and isinstance(entry.value, int | float):
            old = KINDS.get(entry.kind)(entry.value).describe()
            for steps, new in _near(entry.value):
                words = f"{describe_entry(profile, replace(entry, value=new))}, in place of {old}."
                yield _change(("profile", *path, "value"), new, words, steps, None)


def _blocks(
    path: Path, written: Mapping[str, object], key: str, scope: str | None
) -> Iterator[Change]:
    """Of a house rule, or with no scope of a custom modifier."""
    name = str(written["name"])
    for within, old in _numbers(written[key], (key,)):
        for steps, new in _near(old):
            rewritten = with_value(written, within, new)
            try:
                told = narrate_rule(HouseRule.from_dict(rewritten)) if scope else narrate(rewritten)
            except HouserulesError:
                continue  # The block does not take that number.
            words = f"“{name}” has {number(new)} in place of {number(old)}: {told}"
            change = _change((*path, *within), new, words, steps, scope)
            renaming = {(*path, "name"): _renamed(name, old, new)}
            yield replace(change, values=change.values | renaming, subjects=frozenset({str(path)}))


def _change(path: Path, value: object, words: str, steps: int, scope: str | None) -> Change:
    return Change(
        dial=str(path),
        words=words,
        size=1 + _SIZE_OF_ANOTHER_STEP * (abs(steps) - 1),
        unseen=steps * (_UNSEEN_FOR_BOTH if scope == "both" else _UNSEEN_FOR_ONE_SIDE),
        alters_rule=True,
        values={path: value},
    )


def _near(old: float) -> Iterator[tuple[int, float]]:
    """Values a few steps away, each with its steps. A number keeps its sign, and is never 0."""
    is_whole = old == int(old)
    step = max(1, abs(int(old)) // 4) if is_whole else abs(old) / 4
    for steps in _STEPS:
        new = int(old + steps * step) if is_whole else round(old + steps * step, 3)
        if new * old > 0 or old == 0:
            yield steps, new


def _numbers(value: object, path: Path) -> Iterator[tuple[Path, float]]:
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _numbers(member, (*path, key))
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield path, value


def _renamed(name: str, old: float, new: float) -> str:
    """A name that states the number must not go on stating the old one."""
    spellings = {number(old): number(new)}
    if old == int(old) and new == int(new) and min(old, new) > 0:
        before, after = number_word(int(old)), number_word(int(new))
        spellings |= {before: after, before.title(): after.title()}
    pattern = rf"(?<![\w.])({'|'.join(map(re.escape, spellings))})(?!\w|\.\d)"
    return re.sub(pattern, lambda found: spellings[found[0]], name, count=1)
