"""A change of rules in words. Rules can name a game's own pieces, so call these inside `naming`."""

from typing import TYPE_CHECKING

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from houserules.ext.names import naming
from houserules.formats.preset_list import read_preset
from houserules.game.views import wording
from houserules.game.views.shapes.rules import ActivePreset, JsonObject
from houserules.server.games.snapshots import Rulebook
from houserules.server.protocol.server import RuleChange

if TYPE_CHECKING:
    from houserules.server.games.game_state import GameState

_PRESETS = TypeAdapter(list[ActivePreset])


class Changeable(TypedDict):
    """The part of the rules that can change in a game."""

    presets: list[ActivePreset]
    profile: JsonObject | None


def rules_to_come(game_state: "GameState") -> Changeable:
    """The rules once the change that is waiting, if any, has been made."""
    presets, profile = game_state.rules["presets"], game_state.rules["profile"]
    if pending := game_state.pending:
        presets = presets if pending["presets"] is None else pending["presets"]
        profile = profile if pending["profile"] is None else pending["profile"]["value"]
    return {"presets": presets, "profile": profile}


def rule_change(old: Changeable, topics: JsonObject) -> RuleChange:
    """The engine's waiting changes, with what they would do to the `old` rules in words."""
    presets = _PRESETS.validate_python(topics["presets"]) if "presets" in topics else None
    profile = topics.get("profile", old["profile"])
    new: Changeable = {
        "presets": old["presets"] if presets is None else presets,
        "profile": profile if isinstance(profile, dict) else None,
    }
    nothing = ["Keep the rules as they are."]
    return {
        "presets": presets,
        "houseRules": None,
        "profile": {"value": new["profile"]} if "profile" in topics else None,
        "summary": " ".join(change_in_brief(old, new) or nothing),
        "words": _change(old, new, in_full=True) or nothing,
    }


def _title(preset: ActivePreset) -> str:
    return wording.preset_title(read_preset(preset))


def change_in_brief(old: Changeable, new: Changeable) -> list[str]:
    """A short sentence for each difference. They read well before and after the fact."""
    return _change(old, new, in_full=False)


def change_in_game(rulebook: Rulebook, old: Changeable, new: Changeable) -> list[str]:
    """The same, with what each new rule does, in the names of a stored game."""
    with naming(rulebook.names()):
        return _change(old, new, in_full=True)


def _change(old: Changeable, new: Changeable, *, in_full: bool) -> list[str]:
    was_on = {preset["id"] for preset in old["presets"]}
    stays_on = {preset["id"] for preset in new["presets"]}
    words = [
        f"{'Change' if preset['id'] in was_on else 'Switch on'}: {_title(preset)}."
        + (f" {read_preset(preset).description}" if in_full else "")
        for preset in new["presets"]
        if preset not in old["presets"]
    ]
    words += [f"Switch off: {_title(p)}." for p in old["presets"] if p["id"] not in stays_on]
    profile = new["profile"]
    if profile != old["profile"]:
        words.append(f"Use the profile: {profile['name']}." if profile else "Use no profile.")
        if in_full and profile:
            words += wording.describe_profile(profile)
            if old["profile"]:
                words.append(f"The profile in force, {old['profile']['name']}, ends.")
    return words
