"""A custom modifier: a named tree of blocks."""

from dataclasses import dataclass

from houserules.errors import Path
from houserules.modifiers.document import VERSION, Heading, check_size
from houserules.modifiers.tree import Blocks, Node, presets_needed_by, read_tree
from houserules.reading.forms import Form, JsonObject


class CustomModifierFields(Heading, title="Custom modifier"):
    """A named tree of blocks."""

    primitives: Blocks = ()


HEADING: Form[CustomModifierFields] = Form(CustomModifierFields)


@dataclass(frozen=True)
class CustomModifier:
    id: str
    name: str
    description: str
    primitives: tuple[Node, ...]

    @classmethod
    def from_dict(cls, given: object, path: Path = ()) -> "CustomModifier":
        """Raises `ProfileError`, whose message points at each block that is at fault."""
        fields = HEADING.read(given, path)
        primitives = read_tree(fields.primitives, (*path, "primitives"))
        modifier = cls(fields.settled_id, fields.name, fields.description, primitives)
        check_size("the custom modifier", modifier.to_dict())
        return modifier

    def needed_presets(self) -> list[str]:
        """The presets without which some of its blocks would not do what they say."""
        return presets_needed_by(self.primitives)

    def to_dict(self) -> JsonObject:
        return {
            "version": VERSION,
            "id": self.id,
            "name": self.name,
            "description": self.description,
            "primitives": [node.to_dict() for node in self.primitives],
        }
