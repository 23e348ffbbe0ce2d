"""What registration asks of every modifier kind and block."""

from difflib import get_close_matches
from typing import Any

from pydantic import TypeAdapter, ValidationError

from houserules.errors import PluginError
from houserules.ext.registry import BUILT_IN_BLOCKS


def check_unit(unit: type, what: str, more: tuple[str, ...] = ()) -> None:
    """Raises PluginError, naming the class, for a missing part or a misspelt method."""
    # The built-in ones register first, so that a clash of ids is laid at the newcomer's door.
    for load in BUILT_IN_BLOCKS:
        load()
    culprit = f"the {what} {getattr(unit, 'id', unit.__name__)!r}"
    for name in ("id", "label", "help", "example", *more):
        if not hasattr(unit, name):
            raise PluginError(f"{culprit} has no {name}")
    check_spelling(unit, culprit)
    for name in sorted(getattr(unit, "__abstractmethods__", ())):
        raise PluginError(f"{culprit} has no method {name}")


def check_spelling(unit: type, culprit: str) -> None:
    inherited = {name for base in unit.__mro__[1:] for name in vars(base)}
    for name, member in vars(unit).items():
        if callable(member) and not name.startswith("_") and name not in inherited:
            for meant in get_close_matches(name, inherited, n=1, cutoff=0.85):
                raise PluginError(f"{culprit} has a method {name}; did you mean {meant}?")


def check_example(unit: type, culprit: str, field_type: Any, example: object) -> None:
    """A faulty example would spoil the whole catalogue, so it is refused here.

    The built-in ones are left to their tests, since this would slow the first game with a profile.
    `field_type` is `Any` because a type with annotations is not a class.
    """
    if not unit.__module__.startswith("houserules."):
        try:
            TypeAdapter(field_type).validate_python(example)
        except ValidationError as error:
            fault = error.errors()[0]
            place = "".join(f"{step}: " for step in fault["loc"])
            raise PluginError(f"{culprit} has a faulty example: {place}{fault['msg']}") from None
