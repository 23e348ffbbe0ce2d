"""The squares that a custom modifier's blocks concern."""

from functools import lru_cache

from houserules.ext import InstantBlock, SquareMark
from houserules.ext.display import Tone
from houserules.modifiers.custom import CustomModifier
from houserules.modifiers.runtime.program import Program
from houserules.modifiers.targets import OnSquares, Related, describe_target
from houserules.modifiers.tree import Node, walk_own
from houserules.notation.squares import parse_square, square_name


class Canvas:
    """Implements `Sketch`. With no piece on it, it takes only the marks on fixed squares."""

    def __init__(self, files: int, ranks: int, square: str = "") -> None:
        self.square = square
        self.marks: dict[SquareMark, None] = {}
        self._squares = [square_name(file, rank) for rank in range(ranks) for file in range(files)]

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
            squares = list(target.squares)
        elif isinstance(target, Related) and target.radius:
            squares = self.around(target.radius)
        else:
            return
        label = f"{block.label}: {describe_target(target)}"
        is_harmful = isinstance(block, InstantBlock) and block.is_harmful
        self.mark(squares, "target", label, "danger" if is_harmful else "neutral")

    def _distance(self, square: str) -> int:
        pairs = zip(parse_square(square), parse_square(self.square), strict=True)
        return max(abs(one - other) for one, other in pairs)


@lru_cache(maxsize=32)
def landmarks(program: Program, files: int, ranks: int) -> list[SquareMark]:
    """What a game's board shows of its modifiers: one mark for each square that one names."""
    marks: dict[str, SquareMark] = {}
    for compiled in program.modifiers.values():
        canvas = Canvas(files, ranks)
        canvas.draw(compiled.modifier)
        for mark in canvas.marks:
            label = compiled.modifier.name
            marks.setdefault(mark.square, SquareMark(mark.square, mark.kind, label, mark.tone))
    return list(marks.values())
