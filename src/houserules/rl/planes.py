"""What a side may know of a position, as a stack of planes."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from houserules.ext.modifier_kind import CUSTOM, KINDS
from houserules.formats.setup import Setup
from houserules.game.secrets import Seen
from houserules.game.views.shapes.position import Counter, Piece
from houserules.game.views.wording import secret_text
from houserules.notation.fen import parse_fen
from houserules.notation.squares import FILE_LETTERS, square_name
from houserules.rl.inventory import Inventory, public_name

LARGEST = 1e6

_SIDES = ("own", "enemy")
_OTHER = "other"
_OF_ANY_GAME = (
    *("hole", "fog", "own castling", "enemy castling", "en passant", "promoted", "noted", "rolled"),
    *("black", "to move", "check", "half-moves played", "half-moves left"),
    *("draw clock", "repetitions"),
)

Entry = tuple[str, str | None, float]
"""A plane's name, a square or None for all, and what to add there."""


class Planes:
    """They are drawn from a `Seen` alone, and so cannot hold more than its viewer may know."""

    def __init__(self, setup: Setup, inventory: Inventory) -> None:
        self._files, self._ranks = files, ranks = setup.start.files, setup.start.ranks
        self._places = {square_name(f, r): (r, f) for f in range(files) for r in range(ranks)}
        self._inventory = inventory
        cards = setup.deck.cards if setup.deck else ()
        self._cards = {
            (card.name, secret_text(card)): f"secret {number}: {card.name}"
            for number, card in enumerate(cards, 1)
        }
        neutral = {each for each in inventory.types if setup.pieces.get(each).traits.neutral}
        types = _listed(inventory.types - neutral)
        self.names = (
            *(f"{side} {each}" for side in _SIDES for each in types),
            *(f"neutral {each}" for each in _listed(neutral)),
            *_OF_ANY_GAME,
            *(f"{side} {each} in hand" for side in _SIDES for each in types if inventory.has_hands),
            *(f"attribute {each}" for each in _listed(inventory.attributes)),
            *(f"modifier {each}" for each in sorted(inventory.modifiers)),
            *(f"mark {each}" for each in _listed(inventory.marks)),
            *(f"{side} counter {each}" for each in _listed(inventory.counters) for side in _SIDES),
            *(
                f"{side} {figure} {button}"
                for button in sorted(inventory.buttons)
                for side in _SIDES
                for figure in ("uses of", "wait for")
            ),
            *self._cards.values(),
        )
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self.shape = (ranks, files, len(self.names))

    def drawn(self, seen: Seen, repetitions: int) -> NDArray[np.float32]:
        """By rank, file and plane. The viewer's own first rank comes first."""
        planes = np.zeros(self.shape, np.float32)
        entries = (*self._board(seen), *self._turn(seen), *self._display(seen))
        for name, square, value in (*entries, ("repetitions", None, repetitions)):
            if value and (number := self._numbers.get(name)) is not None:
                place = (...,) if square is None else self._places[square]
                planes[*place, number] += value
        return np.clip(planes[::-1] if seen.viewer == "black" else planes, -LARGEST, LARGEST)

    def _board(self, seen: Seen) -> Iterator[Entry]:
        rolled = {(roll["color"], roll["pieceType"]) for roll in seen.display.get("rolls", [])}
        for piece in seen.pieces.values():
            piece_type = _among(piece["type"], self._inventory.types)
            yield f"{_side(piece['color'], seen)} {piece_type}", piece["square"], 1
            yield "rolled", piece["square"], (piece["color"], piece["type"]) in rolled
            yield from self._features(piece)
        yield from (("hole", square, 1) for square in seen.empty_board.get("holes", []))
        yield from (("fog", square, 1) for square in seen.display.get("fog", []))

    def _features(self, piece: Piece) -> Iterator[Entry]:
        """A modifier whose value is no number counts as 1."""
        square, attributes = piece["square"], piece["attributes"]
        for name, value in attributes.items():
            yield f"attribute {_among(name, self._inventory.attributes)}", square, value
        for modifier in piece["modifiers"]:
            if modifier["kind"] == CUSTOM:
                yield f"modifier {modifier['value']}", square, 1
            elif (name := KINDS.get(modifier["kind"]).attribute) not in attributes:
                yield f"attribute {_among(name, self._inventory.attributes)}", square, 1

    def _turn(self, seen: Seen) -> Iterator[Entry]:
        status, fen = seen.status, parse_fen(seen.status["fen"])
        for letter in fen.castling:
            color, name = "white" if letter.isupper() else "black", letter.lower()
            file = {"k": self._files - 1, "q": 0}.get(name, FILE_LETTERS.find(name))
            rank = 0 if color == "white" else self._ranks - 1
            yield f"{_side(color, seen)} castling", square_name(file, rank), 1
        yield from (("en passant", square, 1) for square in fen.en_passant)
        yield from (("promoted", square, 1) for square in fen.marked)
        yield "black", None, seen.viewer == "black"
        yield "to move", None, seen.viewer == status["turn"]
        yield "check", None, status["check"]
        yield "half-moves played", None, status["halfMovesPlayed"]
        yield "half-moves left", None, status["halfMovesLeft"]
        yield "draw clock", None, fen.clock / 100

    def _display(self, seen: Seen) -> Iterator[Entry]:
        display, inventory = seen.display, self._inventory
        for held in display["reserves"]:
            piece_type = _among(held["pieceType"], inventory.types)
            yield f"{_side(held['color'], seen)} {piece_type} in hand", None, held["count"]
        for mark in display["squares"]:
            name = _among(mark["label"], inventory.marks)
            yield f"mark {name}", mark["square"], mark.get("turnsLeft", 1)
        for counter in display["counters"]:
            name = _among(counter["label"], inventory.counters)
            for side in [_side(counter["color"], seen)] if counter["color"] else _SIDES:
                yield f"{side} counter {name}", None, _figure(counter)
        for button in display.get("buttons", []):
            side, name = _side(button["color"], seen), public_name(button["id"])
            uses = button["usesLeft"]
            yield f"{side} uses of {name}", None, 1 if uses is None else uses
            yield f"{side} wait for {name}", None, button["readyIn"]
        for note in display.get("notes", []):
            yield "noted", seen.pieces[note["piece"]]["square"], 1
        for secret in display.get("secrets", []):
            if secret["name"] is not None and secret["text"] is not None:
                yield self._cards[secret["name"], secret["text"]], None, 1


def _listed(names: Iterable[str]) -> list[str]:
    """The last is for whatever a rule has not declared."""
    return [*sorted({*names} - {_OTHER}), _OTHER]


def _among(name: str, known: set[str]) -> str:
    return name if name in known else _OTHER


def _side(color: str, seen: Seen) -> str:
    return "own" if color == seen.viewer else "neutral" if color == "neutral" else "enemy"


def _figure(counter: Counter) -> float:
    """Of words such as "3 of 64", the first number."""
    value = counter["value"]
    if not isinstance(value, str):
        return value
    found = re.search(r"-?[0-9]+(\.[0-9]+)?", value)
    return float(found[0]) if found else 0
