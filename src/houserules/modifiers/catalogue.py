"""The registered kinds and blocks and the ready-made modifiers, as JSON that can drive editors.

Schemas are written out in full. A union is a `oneOf`, with the key that picks its branch under
`x-tag`. `x-sort` marks a blank for a term. `format` names a control: square, piece-type, attribute,
betza, flags or term. `x-labels`, `x-flags` and `x-also` give values with their labels,
`x-except` the values to leave out, and `x-in-trigger` marks what is allowed only inside a trigger.
"""

from typing import Literal, get_args

from pydantic import JsonValue
from typing_extensions import TypedDict

from houserules.ext import InstantBlock, Place, Trigger
from houserules.ext.block import BLOCKS, Block
from houserules.ext.modifier_kind import KINDS
from houserules.ext.term_kind import TERMS
from houserules.modifiers import premade
from houserules.modifiers.entries import value_form
from houserules.modifiers.narrator import narrate, narrate_blocks
from houserules.modifiers.profile import MAX_CUSTOM_MODIFIERS
from houserules.modifiers.tree import MAX_BLOCKS, MAX_DEPTH, Node, form_of, read_tree
from houserules.reading.forms import JsonObject, written

Category = Literal["trigger", "instant", "standing", "control", "rule"]


class KindEntry(TypedDict):
    id: str
    attribute: str
    label: str
    help: str
    schema: JsonObject
    example: JsonValue


class BlockEntry(TypedDict):
    """`example` is a whole block, ready to insert. `roles` are what a trigger offers as targets,
    and `ownRole` is the one of them that the piece with the trigger has.
    """

    id: str
    label: str
    category: Category
    help: str
    params: JsonObject
    example: JsonObject
    exampleText: str
    slots: list[str]
    takesTarget: bool
    topLevel: bool
    roles: list[str]
    ownRole: str | None


class TargetSchemas(TypedDict):
    squares: JsonObject
    relation: JsonObject


class BlockLanguage(TypedDict):
    maxBlocks: int
    maxDepth: int
    maxCustomModifiers: int
    targets: TargetSchemas


class TemplateEntry(TypedDict):
    """`setup` is a game that gives the modifier to each piece of `pieceType`."""

    modifier: JsonObject
    text: str
    pieceType: str
    setup: JsonObject


def modifier_kinds() -> list[KindEntry]:
    return [
        {
            "id": kind.id,
            "attribute": kind.attribute,
            "label": kind.label,
            "help": kind.help,
            "schema": {"title": kind.label, **value_form(kind).schema},
            "example": written(value_form(kind).read(kind.example)),
        }
        for kind in KINDS.all()
    ]


def blocks() -> list[BlockEntry]:
    usable = [block for block in BLOCKS.all() if "modifier" in block.used_in]
    order = get_args(Category)
    known = sorted(usable, key=lambda block: (order.index(block.category), block.label))
    return [_block_entry(block) for block in known]


def block_language() -> BlockLanguage:
    return {
        "maxBlocks": MAX_BLOCKS,
        "maxDepth": MAX_DEPTH,
        "maxCustomModifiers": MAX_CUSTOM_MODIFIERS,
        "targets": {
            "squares": TERMS.get("on-these-squares").form.schema,
            "relation": TERMS.get("allies-or-enemies").form.schema,
        },
    }


def templates() -> list[TemplateEntry]:
    return [
        {
            "modifier": template.modifier.to_dict(),
            "text": narrate(template.modifier),
            "pieceType": template.piece_type,
            "setup": {
                "version": 1,
                "layout": "classic",
                "fen": None,
                "presets": [
                    {"id": id_, "scope": "both", "options": {}} for id_ in template.presets
                ],
                "profile": template.profile.to_dict(),
                "seed": None,
            },
        }
        for template in premade.templates().values()
    ]


def profiles() -> list[JsonObject]:
    return [profile.to_dict() for profile in premade.premade_profiles().values()]


def example_of(block: type[Block]) -> tuple[Node, Node]:
    """The block's example, and a top-level block that shows it: itself, or a trigger around it."""
    given = {"kind": block.id, **block.example}
    (trigger,) = read_tree([{"kind": "on-capture", "children": [given]}], (block.id, "example"))
    (node,) = trigger.children
    stands_alone = (
        not isinstance(node.block, InstantBlock)
        and node.block.objection(Place()) is None
        and not node.block.named_roles()
        and node.target not in ("attacker", "defender")
    )
    return node, node if stands_alone else trigger


def params_of(block: type[Block], in_a_rule: bool = False) -> JsonObject:
    schema = {key: value for key, value in form_of(block).schema.items() if key != "description"}
    asked = [
        item for item in schema["properties"].items() if in_a_rule or "x-in-rule" not in item[1]
    ]
    # How long a grant lasts is declared first, in the base class, but is best asked last.
    properties = sorted(asked, key=lambda item: "x-in-trigger" in item[1])
    return {**schema, "title": block.label, "properties": dict(properties)}


def _block_entry(block: type[Block]) -> BlockEntry:
    node, shown = example_of(block)
    return {
        "id": block.id,
        "label": block.label,
        "category": block.category,
        "help": block.help,
        "params": params_of(block),
        "example": node.to_dict(),
        "exampleText": narrate_blocks([shown]),
        "slots": list(block.slots),
        "takesTarget": block.takes_target,
        "topLevel": node.block.objection(Place()) is None,
        "roles": list(block.roles()) if issubclass(block, Trigger) else [],
        "ownRole": block.own_role() if issubclass(block, Trigger) else None,
    }
