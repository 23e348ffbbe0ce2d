"""Changes to one side's army: a piece more, less, weaker or stronger."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from statistics import fmean

from houserules.engine.board.geometry import side_of
from houserules.engine.moves import royalty
from houserules.ext.art import ORTHODOX
from houserules.ext.modifier_kind import KINDS, AnyKind
from houserules.ext.nouns import plural
from houserules.ext.piece_type import PieceType
from houserules.ext.preset import PRESETS
from houserules.game.play.match import Match
from houserules.lab.fixing.changes import Change, Json
from houserules.modifiers.words import listed, one
from houserules.notation.squares import Color, opponent, parse_square, square_name

_COUNTS = (1, 2, 3, 4, 6, 8)
_SIZE_OF_ANOTHER = 0.25
_SIZE_OF_STRAYING = 0.8
_SIZE_OF_SWAP = 1.2
_SIZE_OF_MODIFIER = 1.4
_SIZE_OF_NEW_RULE = 0.6


class Army:
    """One side's pieces at the start. No change takes away or adds a royal one."""

    def __init__(self, match: Match, color: Color) -> None:
        self._setup = setup = match.setup
        self._color, self._name = color, color.title()
        self._squares = _squares_of(match, color)
        self._enemy_squares = _squares_of(match, opponent(color))
        royals = royalty.royals(match.position, side_of(color))
        royal = {piece.type for piece in royals}
        # The other side's unusual pieces are what makes it that side.
        known = [*self._squares, *(each for each in self._enemy_squares if each.id in ORTHODOX)]
        self._common = [
            each
            for each in dict.fromkeys(known)
            if not (each.id in royal or each.traits.royal or each.traits.castles)
        ]
        self._empty = [
            square
            for rank, file in product(range(setup.start.ranks), range(setup.start.files))
            if (square := square_name(file, rank)) not in {*setup.start.letters, *setup.start.holes}
        ]

    def board_changes(self) -> Iterator[Change]:
        for piece in self._common:
            yield from self._removals(piece)
            yield from self._additions(piece)
            yield from self._swaps(piece)

    def modifiers(self) -> Iterator[Change]:
        """Each kind of whole number that adds up, near its example, for each type."""
        for kind, piece in product(KINDS.all(), self._squares):
            if kind.earned_range is not None and isinstance(kind.example, int):
                step = 1 if kind.example > 0 else -1
                for value in (*range(kind.example, kind.example + 3 * step, step), -step):
                    yield self._modifier(kind, piece, value)

    def _spare(self, piece: PieceType) -> list[str]:
        """First those that the enemy has no twin of, then the foremost.

        The last of an unusual type stays: it may be the point of the game.
        """
        twinned = self._mirrored(piece)
        squares = sorted(
            self._squares.get(piece, ()),
            key=lambda square: (square in twinned, -self._rank(square)),
        )
        return squares if piece.id in ORTHODOX else squares[:-1]

    def _removals(self, piece: PieceType) -> Iterator[Change]:
        spare = self._spare(piece)
        for count in _counts(min(len(spare), max(2, len(spare) // 2))):
            squares = spare[:count]
            opening = f"{self._name} starts without"
            words = f"{opening} {self._those(piece, squares)}."
            change = self._change("fewer", piece, words, dict.fromkeys(squares))
            yield replace(change, opening=opening)

    def _additions(self, piece: PieceType) -> Iterator[Change]:
        name, homes = piece.name.lower(), self._homes(piece)
        usual = max(len(each.get(piece, ())) for each in (self._squares, self._enemy_squares))
        for count in _counts(min(len(homes), max(min(2, usual), usual // 2))):
            squares = sorted(homes[:count])
            what = one(name) if count == 1 else plural(name)
            opening = f"{self._name} gets"
            words = f"{opening} {what} on {listed(squares)}."
            change = self._change("more", piece, words, dict.fromkeys(squares, self._letter(piece)))
            is_astray = max(map(self._rank, squares)) > self._usual_rank(piece)
            yield replace(change, opening=opening, size=change.size + _SIZE_OF_STRAYING * is_astray)

    def _swaps(self, piece: PieceType) -> Iterator[Change]:
        for square, other in product(self._spare(piece)[:1], self._common):
            if other is not piece and not _has_its_place(other):
                words = (
                    f"{self._name} has {one(other.name.lower())} in place of "
                    f"{self._those(piece, [square])}."
                )
                change = self._change(other.id, piece, words, {square: self._letter(other)})
                subjects = change.subjects | {f"{self._color} {other.id}"}
                yield replace(change, size=_SIZE_OF_SWAP, subjects=subjects)

    def _modifier(self, kind: AnyKind, piece: PieceType, value: int) -> Change:
        name, is_one = piece.name.lower(), len(self._squares[piece]) == 1
        words = f"{self._name}'s {f'{name} has' if is_one else f'{plural(name)} have'}"
        words += f" {kind(value).describe()}"
        size, preset = _SIZE_OF_MODIFIER, None
        if needed := self._preset_for(kind):
            rule, preset = needed
            words += f", under the rule “{rule}”"
            size += _SIZE_OF_NEW_RULE
        entry: Json = {"kind": kind.id, "pieceType": piece.id, "color": self._color, "value": value}
        change = self._change(f"{kind.id} {'up' if value > 0 else 'down'}", piece, f"{words}.", {})
        return replace(change, size=size, entry=entry, preset=preset)

    def _preset_for(self, kind: AnyKind) -> tuple[str, Json] | None:
        """The rule that keeps what the kind reads, if it is off: at its mildest, for this side."""
        read = set(kind(kind.example).what_it_reads().attributes)
        for preset in PRESETS.all():
            if read.intersection(preset.piece_attributes) and self._color in preset.scopes:
                if any(each.id == preset.id for each in self._setup.presets):
                    return None
                schemas = {name: option.schema() for name, option in preset._options.items()}
                least = {name: s["minimum"] for name, s in schemas.items() if "minimum" in s}
                return preset.name, {"id": preset.id, "scope": self._color, "options": least}
        return None

    def _change(
        self, way: str, piece: PieceType, words: str, squares: dict[str, str | None]
    ) -> Change:
        subject = f"{self._color} {piece.id}"
        return Change(
            dial=f"{subject} {way}",
            words=words,
            subjects=frozenset({subject}),
            size=1 + _SIZE_OF_ANOTHER * (len(squares) - 1),
            squares=squares,
        )

    def _homes(self, piece: PieceType) -> list[str]:
        """Empty squares for more of a type: on or before its usual rank, amid the army."""
        mirrored = self._mirrored(piece)
        if piece.traits.confined_to is not None:
            return [square for square in mirrored if square in self._empty]
        usual, ranks = self._usual_rank(piece), self._setup.start.ranks
        army = [square for squares in self._squares.values() for square in squares]
        middle = fmean([parse_square(square)[0] for square in army] or [0])
        furthest = max((ranks - 2) // 2, *map(self._rank, army), 0)
        return sorted(
            (square for square in self._empty if usual <= self._rank(square) <= furthest),
            key=lambda square: (
                square not in mirrored,
                self._rank(square),
                abs(parse_square(square)[0] - middle),
            ),
        )

    def _mirrored(self, piece: PieceType) -> list[str]:
        """The squares across the board from the enemy's of this type."""
        places = map(parse_square, self._enemy_squares.get(piece, ()))
        return [square_name(file, self._setup.start.ranks - 1 - rank) for file, rank in places]

    def _usual_rank(self, piece: PieceType) -> int:
        return min(map(self._rank, self._squares.get(piece) or self._mirrored(piece)))

    def _rank(self, square: str) -> int:
        rank = parse_square(square)[1]
        return rank if self._color == "white" else self._setup.start.ranks - 1 - rank

    def _letter(self, piece: PieceType) -> str:
        return piece.letter.upper() if self._color == "white" else piece.letter

    def _those(self, piece: PieceType, squares: list[str]) -> str:
        name = piece.name.lower() if len(squares) == 1 else plural(piece.name.lower())
        is_all = len(squares) == len(self._squares[piece])
        return f"the {name}" if is_all else f"the {name} on {listed(sorted(squares))}"


def _squares_of(match: Match, color: Color) -> dict[PieceType, list[str]]:
    squares: dict[PieceType, list[str]] = {}
    for square, letter in match.setup.start.letters.items():
        piece = match.setup.pieces.get(match.setup.types[letter.lower()])
        if letter.isupper() == (color == "white") and not piece.traits.neutral:
            squares.setdefault(piece, []).append(square)
    return squares


def _counts(most: int) -> list[int]:
    return [count for count in _COUNTS if count <= most]


def _has_its_place(piece: PieceType) -> bool:
    """Whether it would be odd on another piece's square, as a pawn on the first rank is."""
    return bool(piece._species.traits.resets_clock or piece.traits.confined_to)
