"""What pieces and sides are called at one place in a sentence."""

import re
from dataclasses import dataclass, replace
from typing import Protocol

from houserules.ext.names import names_in_scope
from houserules.ext.piece_words import zone_words


class Zoned(Protocol):
    """A game, the outlook of one, or a sketch."""

    def zone(self, name: str, color: str) -> tuple[str, ...]: ...


@dataclass(frozen=True)
class Telling:
    first: str = "this piece"
    """The words for "self" where it is first named, and `again` those from then on."""
    again: str = "it"
    each: str = ""
    """The piece that is being tested or acted on, where that is another."""
    attacker: str = "the attacker"
    defender: str = "the defender"
    is_house_rule: bool = False
    """A house rule speaks to "you". A modifier speaks of its piece's side."""
    mover: str = "the played piece"
    destination: str = "the chosen square"
    own: str = ""
    """The word "its" or "their", in a clause whose subject is the piece being tested."""

    def later(self) -> "Telling":
        return replace(self, first=self.again)

    def about(self, each: str) -> "Telling":
        """For a part in which `each` is the piece being tested. An outer one keeps its words."""
        if each in (self.each, self.again):
            each = each.replace("that ", "that other ", 1)
        return replace(self.later(), each=each, own="")

    def in_a_move(self) -> "Telling":
        """For the details of some moves, which give the pieces of a move their own meaning."""
        moving = "the moving piece"
        return replace(
            self.about(moving),
            mover=moving,
            defender="the move's victim",
            destination="the move's destination",
        )

    def piece(self, role: str) -> str:
        if role == "self" or (role == "each" and not self.each):
            return self.first
        names = {"each": self.each, "attacker": self.attacker, "defender": self.defender}
        return names.get(role, self.mover if role == "mover" else "the chosen piece")

    def side(self, side: str) -> str:
        """The subject of a clause."""
        if side in ("white", "black"):
            return side.title()
        if self.is_house_rule and (side in ("you", "opponent") or not (self.each or self.again)):
            return "your opponent" if side.endswith("opponent") else "you"
        piece = self.again if side in ("you", "opponent") else self.each or self.again
        return f"{whose(piece)} {'opponent' if side.endswith('opponent') else 'side'}"

    def whose(self, side: str) -> str:
        return whose(self.side(side))

    def does(self, side: str, for_you: str, for_others: str) -> str:
        """The side with a verb that agrees: "you win", "White wins"."""
        subject = self.side(side)
        return f"{subject} {for_you if subject == 'you' else for_others}"

    def zone(self, name: str, side: str = "you") -> str:
        """A zone in words, as that side sees it."""
        names = names_in_scope()
        told = zone_words(name, names)
        if side == "you" and not self.is_house_rule:
            return re.sub("^its", lambda _: whose(self.again), told)
        if told.startswith("its"):
            return self.whose(side) + told.removeprefix("its")
        is_own = any(zone.name == name and zone.white != zone.black for zone in names.zones)
        if is_own or name.startswith("last-"):
            return self.whose(side) + told.removeprefix("the")
        return told if side == "you" else f"{told} (from {self.whose(side)} point of view)"


def whose(who: str) -> str:
    return {"it": "its", "you": "your"}.get(who, f"{who}'s")
