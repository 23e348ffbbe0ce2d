"""A change of rules in words. Rules can name a game's own pieces, so call these inside `naming`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from houserules.ext.names import naming
from houserules.formats.preset_list import read_preset
from houserules.game.views import wording
from houserules.game.views.shapes.rules import ActivePreset, JsonObject, NarratedRule
from houserules.game.views.wording import ended
from houserules.house import HouseRule, narrate_rule, read_rules
from houserules.server.games.snapshots import Rulebook
from houserules.server.protocol.server import RuleChange

if TYPE_CHECKING:
    from houserules.server.games.game_state import GameState

T = TypeVar("T")

_PRESETS = TypeAdapter(list[ActivePreset])
_NARRATED = TypeAdapter(NarratedRule)
_NO_CHANGE = RuleChange(presets=None, houseRules=None, profile=None, summary="", words=[])


class Changeable(TypedDict):
    """The part of the rules that can change in a game."""

    presets: list[ActivePreset]
    houseRules: list[NarratedRule]
    profile: JsonObject | None


def narrated(rule: HouseRule) -> NarratedRule:
    return _NARRATED.validate_python({"rule": rule.to_dict(), "text": narrate_rule(rule)})


def rules_to_come(game_state: "GameState") -> Changeable:
    """The rules once the change that is waiting, if any, has been made."""
    return _after(game_state.rules, game_state.pending or _NO_CHANGE)


def _after(old: Changeable, change: RuleChange) -> Changeable:
    presets, house_rules, profile = change["presets"], change["houseRules"], change["profile"]
    return {
        "presets": old["presets"] if presets is None else presets,
        "houseRules": old["houseRules"] if house_rules is None else house_rules,
        "profile": old["profile"] if profile is None else profile["value"],
    }


def rule_change(old: Changeable, parts: JsonObject) -> RuleChange:
    """The engine's waiting changes, with what they would do to the `old` rules in words."""
    change = _NO_CHANGE.copy()
    if "presets" in parts:
        change["presets"] = _PRESETS.validate_python(parts["presets"])
    if "rules" in parts:
        change["houseRules"] = [narrated(rule) for rule in read_rules(parts["rules"])]
    if "profile" in parts:
        profile = parts["profile"]
        change["profile"] = {"value": profile if isinstance(profile, dict) else None}
    new = _after(old, change)
    nothing = ["Keep the rules as they are."]
    change["summary"] = " ".join(change_in_brief(old, new) or nothing)
    change["words"] = _change(old, new, in_full=True) or nothing
    return change


def change_in_brief(old: Changeable, new: Changeable) -> list[str]:
    """A short sentence for each difference. They read well before and after the fact."""
    return _change(old, new, in_full=False)


def change_in_game(rulebook: Rulebook, old: Changeable, new: Changeable) -> list[str]:
    """The same, with what each new rule does, in the names of a stored game."""
    with naming(rulebook.names()):
        return _change(old, new, in_full=True)


def _change(old: Changeable, new: Changeable, *, in_full: bool) -> list[str]:
    words = _switches(old["presets"], new["presets"], _of_preset, in_full)
    words += _switches(old["houseRules"], new["houseRules"], _of_house_rule, in_full)
    kept = [each for each in old["houseRules"] if each in new["houseRules"]]
    if kept != [each for each in new["houseRules"] if each in kept]:
        words.append("Change the order in which the house rules act.")
    profile = new["profile"]
    if profile != old["profile"]:
        words.append(f"Use the profile: {profile['name']}." if profile else "Use no profile.")
        if in_full and profile:
            words += wording.describe_profile(profile)
            if old["profile"]:
                words.append(f"The profile in force, {old['profile']['name']}, ends.")
    return words


class _Told(NamedTuple):
    id: str
    title: str
    text: str


def _switches(old: list[T], new: list[T], tell: Callable[[T], _Told], in_full: bool) -> list[str]:
    come = [tell(each) for each in new if each not in old]
    gone = {told.id: told for told in (tell(each) for each in old if each not in new)}
    words = [
        f"{'Change' if gone.pop(told.id, None) else 'Switch on'}: {ended(told.title)}"
        + (f" {told.text}" if in_full and told.text else "")
        for told in come
    ]
    return words + [f"Switch off: {ended(told.title)}" for told in gone.values()]


def _of_preset(written: ActivePreset) -> _Told:
    preset = read_preset(written)
    return _Told(preset.id, wording.preset_title(preset), preset.description)


def _of_house_rule(each: NarratedRule) -> _Told:
    rule, text = each["rule"], each["text"]
    title = wording.house_rule_title(rule["name"], rule["scope"])
    return _Told(rule["id"], title, "" if text == ended(title) else text)
