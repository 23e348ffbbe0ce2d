"""How one kind of term is written, and what an editor needs to offer it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, PydanticUserError, create_model

from houserules.errors import PluginError, ProfileError, unknown
from houserules.ext.block_context import ROLES
from houserules.ext.registry import BUILT_IN_BLOCKS, Registry
from houserules.ext.term import SORTS, Term
from houserules.ext.term_checks import check_class, guarded
from houserules.reading.fields import Fields
from houserules.reading.forms import Form
from houserules.reading.values import Word

REQUIRED: object = ...
NEEDS = ("attacks", "turn", "origin", *sorted(ROLES))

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

    @cached_property
    def maker(self) -> type[Term]:
        """What its terms are made of. A plugin's class is wrapped, so that its faults name it."""
        return self.make if self._is_built_in() else guarded(f"the term {self.id!r}", self.make)

    def _is_built_in(self) -> bool:
        return str(getattr(self.make, "__module__", "")).startswith("houserules.")

    def _register(self) -> None:
        if not self._is_built_in():
            for load in BUILT_IN_BLOCKS:
                load()
            self._check(f"the term {self.id!r}")
        TERMS.add(self.id, self)

    def _check(self, culprit: str) -> None:
        """The built-in terms are left to their tests."""
        from houserules.ext.term_reading import read_as  # It imports this module.

        if not (isinstance(self.params, tuple) and all(type(p) is Param for p in self.params)):
            raise PluginError(f"{culprit} needs a tuple of Param as its params")
        names = ["type", *(param.name for param in self.params)]
        for name in filter(lambda name: names.count(name) > 1, names):
            raise PluginError(f"{culprit} has a param named {name!r}, which is taken")
        if isinstance(self.needs, str):
            raise PluginError(f"{culprit} needs a tuple as its needs")
        for need in sorted({*self.needs} - {*NEEDS}):
            raise PluginError(f"{culprit} has an {unknown('need', need, NEEDS)}")
        check_class(culprit, self.make, len(self.params))
        try:
            read_as(self, self.example)
        except ProfileError as error:
            raise PluginError(f"{culprit} has a faulty example: {error}") from None
        except (PydanticUserError, TypeError) as error:
            raise PluginError(f"{culprit} has a param whose type cannot be read") from error


def _field(param: Param) -> tuple[object, object]:
    holds: Any = param.holds  # A type with annotations is not a class.
    if sort := param.sort:
        holds = Annotated[object, Field(json_schema_extra=blank_schema(sort, param.binds))]
        holds = Annotated[tuple[holds, ...], Field(min_length=1)] if param.is_list else holds
    elif param.default is None:
        holds = holds | None
    return holds, Field(param.default, alias=param.name, title=param.title)


TERMS: Registry[TermKind] = Registry("term", ProfileError)
