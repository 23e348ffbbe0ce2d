"""Reading terms from JSON: by themselves, and in the blanks of a block."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationError
from pydantic_core import CoreSchema, core_schema

from houserules.errors import Path, PluginError, Problem, ProfileError, unknown
from houserules.ext.term import SORTS, Term
from houserules.ext.term_kind import REQUIRED, TERMS, Param, TermKind, blank_schema
from houserules.reading.faults import shown
from houserules.reading.fields import respelled
from houserules.reading.forms import canonical, written
from houserules.reading.places import placed

MAX_TERMS = 48
"""In one blank of a block."""

_WANTED = {
    "condition": "a condition",
    "pieces": "some pieces",
    "squares": "some squares",
    "number": "a number",
    "types": "a piece type",
    "moves": "some moves",
}
_SHORT_FORMS = {
    "pieces": "choose from self, each, attacker, defender, mover, chosen, or ",
    "squares": 'list squares and zones, or give a "kind" out of squares, predicate, or ',
    "number": "give a number, or ",
    "types": "list piece types, or ",
}


def read_term(sort: str, given: object, path: Path = ()) -> Term:
    """Raises `ProfileError`, whose problems lead to the part that is at fault."""
    return _Reader(path).read(sort, given, path)


def read_as(kind: TermKind, params: Mapping[str, object]) -> Term:
    """For a kind that need not be registered."""
    return _Reader(()).make(kind, params, params, ())


def spelled_out(sort: str, given: object) -> dict[str, object] | None:
    """A term as `{"type", ...}`, whichever way it is written. The terms inside stay as they are."""
    try:
        kind, params = _kind_of(sort, given, ())
    except ProfileError:
        return None
    return {"type": kind.id, **params}


def _refusal(path: Path, cause: str, plain: str | None = None) -> ProfileError:
    return ProfileError([Problem(ProfileError.code, placed(path, cause), path, plain or cause)])


def _kind_of(sort: str, given: object, path: Path) -> tuple[TermKind, Mapping[str, object]]:
    kinds = [kind for kind in TERMS.all() if issubclass(kind.make, SORTS[sort])]
    members = respelled(given, frozenset({"type"})) if isinstance(given, Mapping) else {}
    if "type" in members:
        name = str(members["type"]).strip().lower()
        for kind in kinds:
            if kind.id == name:
                return kind, {key: value for key, value in members.items() if key != "type"}
        offered = [kind.id for kind in kinds if kind.is_offered]
        cause = unknown("type", name[:60], offered)
        if other := TERMS.find(name):
            wrong = f"is {_WANTED[other.sort]}, but this needs {_WANTED[sort]}"
            cause = f"{name!r} {wrong}; choose from {', '.join(offered)}"
            raise _refusal(path, cause, f"“{other.label}” {wrong}; choose again")
        raise _refusal(path, cause, f"this is not {_WANTED[sort]}; choose again")
    # A short form of the very sort comes before one of a narrower sort.
    for kind in sorted(kinds, key=lambda kind: (kind.id != "named", kind.sort != sort)):
        if kind.expand and (params := kind.expand(given)) is not None:
            required = (param.name for param in kind.params if param.default is REQUIRED)
            if kind.sort == sort or all(name in params for name in required):
                return kind, params
    ids = ", ".join(kind.id for kind in kinds if kind.is_offered)
    cure = f'{_SHORT_FORMS.get(sort, "")}give an object whose "type" is one of {ids}'
    cause = f"{shown(given)} will not do; {cure}"
    raise _refusal(path, cause, f"this needs {_WANTED[sort]}; fill it in")


class _Reader:
    """The limit bounds its work, even on a term that holds itself."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._left = MAX_TERMS

    def read(self, sort: str, given: object, path: Path) -> Term:
        self._left -= 1
        if self._left < 0:
            raise _refusal(self._root, f"this can have at most {MAX_TERMS} parts; simplify it")
        return self.make(*_kind_of(sort, given, path), given, path)

    def make(self, kind: TermKind, params: Mapping[str, object], given: object, path: Path) -> Term:
        try:
            fields = kind.form.read(params, path)
        except ProfileError as error:
            if isinstance(given, Mapping):
                raise
            raise ProfileError([_shortened(each, path) for each in error.problems]) from None
        values = [
            self._value(param, getattr(fields, f"p{number}"), (*path, param.name))
            for number, param in enumerate(kind.params)
        ]
        try:
            term = kind.maker(*values)
        except PluginError:
            raise
        except ValueError as error:
            raise _refusal(path, str(error)) from None
        _complete(term, kind, values, given)
        return term

    def _value(self, param: Param, given: Any, path: Path) -> object:  # Any: checked by its form.
        sort = param.sort
        if sort is None or given is None:
            return given
        if param.is_list:
            return [self.read(sort, each, (*path, number)) for number, each in enumerate(given)]
        self._left += given is param.default
        return self.read(sort, given, path)


def _shortened(problem: Problem, path: Path) -> Problem:
    """A short form has no params to lead to."""
    cause = problem.message.removeprefix(placed(problem.path, ""))
    return replace(problem, message=placed(path, cause), path=path)


def _complete(term: Term, kind: TermKind, values: list[object], given: object) -> None:
    members: dict[str, object] = {}
    needs, parts = {*kind.needs, *term.needs}, []
    for param, value in zip(kind.params, values, strict=True):
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, Term):
                parts.append(part)
                needs |= part.needs.difference(param.binds)
        json = written(value)
        if param.default is REQUIRED or json != param.default:
            members[param.name] = json
    short = kind.shorten(members, given) if kind.shorten else None
    term.written = {"type": kind.id, **members} if short is None else short
    term.key = canonical(written(term))
    term.parts, term.needs = tuple(parts), frozenset(needs)
    term.kind_id = kind.id
    term.arguments = {param.name: value for param, value in zip(kind.params, values, strict=True)}


def remade(kind_id: str, values: list[object], given: object) -> Term:
    """For `copy` and `pickle`. It asks nothing of the piece types and zones in scope."""
    kind = TERMS.get(kind_id)
    term = kind.maker(*values)
    _complete(term, kind, values, given)
    return term


class Blank:
    """Annotates a block's field as holding a term of this sort.

    With `plain`, it may hold a simple value of that type instead, and does so where it can.
    `binds` are the named pieces that have a meaning inside it.
    """

    def __init__(self, sort: str, plain: object = None, binds: tuple[str, ...] = ()) -> None:
        self.sort, self.plain, self.binds = sort, plain, binds

    def read(self, given: object, path: Path) -> object:
        """Ahead of the block's own form, so that a fault deep inside has its whole path."""
        if self.plain is None:
            return read_term(self.sort, given, path)
        if not isinstance(given, Mapping | list):
            return given
        term = read_term(self.sort, given, path)
        return term if isinstance(term.written, Mapping | list) else term.written

    def __get_pydantic_core_schema__(
        self, source: type, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        plain = handler.generate_schema(object if self.plain is None else self.plain)
        return core_schema.no_info_wrap_validator_function(self._check, plain)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, object]:
        marks = blank_schema(self.sort, self.binds)
        if self.plain is None:
            return marks
        del marks["format"]
        return {**handler(schema), **marks}

    def _check(self, given: object, plainly: core_schema.ValidatorFunctionWrapHandler) -> object:
        value = given if isinstance(given, Term) else self.read(given, ())
        if isinstance(value, Term):
            return value
        try:
            return plainly(value)
        except ValidationError as error:
            if self.sort != "squares":
                raise
            try:
                return read_term(self.sort, value)
            except ProfileError:
                raise error from None
