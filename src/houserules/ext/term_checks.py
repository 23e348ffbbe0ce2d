"""What registration asks of a plugin's term, and how its faults are laid at its door in play."""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction, signature
from typing import Any

from houserules.errors import PluginError, WorkLimitError
from houserules.ext.block_checks import check_spelling
from houserules.ext.term import SORTS, Term

# For each sort, the methods that it needs. Of several in a row, one will do.
_NEEDED = {
    "condition": ("holds", "describe or clause"),
    "pieces": ("pieces", "name"),
    "squares": ("has or indexes", "describe"),
    "number": ("value", "describe"),
    "types": ("types", "describe"),
    "moves": ("select", "was_made", "describe"),
}
# The compiled build takes an answer only in its very type, so both builds make it so.
_ANSWERS: dict[str, Callable[[Any], object]] = {  # Any: whatever the plugin gave.
    **dict.fromkeys(("holds", "has", "includes", "was_made"), bool),
    **dict.fromkeys(("value", "estimate", "nearness"), float),
    **dict.fromkeys(("pieces", "indexes", "types", "select"), list),
    **dict.fromkeys(("describe", "clause", "name", "place", "deed"), "".join),
}


def check_class(culprit: str, make: object, params: int) -> None:
    """Raises PluginError for a wrong base, a missing or misspelt method, or a wrong constructor."""
    if not (isinstance(make, type) and issubclass(make, tuple(SORTS.values()))):
        bases = ", ".join(sort.__name__ for sort in SORTS.values())
        raise PluginError(f"{culprit} needs a subclass of one of {bases}; it has {make!r}")
    check_spelling(make, culprit)
    sort, own = next(name for name in SORTS if issubclass(make, SORTS[name])), _methods_of(make)
    for needed in _NEEDED[sort]:
        if own.keys().isdisjoint(needed.split(" or ")):
            raise PluginError(f"{culprit} has no method {needed}")
    try:
        signature(own.get("__init__", lambda _: None)).bind(None, *range(params))
    except TypeError:
        cause = f"has {params} params, and its __init__ must take one value for each"
        raise PluginError(f"{culprit} {cause}") from None


def guarded(culprit: str, make: type[Term]) -> type[Term]:
    """A subclass whose methods raise only PluginError, or else that the work has run out."""
    methods = {
        name: _guard(f"{culprit} raised", name, method)
        for name, method in _methods_of(make).items()
        if name == "__init__"
        or hasattr(Term, name)
        or any(hasattr(s, name) for s in SORTS.values())
    }
    return type(make.__name__, (make,), {**methods, "__module__": make.__module__})


def _methods_of(make: type) -> dict[str, Callable[..., object]]:
    """Those that the plugin wrote."""
    bases = (each for each in reversed(make.__mro__) if each not in (Term, object, *SORTS.values()))
    return {name: f for base in bases for name, f in vars(base).items() if isfunction(f)}


def _guard(opening: str, name: str, method: Callable[..., object]) -> Callable[..., object]:
    answer = _ANSWERS.get(name)
    # A constructor refuses its params with ValueError.
    passed = (ValueError,) if name == "__init__" else (PluginError, WorkLimitError)

    @wraps(method)
    def call(*args: object, **named: object) -> object:
        try:
            given = method(*args, **named)
            return given if answer is None else answer(given)
        except passed:
            raise
        except Exception as error:
            raise PluginError(f"{opening} {error!r} in {name}") from error

    return call
