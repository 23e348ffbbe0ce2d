"""One setup for each value of one number in it."""

import json
import re
from collections.abc import Mapping
from decimal import Decimal

from houserules.errors import HouserulesError, unknown
from houserules.game.game import Game

MAX_VALUES = 50

_FORM = (
    "write the sweep as NAME=VALUES, such as piece-hp:hp=1..4, hp-bonus=0,2,5 or "
    "damage-resistance=0..0.5:0.25"
)
_NUMBER = r"-?\d{1,9}(?:\.\d{1,9})?"

_Holder = dict[str, object]


def sweep(setup: Mapping[str, object], text: str) -> tuple[str, dict[float, dict[str, object]]]:
    """The name of the number, and the setups by its value. `text` is `NAME=VALUES`."""
    name, _, listed = (part.strip() for part in text.partition("="))
    values = _values(listed.replace(" ", ""))
    canonical = json.dumps(Game.from_setup(setup).setup | {"seed": setup.get("seed")})
    setups = {}
    for value in values:
        setups[value] = varied = json.loads(canonical)
        numbers = _numbers(varied)
        found = next((numbers[known] for known in numbers if known.lower() == name.lower()), None)
        if found is None:
            raise HouserulesError(f"cannot sweep: {unknown('number', name, numbers)}")
        for holder, key in found:
            holder[key] = value
    return name, setups


def _values(text: str) -> list[float]:
    if span := re.fullmatch(rf"({_NUMBER})\.\.({_NUMBER})(?::({_NUMBER}))?", text):
        first, last, step = (Decimal(part or 1) for part in span.groups())
        if step <= 0 or last < first:
            raise HouserulesError(f"the sweep {text} must go upwards, by a step above 0")
        count = min(int((last - first) / step) + 1, MAX_VALUES + 1)
        values = [first + step * index for index in range(count)]
    elif re.fullmatch(rf"{_NUMBER}(,{_NUMBER})*", text):
        values = sorted(set(map(Decimal, text.split(","))))
    else:
        raise HouserulesError(_FORM)
    if not 2 <= len(values) <= MAX_VALUES:
        raise HouserulesError(f"a sweep takes from 2 to {MAX_VALUES} values")
    return [int(value) if value == int(value) else float(value) for value in values]


def _numbers(setup: _Holder) -> dict[str, list[tuple[_Holder, str]]]:
    """Where each name leads: `PRESET:OPTION`, a modifier's `KIND`, or a path in the setup."""
    found: dict[str, list[tuple[_Holder, str]]] = {}

    def note(name: str, holder: _Holder, key: str) -> None:
        if type(holder[key]) in (int, float):
            found.setdefault(name, []).append((holder, key))

    def walk(path: str, value: object) -> None:
        if isinstance(value, list):
            for index, member in enumerate(value):
                walk(f"{path}.{index}", member)
        elif isinstance(value, dict):
            if "kind" in value and "value" in value:
                note(value["kind"], value, "value")
            for key, member in value.items():
                if key != "version":
                    note(f"{path}.{key}", value, key)
                    walk(f"{path}.{key}", member)

    presets = setup["presets"]
    for preset in presets if isinstance(presets, list) else ():
        for option in preset["options"]:
            note(f"{preset['id']}:{option}", preset["options"], option)
    walk("rules", setup.get("rules"))
    walk("profile", setup["profile"])
    return found
