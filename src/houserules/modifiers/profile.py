"""A profile: a named set of modifiers, and the custom modifiers that it uses."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from houserules.errors import unknown
from houserules.ext.block_fields import Word
from houserules.ext.modifier_kind import CUSTOM
from houserules.formats.jsonish import parse_json
from houserules.formats.limits import MAX_SETUP_BYTES
from houserules.modifiers.custom import CustomModifier
from houserules.modifiers.document import VERSION, Heading, Id, check_size, check_version
from houserules.modifiers.entries import (
    Entry,
    InstanceEntry,
    TypeEntry,
    read_instance_entry,
    read_type_entry,
)
from houserules.modifiers.forms import Form, JsonObject, canonical
from houserules.modifiers.problems import Path, Problem, RefusedError, malformed

MAX_CUSTOM_MODIFIERS = 32
MAX_ENTRIES = 1000

T = TypeVar("T")
E = TypeVar("E", TypeEntry, InstanceEntry)
Source = Literal["premade", "custom"]


class ProfileFields(Heading):
    source: Annotated[Source, Word] = "custom"
    layout_id: Id | None = None
    per_type: Annotated[tuple[object, ...], Field(max_length=MAX_ENTRIES)] = ()
    per_instance: Annotated[tuple[object, ...], Field(max_length=MAX_ENTRIES)] = ()
    custom_modifiers: Annotated[tuple[object, ...], Field(max_length=MAX_CUSTOM_MODIFIERS)] = ()


HEADING: Form[ProfileFields] = Form(ProfileFields)


@dataclass(frozen=True)
class Profile:
    """An immutable value. Make one with `from_dict` or `from_json`, which check its form.

    Whether it suits a layout and presets is for `validate_profile` to say.
    """

    id: str
    name: str
    description: str
    source: Source
    layout_id: str | None
    per_type: tuple[TypeEntry, ...]
    per_instance: tuple[InstanceEntry, ...]
    custom_modifiers: tuple[CustomModifier, ...]

    @classmethod
    def from_dict(cls, profile: object) -> "Profile":
        """Raises `ProfileError`, whose message names each field at fault and what would do."""
        check_version(profile, ())
        fields = HEADING.read(profile)
        problems: list[Problem] = []
        modifiers = _read_each(
            fields.custom_modifiers, "customModifiers", CustomModifier.from_dict, problems
        )
        read = cls(
            fields.settled_id,
            fields.name,
            fields.description,
            fields.source,
            fields.layout_id,
            _read_each(fields.per_type, "perType", read_type_entry, problems),
            _read_each(fields.per_instance, "perInstance", read_instance_entry, problems),
            tuple(dict.fromkeys(modifiers)),
        )
        problems = problems or [*_clashing_ids(modifiers), *read._missing_definitions()]
        if problems:
            raise RefusedError(problems)
        check_size("the profile", read.to_dict())
        return read

    @classmethod
    def from_json(cls, text: str | bytes) -> "Profile":
        """Reads a file's content, as people save it."""
        return cls.from_dict(parse_json(text, MAX_SETUP_BYTES))

    def to_dict(self) -> JsonObject:
        return {
            "version": VERSION,
            "id": self.id,
            "name": self.name,
            "description": self.description,
            "source": self.source,
            **({} if self.layout_id is None else {"layoutId": self.layout_id}),
            "perType": [entry.to_dict() for entry in self.per_type],
            "perInstance": [entry.to_dict() for entry in self.per_instance],
            "customModifiers": [modifier.to_dict() for modifier in self.custom_modifiers],
        }

    def to_json(self) -> str:
        """Canonical JSON: equal profiles give the same text."""
        return self._text

    def merge(self, other: "Profile | Mapping[str, object]") -> "Profile":
        """This profile with the other's entries added, but for those that it has already.

        A custom modifier whose id is taken by a different one is renamed. Raises `ProfileError`
        if the two have per-instance entries for different layouts, or pass a limit together.
        """
        other = read_profile(other)
        modifiers = {modifier.id: modifier for modifier in self.custom_modifiers}
        new_ids: dict[object, str] = {}
        for modifier in other.custom_modifiers:
            settled = next(m for m in _renamings(modifier) if modifiers.setdefault(m.id, m) == m)
            new_ids[modifier.id] = settled.id
        merged = replace(
            self,
            source="custom",
            layout_id=_shared_layout(self, other),
            per_type=_joined(self.per_type, other.per_type, new_ids),
            per_instance=_joined(self.per_instance, other.per_instance, new_ids),
            custom_modifiers=tuple(modifiers.values()),
        )
        return Profile.from_dict(merged.to_dict())

    def __hash__(self) -> int:
        return hash(self._text)

    def __repr__(self) -> str:
        return f"<Profile {self.name!r}>"

    @cached_property
    def _text(self) -> str:
        return canonical(self.to_dict())

    def _missing_definitions(self) -> Iterator[Problem]:
        defined = [modifier.id for modifier in self.custom_modifiers]
        for entry, path in entries_of(self):
            if entry.kind == CUSTOM and entry.value not in defined:
                name = unknown("custom modifier", str(entry.value), defined)
                yield malformed(
                    (*path, "value"), f"{name} (its definition goes in customModifiers)"
                )


def read_profile(profile: object) -> Profile:
    return profile if isinstance(profile, Profile) else Profile.from_dict(profile)


def entries_of(profile: Profile) -> Iterator[tuple[Entry, Path]]:
    for index, type_entry in enumerate(profile.per_type):
        yield type_entry, ("perType", index)
    for index, instance_entry in enumerate(profile.per_instance):
        yield instance_entry, ("perInstance", index)


def _read_each(
    given: Sequence[object], key: str, read: Callable[[object, Path], T], problems: list[Problem]
) -> tuple[T, ...]:
    members = []
    for index, member in enumerate(given):
        try:
            members.append(read(member, (key, index)))
        except RefusedError as error:
            problems += error.problems
    return tuple(members)


def _clashing_ids(modifiers: Sequence[CustomModifier]) -> Iterator[Problem]:
    first: dict[str, CustomModifier] = {}
    for index, modifier in enumerate(modifiers):
        if first.setdefault(modifier.id, modifier) != modifier:
            message = f"a different custom modifier has the id {modifier.id!r}; rename one of them"
            yield malformed(("customModifiers", index, "id"), message)


def _renamings(modifier: CustomModifier) -> Iterator[CustomModifier]:
    yield modifier
    for n in count(2):
        yield replace(modifier, id=f"{modifier.id[:60]}-{n}", name=f"{modifier.name[:76]} {n}")


def _joined(ours: Sequence[E], theirs: Sequence[E], new_ids: Mapping[object, str]) -> tuple[E, ...]:
    joined = list(ours)
    for entry in theirs:
        renamed = replace(entry, value=new_ids[entry.value]) if entry.kind == CUSTOM else entry
        if renamed not in ours:
            joined.append(renamed)
    return tuple(joined)


def _shared_layout(ours: Profile, theirs: Profile) -> str | None:
    layouts = [p.layout_id for p in (ours, theirs) if p.per_instance and p.layout_id]
    if len(set(layouts)) > 1:
        message = (
            f"the two profiles have per-instance entries for different layouts, {layouts[0]!r} "
            f"and {layouts[1]!r}; remove those entries from one of them"
        )
        raise RefusedError([malformed(("layoutId",), message)])
    return layouts[0] if layouts else ours.layout_id
