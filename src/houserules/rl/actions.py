"""A number for each move that the games of a setup can have."""

from collections.abc import Iterable

from houserules.engine.board.move import Move
from houserules.engine.state.position import Position
from houserules.errors import HouserulesError
from houserules.rl.inventory import Family, family_of

# For the moves of a plugin that nothing has announced.
_SPARE_PLANES = 4


class Numbering:
    """Each family has a run of numbers, in which a move's place follows from its squares.

    Those count from the mover's own first rank, as the planes of its observation do.
    """

    def __init__(self, families: Iterable[Family], files: int, ranks: int) -> None:
        self._squares = squares = files * ranks
        mirrored = [(ranks - 1 - at // files) * files + at % files for at in range(squares)]
        self._as_seen = [list(range(squares)), mirrored]
        lengths = {"two squares": squares * squares, "one square": squares, "nothing": 1}
        self._starts: dict[Family, int] = {}
        self.first_spare = 0
        for family in sorted(families):
            self._starts[family] = self.first_spare
            self.first_spare += lengths[family.choice]
        self.size = self.first_spare + _SPARE_PLANES * squares

    def numbered(self, position: Position, moves: list[Move]) -> dict[int, Move]:
        """Of the side to move's moves. Any that was not foreseen takes a spare number."""
        found: dict[int, Move] = {}
        unforeseen = []
        for move in moves:
            number = self._number_of(position, move)
            if number is None or found.setdefault(number, move) is not move:
                unforeseen.append(move)
        if len(unforeseen) > self.size - self.first_spare:
            raise HouserulesError(
                f"{len(unforeseen)} moves such as {unforeseen[0].identity} have no number; "
                "give the rule that offers them a Button with their tag"
            )
        return found | dict(enumerate(sorted(unforeseen, key=Move.uci), self.first_spare))

    def _number_of(self, position: Position, move: Move) -> int | None:
        family, as_seen = family_of(move, position), self._as_seen[position.side]
        start = self._starts.get(family)
        if start is None or family.choice == "nothing":
            return start
        if family.choice == "one square":
            return start + as_seen[move.target]
        origin, target = move.origin, move.other if move.is_castling else move.target
        if move.gate is not None and move.gate_index != origin:
            origin, target = target, origin
        return start + as_seen[origin] * self._squares + as_seen[target]
