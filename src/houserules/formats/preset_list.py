"""A choice of presets, as text or JSON, checked against each other and put in acting order."""

from collections.abc import Iterable, Mapping
from itertools import combinations

from houserules.errors import HouserulesError, Path, PresetError
from houserules.ext.preset import CATEGORIES, PRESETS, Preset
from houserules.notation.squares import COLORS


def read_preset(given: object, path: Path = ()) -> Preset:
    """A preset from `id[@scope][:option=value,...]` or `{"id", "scope", "options"}`."""
    if isinstance(given, str):
        return _from_text(given)
    match given:
        # What `write_preset` gives is read without loading pydantic.
        case {"id": str(id_), "scope": str(scope), "options": dict(options), **rest} if not rest:
            return _build(id_, scope, options.items())
    from houserules.formats.documents import PRESET_CHOICE  # Slow to import.

    choice = PRESET_CHOICE.read(given, path)
    return _build(choice["id"], str(choice.get("scope", "")), choice.get("options", {}).items())


def _from_text(text: str) -> Preset:
    head, _, tail = text.partition(":")
    preset_id, _, scope = head.partition("@")
    options: list[tuple[object, object]] = []
    for setting in filter(str.strip, tail.split(",")):
        name, equals, value = setting.partition("=")
        if not equals:
            raise PresetError(
                f"in the preset {text!r}, {setting.strip()!r} has no value; "
                "write option=value, and join a list with '+'"
            )
        options.append((name, value))
    return _build(preset_id, scope, options)


def _build(preset_id: str, scope: str, options: Iterable[tuple[object, object]]) -> Preset:
    preset = PRESETS.get(preset_id)
    spellings = {name.lower(): name for name in preset._options}
    named: dict[str, object] = {}
    for given, value in options:
        name = spellings.get(str(given).strip().lower(), str(given).strip())
        if named.setdefault(name, value) != value:
            raise PresetError(f"the option {name!r} of {preset.id!r} is given twice; keep one")
    return preset(scope.strip().lower() or "both", named)


def write_preset(preset: Preset) -> dict[str, object]:
    options = {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in preset._explicit_options().items()
    }
    return {"id": preset.id, "scope": preset.scope, "options": options}


def read_presets(given: object) -> tuple[Preset, ...]:
    """The presets in the order in which they act. Raises PresetError if they cannot go together."""
    if isinstance(given, str):
        given = [given]
    if not isinstance(given, Iterable) or isinstance(given, Mapping):
        raise PresetError(f"the presets must be a list, not {type(given).__name__}")
    read = (read_preset(each, ("presets", number)) for number, each in enumerate(given))
    presets = sorted(dict.fromkeys(read), key=lambda p: acting_order(type(p)))
    for one, other in combinations(presets, 2):
        if one.id == other.id:
            raise PresetError(f"{one.id!r} is listed twice, in different ways; keep one")
        overlap = any(one.covers(color) and other.covers(color) for color in COLORS)
        if overlap and are_incompatible(type(one), type(other)):
            raise PresetError(f"{one.id!r} conflicts with {other.id!r}; switch one of them off")
    for preset in presets:
        _check_requirements(preset, presets)
    return tuple(presets)


def acting_order(preset: type[Preset]) -> tuple[int, int, str]:
    """The built-in presets as they were registered, and then plugins by id."""
    if preset.__module__.startswith("houserules.presets."):
        return CATEGORIES.index(preset.category), PRESETS.loaded().index(preset), ""
    return len(CATEGORIES), 0, preset.id


def are_incompatible(one: type[Preset], other: type[Preset]) -> bool:
    return one is not other and (_excludes(one, other) or _excludes(other, one))


def _excludes(one: type[Preset], other: type[Preset]) -> bool:
    if other.group is not None and other.group in (one.group, *one.incompatible_with):
        return True
    return other.id in one.incompatible_with


def _check_requirements(preset: Preset, presets: list[Preset]) -> None:
    for needed in preset.requires:
        found = next((other for other in presets if other.id == needed), None)
        if found is None:
            raise PresetError(f"{preset.id!r} needs {needed!r}; switch that on too")
        for color in COLORS:
            if preset.covers(color) and not found.covers(color):
                raise PresetError(
                    f"{preset.id!r} needs {needed!r} for {color} too; widen the scope of {needed!r}"
                )


def check_board(presets: tuple[Preset, ...], files: int, ranks: int) -> None:
    """Raises PresetError if an option cannot hold on a board of this size."""
    for preset in presets:
        for name, option in preset._options.items():
            try:
                option.check_board(preset.options[name], files, ranks)
            except HouserulesError as error:
                raise PresetError(f"the option {name!r} of {preset.id!r} {error}") from None
