"""What pieces are called at each place in a tree of blocks.

"This piece" and "it" always mean the piece that has the modifier, and "it" is said only in a
sentence that names no other piece.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from houserules.ext.block import ControlBlock, Trigger
from houserules.ext.block_context import Who
from houserules.modifiers.targets import OnSquares, Related, Target, describe_target
from houserules.modifiers.tree import Node


@dataclass(frozen=True)
class Voice:
    """The words for the piece that has the blocks of one list: at first, and from then on."""

    first: str
    again: str
    is_triggered: bool = False
    is_handed_over: bool = False
    """Whether a target further out has given these blocks to another piece."""

    @classmethod
    def of(cls, nodes: Iterable[Node], name: str = "this piece") -> "Voice":
        """For a sentence that tells all these blocks."""
        names_others = any(node.target != "self" or node.block.named_roles() for node in nodes)
        return cls(name, name if names_others else "it")

    def who(self, target: Target) -> Who:
        if target == "self":
            return Who(self.first, self.again, self.again)
        name = describe_target(target, self.again if self.is_handed_over else "")
        squares = target.squares if isinstance(target, OnSquares) else ()
        return Who(name, _singled_out(target), self.again, squares)

    def inside(self, node: Node) -> "Voice":
        voice = replace(
            self,
            first=self.again,
            is_triggered=self.is_triggered or isinstance(node.block, Trigger),
        )
        if node.target == "self":
            return voice
        # Inside a trigger, "the defender" is that of the trigger's own event.
        keeps_name = isinstance(node.block, ControlBlock) or not isinstance(node.target, str)
        name = _singled_out(node.target) if keeps_name else "that piece"
        return replace(voice, first=name, again=name, is_handed_over=True)


def _singled_out(target: Target) -> str:
    if isinstance(target, str):
        return f"the {target}"
    return f"that {target.relation if isinstance(target, Related) else 'piece'}"
