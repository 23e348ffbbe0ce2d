"""What blocks and kinds declare that they read and write, and what follows from that."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from houserules.ext import Access, ModifierKind, StandingBlock
from houserules.ext.access import NOTHING, Aspect
from houserules.ext.block import Block
from houserules.ext.modifier_kind import KINDS
from houserules.modifiers.attributes import kind_of
from houserules.modifiers.tree import Node

Value = ModifierKind[Any]  # Each kind has its own type of value.

SHAPES_ATTACKS: tuple[Aspect, ...] = ("movement", "capture")
_SHAPES_THE_BOARD: tuple[Aspect, ...] = ("square", "type", "birth", "death")


class Footprint(NamedTuple):
    reads: Access
    writes: Access


def joined(accesses: Iterable[Access]) -> Access:
    return reduce(or_, accesses, NOTHING)


def footprint_of(unit: Block | Value) -> Footprint:
    """Its own, and that of each kind to which it adds."""
    units: list[Block | Value] = [unit, *(values_given_by(unit) if isinstance(unit, Block) else ())]
    terms = unit.terms() if isinstance(unit, Block) else []
    return Footprint(
        joined(each.what_it_reads() for each in [*units, *terms]),
        joined(each.what_it_writes() for each in units),
    )


def values_given_by(block: Block) -> Iterator[Value]:
    """Its contribution, and an example of each kind whose attribute it writes."""
    if isinstance(block, StandingBlock) and (contribution := block.contribution()):
        yield KINDS.get(contribution[0])(contribution[1])
    for kind in map(kind_of, block.what_it_writes().attributes):
        if kind is not None:
            yield kind(kind.example)


def changed_by(node: Node) -> Access:
    """What can change at once when the block runs or fires, or when a piece gains or loses it."""
    writes = footprint_of(node.block).writes
    if isinstance(node.block, StandingBlock):
        # The rest of what it writes waits for a blow or a promotion, whose hooks answer for it.
        return Access(*filter(writes.has, SHAPES_ATTACKS), radius=writes.radius)
    return writes | joined(map(changed_by, (*node.children, *node.else_children)))


def is_harmless(writes: Access, watched: frozenset[str]) -> bool:
    """Whether this cannot change if a move was legal. Anything may hang on `watched` attributes."""
    return not (writes.has(*SHAPES_ATTACKS, *_SHAPES_THE_BOARD) or writes.names(watched))
