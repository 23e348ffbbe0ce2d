"""How one kind of term is written, and what an editor needs to offer it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from houserules.errors import PluginError, ProfileError
from houserules.ext.registry import BUILT_IN_BLOCKS, Registry
from houserules.ext.term import SORTS, Term
from houserules.reading.fields import Fields
from houserules.reading.forms import Form
from houserules.reading.values import Word

REQUIRED: object = ...

SIDE_LABELS = {
    "you": "You",
    "opponent": "Your opponent",
    "white": "White",
    "black": "Black",
    "owner": "That piece's side",
    "owner-opponent": "That piece's opponent",
}


@dataclass(frozen=True)
class Param:
    """One parameter of a term. `holds` is a sort of term, or any type that pydantic can check.

    A term's `default` is its JSON. `binds` are the named pieces that have a meaning inside it.
    """

    name: str
    title: str
    holds: object
    default: object = REQUIRED
    is_list: bool = False
    binds: tuple[str, ...] = ()

    @property
    def sort(self) -> str | None:
        return next((name for name, sort in SORTS.items() if sort is self.holds), None)


def one_of(labels: Mapping[str, str]) -> object:
    """The type of a choice among these words, each with its label."""
    choice: Any = Literal  # Its words are known only now.
    return Annotated[choice[tuple(labels)], Field(json_schema_extra={"x-labels": {**labels}}), Word]


def side_param(default: str | None = "you", title: str = "Whose", **more: str) -> Param:
    return Param("side", title, one_of(SIDE_LABELS | more), default)


def blank_schema(sort: str, binds: tuple[str, ...] = ()) -> dict[str, Any]:  # Any: JSON Schema.
    return {"format": "term", "x-sort": sort, **({"x-binds": [*binds]} if binds else {})}


@dataclass(frozen=True, eq=False)
class TermKind:
    """`make` is a subclass of one of the sorts. It is called with the params' values, in order."""

    id: str
    label: str
    help: str
    make: type[Term]
    params: tuple[Param, ...] = ()
    example: Mapping[str, object] = field(default_factory=dict)
    """The params with which an editor inserts it."""
    needs: tuple[str, ...] = ()
    """What it reads beyond the pieces and their attributes: "attacks", "turn", "last-move",
    "origin" or "marks"; or what its place must have: "move", "destination" or "chosen-type"."""
    is_offered: bool = True
    """False for one that is only read, because others say the same."""
    expand: Callable[[object], Mapping[str, object] | None] | None = None
    """For a term with a short form: the params that this JSON stands for, or else None."""
    shorten: Callable[[dict[str, object], object], object] | None = None
    """From the params, and the JSON as it was given: the short form, or else None."""

    @property
    def sort(self) -> str:
        return next(name for name, sort in SORTS.items() if issubclass(self.make, sort))

    @cached_property
    def form(self) -> Form[Fields]:
        """It leaves the terms inside unread. Its fields are `p0`, `p1` and so on."""
        fields: Any = {
            f"p{n}": _field(param) for n, param in enumerate(self.params)
        }  # As pydantic.
        return Form(create_model(self.label, __base__=Fields, **fields))

    def _register(self) -> None:
        if not self.make.__module__.startswith("houserules."):
            for load in BUILT_IN_BLOCKS:
                load()
        if not issubclass(self.make, tuple(SORTS.values())):
            raise PluginError(f"the term {self.id!r} needs a subclass of one of the sorts of term")
        TERMS.add(self.id, self)


def _field(param: Param) -> tuple[object, object]:
    holds: Any = param.holds  # A type with annotations is not a class.
    if sort := param.sort:
        holds = Annotated[object, Field(json_schema_extra=blank_schema(sort, param.binds))]
        holds = Annotated[tuple[holds, ...], Field(min_length=1)] if param.is_list else holds
    elif param.default is None:
        holds = holds | None
    return holds, Field(param.default, alias=param.name, title=param.title)


TERMS: Registry[TermKind] = Registry("term", ProfileError)
