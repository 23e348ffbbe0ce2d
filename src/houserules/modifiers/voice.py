"""What pieces are called at each place in a tree of blocks.

In a modifier, "this piece" and "it" always mean the piece that has it, and "it" is said only in a
sentence that names no other piece. A house rule has no piece of its own. It speaks to "you", and
calls each piece by its part in the event.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from houserules.ext.block import ControlBlock, Trigger
from houserules.ext.block_context import Who
from houserules.ext.telling import Telling
from houserules.ext.term import Article, PiecesTerm
from houserules.modifiers.targets import Target
from houserules.modifiers.terms.first_targets import OnSquares, Related
from houserules.modifiers.terms.named import Named
from houserules.modifiers.terms.pieces import Pieces
from houserules.modifiers.tree import Node

# In a house rule: the piece of each event, and the other piece of a fight.
_PARTS = {
    "capture": ("the capturer", "the captured piece"),
    "hit": ("the attacker", "the struck piece"),
    "attack": ("the attacker", "the attacked piece"),
    "damaged": ("the hurt piece", "the attacker"),
    "captured": ("the dying piece", "the attacker"),
    "move": ("the moved piece", ""),
    "arrival": ("the arriving piece", ""),
    "promotion": ("the promoted piece", ""),
    "drop": ("the dropped piece", ""),
    "check-delivered": ("the checking piece", ""),
    "check-received": ("the checked piece", ""),
    "action": ("the acting piece", ""),
}


@dataclass(frozen=True)
class Voice:
    """The words for the piece that has the blocks of one list: at first, and from then on.

    They are empty where a house rule has no such piece.
    """

    first: str
    again: str
    is_triggered: bool = False
    is_handed_over: bool = False
    """Whether a target further out has given these blocks to another piece."""
    is_house_rule: bool = False
    attacker: str = "the attacker"
    defender: str = "the defender"
    destination: str = "the chosen square"

    @classmethod
    def of(cls, nodes: Iterable[Node], name: str = "this piece") -> "Voice":
        """For a sentence that tells all these blocks of a modifier."""
        return cls(name, name if any(map(_names_others, nodes)) else "it")

    @classmethod
    def of_a_house_rule(cls) -> "Voice":
        return cls("", "", is_house_rule=True)

    @property
    def telling(self) -> Telling:
        names = self.first, self.again, "", self.attacker, self.defender
        return Telling(*names, self.is_house_rule, destination=self.destination)

    def who(self, target: Target, article: Article = "each") -> Who:
        """For a block with this target. In its params, the piece that it acts on is "each"."""
        telling = self.telling
        if target == "self":
            return Who(self.first, self.again, self.again, telling=telling)
        if isinstance(target, str):
            name = telling.piece(target)
            return Who(name, name, self.again, telling=replace(telling.later(), each=name))
        inner = telling.about(target.again())
        squares = target.squares if isinstance(target, OnSquares) else ()
        return Who(self._name(target, article), inner.each, self.again, squares, inner, True)

    def subject(self, node: Node) -> Who:
        """As `who`. At the top of a house rule, a block with no target is about each piece."""
        block, target = node.block, node.target
        if not isinstance(block, Trigger):
            is_of_all = target == "self" and not self.again and block.acts_on_a_piece()
            return self.who(EVERY_PIECE if is_of_all else target)
        if not self.is_house_rule:
            return self.who(target)
        if target == "self" and not self.again and block.has_a_piece():
            target = EVERY_PIECE
        who = self.who(target, "a" if block.moment in _PARTS else "each")
        inside = self.inside(node).telling
        return Who(who, inside.again, inside.again, (), inside, who.is_each)

    def inside(self, node: Node) -> "Voice":
        block, target = node.block, node.target
        voice = replace(
            self, first=self.again, is_triggered=self.is_triggered or isinstance(block, Trigger)
        )
        if self.is_house_rule and isinstance(block, Trigger) and block.moment in _PARTS:
            own, other = _PARTS[block.moment]
            own = own if block.has_a_piece() or target != "self" else ""
            fight = (own, other) if block.own_role() == "attacker" else (other, own)
            if block.own_role() is None:
                fight = Telling.mover, "the captured piece"
                # Of pieces of one type, that type says more than the event does.
                if not isinstance(target, str) and target.again() != "that piece":
                    own = target.again()
            square = Telling.destination if block.moment == "action" else "the square played to"
            return Voice(own, own, True, self.is_handed_over, True, *fight, square)
        if target == "self":
            return voice
        # Inside a trigger, "the defender" is that of the trigger's own event.
        keeps_name = isinstance(block, ControlBlock) or not isinstance(target, str)
        name = self.who(target).again if keeps_name else "that piece"
        return replace(voice, first=name, again=name, is_handed_over=True)

    def _name(self, target: PiecesTerm, article: Article) -> str:
        if isinstance(target, Related):
            is_clear = not (self.is_handed_over or self.is_house_rule)
            return target.name_for("" if is_clear else self.again, article)
        is_top = self.is_house_rule and not self.is_triggered and not self.again
        if is_top and isinstance(target, Pieces) and target.side is None:
            return target.name_as(self.telling, article, "you")
        if isinstance(target, OnSquares) and self.again == "it":
            return target.name(replace(self.telling, again="this piece"), article)
        return target.name(self.telling.later(), article)


EVERY_PIECE = Pieces(None, None, None, None, None, None)


def _names_others(node: Node) -> bool:
    if node.target != "self" or node.block.named_roles():
        return True
    terms = [term for blank in node.block.terms() for term in blank.walk()]
    return any(isinstance(term, PiecesTerm) and not isinstance(term, Named) for term in terms)
