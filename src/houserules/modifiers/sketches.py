"""The squares that a custom modifier's blocks concern."""

from functools import lru_cache

from houserules.engine.board.geometry import geometry_of, side_of
from houserules.engine.board.zones import Zones
from houserules.engine.values import BaseRules
from houserules.ext import COLORS, InstantBlock, SquareMark
from houserules.ext.display import Tone
from houserules.ext.names import naming
from houserules.modifiers.blocks.reasons import covered
from houserules.modifiers.custom import CustomModifier
from houserules.modifiers.runtime.program import Program
from houserules.modifiers.terms.first_targets import OnSquares, Related
from houserules.modifiers.tree import Node, walk_own
from houserules.modifiers.voice import Voice
from houserules.notation.squares import parse_square


class Canvas:
    """Implements `Sketch`. With no piece on it, it takes only the marks on fixed squares."""

    def __init__(self, base: BaseRules, square: str = "", color: str = "white") -> None:
        geometry = geometry_of(base.shape)
        self.square = square
        self.color = color
        self.marks: dict[SquareMark, None] = {}
        self._squares = [name for name in geometry.names if name not in base.shape.holes]
        self._zones = Zones(geometry, base.zones)

    def zone(self, name: str, color: str) -> tuple[str, ...]:
        """With no colour, the canvas takes only the marks that are the same for both sides."""
        return self._zones.squares(name, side_of(color)) if color else ()

    def squares(self) -> list[str]:
        return self._squares.copy()

    def around(self, radius: int) -> list[str]:
        if not self.square:
            return []
        return [square for square in self._squares if 0 < self._distance(square) <= radius]

    def mark(self, squares: list[str], kind: str, label: str, tone: Tone = "neutral") -> None:
        # What holds everywhere tells nothing of any square.
        if len(squares) < len(self._squares):
            for square in filter(self._squares.__contains__, squares):
                self.marks[SquareMark(square, kind, label, tone)] = None

    def draw(self, modifier: CustomModifier) -> None:
        """Of another piece it is not known where it stands, so nothing is drawn around it."""
        square = self.square
        for node, is_own, is_target in walk_own(modifier.primitives):
            self.square = square if is_target else ""
            node.block.sketch(self)
            self.square = square if is_own else ""
            self._draw_target(node)
        self.square = square

    def _draw_target(self, node: Node) -> None:
        block, target = node.block, node.target
        if isinstance(target, OnSquares):
            squares = covered(target.listed, self)
        elif isinstance(target, Related) and target.radius:
            squares = self.around(target.radius)
        else:
            return
        label = f"{block.label}: {Voice('this piece', 'this piece').who(target)}"
        is_harmful = isinstance(block, InstantBlock) and block.is_harmful
        self.mark(squares, "target", label, "danger" if is_harmful else "neutral")

    def _distance(self, square: str) -> int:
        pairs = zip(parse_square(square), parse_square(self.square), strict=True)
        return max(abs(one - other) for one, other in pairs)


@lru_cache(maxsize=32)
def landmarks(
    program: Program, base: BaseRules, homes: frozenset[tuple[str | None, str]]
) -> list[SquareMark]:
    """What a game's board shows of its modifiers: one mark for each square that one names.

    A zone is shown for each side that has the modifier. `homes` has the first square and the side
    of each piece with entries of its own.
    """
    marks: dict[str, SquareMark] = {}
    for modifier_id, compiled in program.modifiers.items():
        sides: set[str] = {entry.color for entry in program.per_type if entry.value == modifier_id}
        for home, color in homes:
            sides.update(color for e in program.slot_entries[home or ""] if e.value == modifier_id)
        for color in [str(each) for each in COLORS if sides & {each, "both"}] or [""]:
            canvas = Canvas(base, color=color)
            with naming(program.names):
                canvas.draw(compiled.modifier)
            for mark in canvas.marks:
                label = compiled.modifier.name
                marks.setdefault(mark.square, SquareMark(mark.square, mark.kind, label, mark.tone))
    return list(marks.values())
