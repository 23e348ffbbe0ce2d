"""Moves. Each is built once and then shared, so listing them allocates none."""

from __future__ import annotations

from typing import Final, final

QUIET: Final = 0
CAPTURE: Final = 1
DOUBLE_STEP: Final = 2
EN_PASSANT: Final = 3
CASTLING: Final = 4
SPECIAL: Final = 5

NOWHERE: Final = -1

# Whether a special move is a player's action, and if so whether the turn counts it.
NO_ACTION: Final = 0
COUNTED: Final = 1
FREE: Final = 2

_LABELS: Final = ["Move", "Capture", "Move", "Capture en passant", "Castle", "Special move"]

Entry = tuple[str, int, str, "Move"]
"""A type that enters through a gate, its square's index and name, and the move without it."""


@final
class Move:
    """A move. Players and hooks read `uci()`, `from_square` (None for a drop), `to_square`,
    `promotion`, `drop`, `gate`, `gate_square`, `is_capture`, `is_en_passant`, `is_castling`,
    `is_action`, `is_free`, `tag` and `label`. The rest is the engine's. An action with no square
    has "" as its `to_square`.
    """

    def __init__(
        self,
        kind: int,
        origin: int,
        target: int,
        other: int,
        from_square: str | None,
        to_square: str,
        text: str,
        promotion: str | None = None,
        drop: str | None = None,
        owner: str | None = None,
        tag: str = "",
        label: str = "",
        skipped: tuple[int, ...] = (),
        action: int = NO_ACTION,
        entry: Entry | None = None,
    ) -> None:
        self.kind: Final = kind
        self.origin: Final = origin
        self.target: Final = target
        # The square of an en passant's victim or a castling partner, or the first that is skipped.
        self.other: Final = other
        # The squares that a double or triple step passes.
        self.skipped: Final = skipped
        self.from_square: Final = from_square
        self.to_square: Final = to_square
        self.text: Final = text
        self.promotion: Final = promotion
        self.drop: Final = drop
        # The preset that applies a special move, and which of its special moves this is.
        self.owner: Final = owner
        self.tag: Final = tag
        # What a player picks it by, among moves with the same squares.
        self.label: Final = label or _LABELS[kind]
        # The text that no other move has, in any position.
        self.identity: Final = _identity(text, owner, tag)
        self.is_capture: Final = kind in (CAPTURE, EN_PASSANT)
        self.is_loud: Final = self.is_capture or promotion is not None
        self.is_en_passant: Final = kind == EN_PASSANT
        self.is_castling: Final = kind == CASTLING
        self.action: Final = action
        self.is_action: Final = action != NO_ACTION
        self.is_free: Final = action == FREE
        # The type that it brings in from the hand, on a square that it leaves.
        self.gate: Final = None if entry is None else entry[0]
        self.gate_index: Final = NOWHERE if entry is None else entry[1]
        self.gate_square: Final = None if entry is None else entry[2]
        self._entry: Final = entry
        # A cache, for whoever writes the move out the same way many times.
        self.encoded = ""

    @property
    def ungated(self) -> Move:
        """The same move, with no piece brought in."""
        return self if self._entry is None else self._entry[3]

    def uci(self) -> str:
        """The move as text: `e2e4`, `e7e8q`, `N@f3`; or `e1e3:dash` if `e1e3` is another move."""
        return self.text

    def written(self, text: str, to_square: str) -> Move:
        """The same move, written another way."""
        return Move(
            self.kind,
            self.origin,
            self.target,
            self.other,
            self.from_square,
            to_square,
            text,
            self.promotion,
            self.drop,
            self.owner,
            self.tag,
            self.label,
            self.skipped,
            self.action,
            self._entry,
        )

    def bringing_in(self, piece_type: str, letter: str, name: str, index: int, square: str) -> Move:
        """The same move, with a piece that enters on the square that its own or its partner left.

        The second is written backward, from the partner.
        """
        text = self.text if index == self.origin else f"{square}{self.from_square}"
        deed = f"Castle, and bring in the {name} on {square}" if self.is_castling else ""
        squares, colon, tag = text.partition(":")
        return Move(
            self.kind,
            self.origin,
            self.target,
            self.other,
            self.from_square,
            self.to_square,
            squares + letter + colon + tag,
            label=deed or f"Bring in the {name}",
            skipped=self.skipped,
            entry=(piece_type, index, square, self),
        )

    def promoting(self, piece_type: str, letter: str, name: str) -> Move:
        """The same move, with a promotion. One into a form such as `+p` is written with `+`."""
        return Move(
            self.kind,
            self.origin,
            self.target,
            self.other,
            self.from_square,
            self.to_square,
            self.text + letter[0],
            piece_type,
            owner=self.owner,
            tag=self.tag,
            label=name,
            skipped=self.skipped,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and other.identity == self.identity

    def __hash__(self) -> int:
        return hash(self.identity)

    def __reduce__(self) -> tuple[type[Move], tuple[object, ...]]:
        place = (self.kind, self.origin, self.target, self.other, self.from_square, self.to_square)
        rest = (self.promotion, self.drop, self.owner, self.tag, self.label, self.skipped)
        return Move, (*place, self.text, *rest, self.action, self._entry)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"


def _identity(text: str, owner: str | None, tag: str) -> str:
    if owner is None or ":" in text:
        return text
    return f"{text}:{owner}" if tag == owner else f"{text}:{owner}-{tag}"


PASS: Final = Move(SPECIAL, NOWHERE, NOWHERE, NOWHERE, None, "", "0000")
"""The null move of a recorded game, which hands the turn over. It is never listed."""


@final
class MoveBook:
    """The moves between the squares of one size of board. None of them names a piece type."""

    def __init__(self, names: list[str]) -> None:
        self.names: Final = names
        self._moves: Final[dict[int, Move]] = {}

    def move(self, kind: int, origin: int, target: int, other: int = NOWHERE) -> Move:
        """A move of this kind. Castling is written as a move onto the partner."""
        number = number_of(kind, origin, target, other)
        move = self._moves.get(number)
        if move is None:
            start = self.names[origin]
            end = self.names[other if kind == CASTLING else target]
            move = Move(kind, origin, target, other, start, end, start + end)
            self._moves[number] = move
        return move

    def first_step(self, origin: int, target: int, skipped: list[int]) -> Move:
        """A double or triple step."""
        start, end, passed = self.names[origin], self.names[target], tuple(skipped)
        return Move(DOUBLE_STEP, origin, target, passed[0], start, end, start + end, skipped=passed)

    def unpromoting(self, move: Move) -> Move:
        """The same move, with no promotion."""
        return self.move(move.kind, move.origin, move.target, move.other)

    def special(self, owner: str, origin: int, target: int, tag: str, label: str) -> Move:
        """A move that its owner applies."""
        start, end = self.names[origin], self.names[target]
        text = start + end
        return Move(
            SPECIAL, origin, target, NOWHERE, start, end, text, None, None, owner, tag, label
        )

    def action(
        self,
        owner: str,
        tag: str,
        label: str,
        origin: int,
        target: int,
        piece_type: str | None,
        letter: str,
        is_free: bool,
    ) -> Move:
        """An action of a piece, on a square, with a type: each may be left out."""
        target = origin if target == NOWHERE else target
        start = None if origin == NOWHERE else self.names[origin]
        end = "" if target == NOWHERE else self.names[target]
        text = PASS.text if not end else f"{letter.upper()}@{end}" if start is None else start + end
        return Move(
            SPECIAL,
            origin,
            target,
            NOWHERE,
            start,
            end,
            text,
            drop=piece_type,
            owner=owner,
            tag=tag,
            label=label,
            action=FREE if is_free else COUNTED,
        )

    def drops(self, owner: str, piece_type: str, letter: str, label: str) -> list[Move]:
        """The drop of this type on each square."""
        head = letter.upper() + "@"
        return [
            Move(
                SPECIAL,
                NOWHERE,
                target,
                NOWHERE,
                None,
                name,
                head + name,
                drop=piece_type,
                owner=owner,
                tag=owner,
                label=label,
            )
            for target, name in enumerate(self.names)
        ]


def number_of(kind: int, origin: int, target: int, other: int) -> int:
    return kind << 24 | origin << 16 | target << 8 | other + 1
