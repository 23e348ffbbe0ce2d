"""One setup for each value of one thing in it."""

import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal

from houserules.errors import HouserulesError, nearest, unknown
from houserules.ext.preset import PRESETS
from houserules.game.game import Game
from houserules.reading.jsonish import parse_json

MAX_VALUES = 50

_FORM = (
    "write the sweep as NAME=VALUES, such as piece-hp:hp=1..4, hp-bonus=0,2,5, "
    "damage-resistance=0..0.5:0.25 or layout=classic,gardner"
)
_NUMBER = r"-?\d{1,9}(?:\.\d{1,9})?"
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|.', re.DOTALL)
_WORDS = {"true": True, "false": False, "null": None}

_Holder = dict[str, object]
_Place = tuple[_Holder, str] | tuple[list[object], int]


def sweep(setup: Mapping[str, object], text: str) -> tuple[str, dict[str, dict[str, object]]]:
    """The name of what varies, and the setups by its value as text. `text` is `NAME=VALUES`."""
    name, _, listed = (part.strip() for part in text.partition("="))
    values = _values(listed)
    canonical = json.dumps(Game.from_setup(setup).setup | {"seed": setup.get("seed")})
    setups = {}
    for label, value in values.items():
        setups[label] = varied = json.loads(canonical)
        places = _places(varied)
        found = next((places[known] for known in places if known.lower() == name.lower()), None)
        if found is None:
            raise HouserulesError(f"cannot sweep: {_unknown(name, list(places))}")
        for holder, key in found:
            holder[key] = value  # type: ignore[index]  # mypy does not pair a holder with its key.
    return name, setups


def _unknown(name: str, known: list[str]) -> str:
    """A setup has hundreds of paths, so with no near one it lists where the path could go on."""
    if nearest(name, known) is None:
        stems = ["", *(f"{each}." for each in known)]
        stem = max((each for each in stems if name.startswith(each)), key=len)
        onward = [each for each in known if each.startswith(stem) and "." not in each[len(stem) :]]
        known = onward or [stem[:-1]]
    return unknown("name", name, known)


def _values(text: str) -> dict[str, object]:
    """By their labels. Numbers go upwards, and other values stay in the order given."""
    numbers = _numbers(text.replace(" ", ""))
    values: dict[str, object]
    if numbers is None:
        items = [item.strip() for item in _items(text)]
        if not all(items) or (len(items) == 1 and ".." in text):
            raise HouserulesError(_FORM)
        values = {item: _value(item) for item in items}
    else:
        values = {str(number): number for number in map(_plain, numbers)}
    if not 2 <= len(values) <= MAX_VALUES:
        raise HouserulesError(f"a sweep takes from 2 to {MAX_VALUES} values")
    return values


def _numbers(text: str) -> list[Decimal] | None:
    if span := re.fullmatch(rf"({_NUMBER})\.\.({_NUMBER})(?::({_NUMBER}))?", text):
        first, last, step = (Decimal(part or 1) for part in span.groups())
        if step <= 0 or last < first:
            raise HouserulesError(f"the sweep {text} must go upwards, by a step above 0")
        count = min(int((last - first) / step) + 1, MAX_VALUES + 1)
        return [first + step * index for index in range(count)]
    if re.fullmatch(rf"{_NUMBER}(,{_NUMBER})*", text):
        return sorted(map(Decimal, text.split(",")))
    return None


def _plain(number: Decimal) -> float:
    return int(number) if number == int(number) else float(number)


def _items(text: str) -> Iterator[str]:
    """Split at each comma that is outside quotes and brackets."""
    item, depth = "", 0
    for token in _TOKEN.findall(text):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if token == "," and depth == 0:
            yield item
            item = ""
        else:
            item += token
    yield item


def _value(item: str) -> object:
    """JSON where it looks like JSON, and otherwise the text itself."""
    if re.fullmatch(_NUMBER, item):
        return _plain(Decimal(item))
    if item[0] not in '"[{':
        return _WORDS.get(item.lower(), item)
    try:
        return parse_json(item)
    except HouserulesError as error:
        raise HouserulesError(f"cannot read the sweep's value {item}: {error}") from None


def _places(setup: _Holder) -> dict[str, list[_Place]]:
    """Where each name leads: `PRESET:OPTION`, a modifier's `KIND`, or a path in the setup."""
    found: dict[str, list[_Place]] = {}

    def note(name: str, place: _Place) -> None:
        found.setdefault(name, []).append(place)

    def walk(path: str, value: object) -> None:
        if isinstance(value, list):
            for index, member in enumerate(value):
                note(f"{path}{index}", (value, index))
                walk(f"{path}{index}.", member)
        elif isinstance(value, dict):
            if "kind" in value and "value" in value:
                note(value["kind"], (value, "value"))
            for key, member in value.items():
                if key != "version":
                    note(f"{path}{key}", (value, key))
                    walk(f"{path}{key}.", member)

    presets = setup["presets"]
    for preset in presets if isinstance(presets, list) else ():
        for option in PRESETS.get(preset["id"])._options:
            note(f"{preset['id']}:{option}", (preset["options"], option))
    walk("", setup)
    return found
