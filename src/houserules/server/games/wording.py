"""A change of rules in words."""

from houserules.formats.preset_list import read_preset
from houserules.game import wording
from houserules.game.shapes.rules import ActivePreset, JsonObject, Rules


def preset_title(preset: ActivePreset) -> str:
    return wording.preset_title(read_preset(preset))


def change_words(old: Rules, presets: list[ActivePreset], profile: JsonObject | None) -> list[str]:
    """A short sentence for each difference from `old`. They read well before and after the fact."""
    was_on = {preset["id"] for preset in old["presets"]}
    stays_on = {preset["id"] for preset in presets}
    words = [
        f"{'Change' if preset['id'] in was_on else 'Switch on'}: {preset_title(preset)}."
        for preset in presets
        if preset not in old["presets"]
    ]
    words += [f"Switch off: {preset_title(p)}." for p in old["presets"] if p["id"] not in stays_on]
    if profile != old["profile"]:
        words.append(f"Use the profile: {profile['name']}." if profile else "Use no profile.")
    return words
