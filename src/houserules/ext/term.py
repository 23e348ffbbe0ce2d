"""The sorts of term. Terms fill the blanks of blocks, and nest: "the number of [your pawns]".

A term is an immutable value that can be read against a scene and put into words. Its `TermKind`
says how it is written. Squares are indexes here, from a1 along each rank.
"""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final, Literal

from mypy_extensions import mypyc_attr

from houserules.engine.board.move import Move
from houserules.engine.rules.role import Role
from houserules.engine.state.piece import Piece
from houserules.engine.traits import Species
from houserules.engine.values import Opening
from houserules.ext.access import ANYTHING, Access
from houserules.ext.block_candidate import Candidate
from houserules.ext.scene import Scene
from houserules.ext.telling import Telling, Zoned

Article = Literal["a", "each", "no", "all"]
"""As in "a pawn", "each pawn", "no pawn" and "pawns"."""

# Looking at so many pieces or squares counts as one operation of the budget that an action has.
LOOKS_IN_AN_OPERATION: Final = 32


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Term:
    """Whoever reads a term fills in these attributes."""

    # The id of its kind, and the values that it was made from, by the names of their params.
    kind_id: str = ""
    arguments: Mapping[str, object] = MappingProxyType({})
    # Its canonical JSON, and the same as text.
    written: object = None
    key: str = ""
    # The terms directly inside it.
    parts: tuple[Term, ...] = ()
    # The named pieces that it takes from the place where it stands, and the `needs` of its kinds.
    needs: frozenset[str] = frozenset()

    def describe(self, telling: Telling) -> str:
        """A clause for a condition, and for any other term a noun with its article."""
        raise NotImplementedError

    def what_it_reads(self) -> Access:
        """All that its value depends on, as seen from a modifier's piece."""
        return ANYTHING

    def walk(self) -> list[Term]:
        """Itself and every term inside it."""
        return [self, *[term for part in self.parts for term in part.walk()]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Term) and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy is made anew, without what this one has worked out for some board."""
        from houserules.ext.term_reading import remade  # It imports this module.

        return remade, (self.kind_id, list(self.arguments.values()), self.written)

    def __repr__(self) -> str:
        return f"<Term {self.key}>"


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class ConditionTerm(Term):
    def holds(self, scene: Scene) -> bool:
        raise NotImplementedError

    def clause(self, telling: Telling, is_denied: bool) -> str:
        """Override this, or else `describe`."""
        return (
            f"it is not so that ({self.describe(telling)})" if is_denied else self.describe(telling)
        )

    def describe(self, telling: Telling) -> str:
        return self.clause(telling, False)

    def predicate(self, telling: Telling, is_denied: bool, is_plural: bool) -> str | None:
        """The clause without its subject, if that is the piece being tested: "is attacked"."""
        return None

    def nearness(self, scene: Scene, wanted: bool) -> float:
        """How near it is to coming out so, from 0 to 1. The bot steers by it."""
        return 1.0 if self.holds(scene) == wanted else 0.0

    def foresee(self, candidate: Candidate) -> bool | None:
        """What `holds` would answer for such a piece, or None if that could be either."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class NumberTerm(Term):
    def value(self, scene: Scene) -> float:
        raise NotImplementedError

    def estimate(self, scene: Scene) -> float:
        """The value, with a fraction for what is on its way. The bot steers by it."""
        return self.value(scene)


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class TypesTerm(Term):
    def types(self, scene: Scene) -> list[str]:
        """Their ids. A block that needs one type takes the first."""
        raise NotImplementedError

    def covers(self, scene: Scene, role: Role) -> bool:
        """Whether a piece in this role is of one of them."""
        return role.type in self.types(scene)

    def fixed(self) -> list[str] | None:
        """The same types, if no position changes them."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class SquaresTerm(Term):
    """Override `indexes` or `has`, or both for speed."""

    def indexes(self, scene: Scene) -> list[int]:
        """In square order, unless the term has an order of its own. Do not change the list."""
        geometry = scene.position.geometry
        scene.position.spend(1 + geometry.size // LOOKS_IN_AN_OPERATION)
        return [n for n in range(geometry.size) if not geometry.is_hole[n] and self.has(scene, n)]

    def has(self, scene: Scene, index: int) -> bool:
        return index in self.indexes(scene)

    def place(self, telling: Telling) -> str:
        """Where a piece on one of them stands: "on the rim", "beside a king"."""
        return f"on {self.describe(telling)}"

    def is_quick_to_list(self) -> bool:
        """Whether listing them once is quicker than asking `has` about each piece."""
        return False

    def bound(self, opening: Opening, you: int) -> frozenset[str] | None:
        """Squares that it never goes beyond, but for the first square of the piece that it is
        read for. None if there are no such.
        """
        return None

    def covers(self, square: str, board: Zoned, color: str) -> bool | None:
        """What `has` answers for this side in every position, or None if that varies."""
        return None


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class PiecesTerm(SquaresTerm):
    """Where squares are wanted, it stands for those of its pieces."""

    def pieces(self, scene: Scene) -> list[Piece]:
        """In square order. A piece that is named may be dead."""
        raise NotImplementedError

    def name(self, telling: Telling, article: Article) -> str:
        raise NotImplementedError

    def includes(self, scene: Scene, piece: Piece) -> bool:
        return piece in self.pieces(scene)

    def pieces_of(self, scene: Scene, side: int) -> list[Piece]:
        return [piece for piece in self.pieces(scene) if piece.side == side]

    def could_be(self, species: Species, side: int, you: int) -> bool:
        """Whether it could ever include a piece of this type and side."""
        return True

    def is_by_type(self) -> bool:
        """Whether it includes every piece that it `could_be`."""
        return False

    def is_of_opponent(self) -> bool:
        """Whether it includes only the opponent's pieces."""
        return False

    def again(self) -> str:
        """One of them, once it has been named."""
        return "that piece"

    def nearness(self, scene: Scene) -> float:
        """How near it is to including a piece, from 0 to 1."""
        return 1.0 if self.pieces(scene) else 0.0

    def indexes(self, scene: Scene) -> list[int]:
        return [piece.index for piece in self.pieces(scene)]

    def describe(self, telling: Telling) -> str:
        return f"the square of {self.name(telling, 'a')}"


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class MovesTerm(Term):
    def select(self, scene: Scene, moves: list[Move]) -> list[Move]:
        """Those of the side to move's moves that it includes, in their order."""
        raise NotImplementedError

    def was_made(self, scene: Scene) -> bool:
        """Whether it includes the scene's move."""
        raise NotImplementedError

    def doer(self, telling: Telling) -> str | None:
        """Who makes them, in the plural, if not just any piece."""
        return None

    def deed(self, telling: Telling, with_doer: bool) -> str:
        """What follows "may not" or "must"."""
        return f"make {self.describe(telling)}"


SORTS: Final[dict[str, type[Term]]] = {
    "condition": ConditionTerm,
    "pieces": PiecesTerm,
    "squares": SquaresTerm,
    "number": NumberTerm,
    "types": TypesTerm,
    "moves": MovesTerm,
}
