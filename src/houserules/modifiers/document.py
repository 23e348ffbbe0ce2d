"""What profiles and custom modifiers share as files: a version, an id, a name and a size."""

import re
from collections.abc import Mapping
from typing import Annotated
from unicodedata import normalize

from pydantic import Field, JsonValue, StringConstraints

from houserules.ext.block_fields import Fields, Word, respelled
from houserules.formats.limits import MAX_SETUP_BYTES, byte_length, too_large
from houserules.modifiers.faults import shown
from houserules.modifiers.forms import canonical
from houserules.modifiers.problems import Path, RefusedError, malformed

VERSION = 1

Id = Annotated[str, StringConstraints(min_length=1, max_length=64), Word]


class Heading(Fields):
    version: object = VERSION
    id: Id | None = None
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
    description: Annotated[str, Field(max_length=1000)] = ""

    @property
    def settled_id(self) -> str:
        """The id, which by default is made from the name."""
        return self.id or id_from(normalize("NFC", self.name)) or "unnamed"


def id_from(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))[:64]


def check_version(given: object, path: Path) -> None:
    """Comes first, because nothing else can be said of a format that is not known."""
    members = respelled(given, frozenset({"version"})) if isinstance(given, Mapping) else {}
    version = members.get("version", VERSION)
    if version != VERSION and not (isinstance(version, str) and version.strip() == str(VERSION)):
        cure = f"this release reads version {VERSION}, so update houserules if the file is newer"
        raise RefusedError(
            [malformed((*path, "version"), f"{shown(version)} is not known; {cure}")]
        )


def check_size(what: str, value: JsonValue) -> None:
    """Whatever is accepted must load again once it has been saved."""
    if byte_length(canonical(value)) > MAX_SETUP_BYTES:
        raise RefusedError([malformed((), str(too_large(what, MAX_SETUP_BYTES)))], code="TOO_LARGE")
