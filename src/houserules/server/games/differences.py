"""How two drawings of one moment differ, in words. It knows only what the page is shown."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from houserules.game.views.shapes.position import AttributeStyle, Piece, Position
from houserules.modifiers.words import capitalised, listed, number, piece_name

Reading = tuple[float, float | None]
"""An attribute's value, and its maximum if it has one."""


class Difference(NamedTuple):
    words: str
    squares: tuple[str, ...] = ()


def differences(before: Position, after: Position) -> Iterator[Difference]:
    """The gravest first. What a new rule gives to every piece is left to that rule's own words."""
    if result := after["result"]:
        yield Difference(ending(result["description"]))
    old, new = _by_square(before), _by_square(after)
    attacked = set(after["attackedRoyals"]) - set(before["attackedRoyals"])
    for square in sorted(attacked):
        yield _of([new[square]], "comes under attack", "come under attack")
    if gone := _missing(old, new):
        yield _of(gone, "leaves the board", "leave the board")
    if added := _missing(new, old):
        yield _of(added, "is new on the board", "are new on the board")
    was, now = before["facts"].get("holes", []), after["facts"].get("holes", [])
    if dug := [square for square in now if square not in was]:
        deed = "becomes a hole" if len(dug) == 1 else "become holes"
        yield Difference(f"{listed(dug)} {deed}.", tuple(dug))
    if filled := [square for square in was if square not in now]:
        holes = (
            f"The hole on {filled[0]} is"
            if len(filled) == 1
            else f"The holes on {listed(filled)} are"
        )
        yield Difference(f"{holes} filled.", tuple(filled))
    for style in before["display"]["attributes"]:
        yield from _readings(style, old, new)
    yield from _beside_the_board(before, after)


def squares_modified(before: Position, after: Position) -> set[str]:
    """Where a piece gains or loses a modifier."""
    old, new = _by_square(before), _by_square(after)
    return {
        square
        for square in old.keys() & new.keys()
        if old[square]["modifiers"] != new[square]["modifiers"]
    }


def ending(result: str) -> str:
    return f"As the pieces stand, this ends the game. {result}"


def _by_square(position: Position) -> dict[str, Piece]:
    return {piece["square"]: piece for piece in position["facts"]["pieces"]}


def _missing(these: dict[str, Piece], those: dict[str, Piece]) -> list[Piece]:
    kept = {_name(piece) for piece in those.values()}
    return [piece for piece in these.values() if _name(piece) not in kept]


def _readings(
    style: AttributeStyle, old: dict[str, Piece], new: dict[str, Piece]
) -> Iterator[Difference]:
    alike: dict[tuple[Reading, Reading | None], list[Piece]] = defaultdict(list)
    for square, piece in old.items():
        was = _reading(style, piece)
        if was and square in new:
            now = _reading(style, new[square])
            if now != was and (_is_notable(was) or (now and _is_notable(now))):
                alike[was, now].append(piece)
    for (was, now), pieces in alike.items():
        change = f"{style['label']}: {_from_to(_amount(was), now and _amount(now))}"
        if _wound(was) > (_wound(now) if now else 0):
            yield _of(pieces, f"heals ({change})", f"heal ({change})")
        else:
            yield _of(pieces, f"changes ({change})", f"change ({change})")


def _reading(style: AttributeStyle, piece: Piece) -> Reading | None:
    value = piece["attributes"].get(style["attribute"])
    return None if value is None else (value, piece["attributes"].get(style["maximum"] or ""))


def _is_notable(reading: Reading) -> bool:
    """Whether play has left a mark on it: a gauge that is not full, or a count above zero."""
    value, maximum = reading
    return value != (maximum or 0)


def _wound(reading: Reading) -> float:
    value, maximum = reading
    return 0 if maximum is None else maximum - value


def _amount(reading: Reading) -> str:
    return " of ".join(number(part) for part in reading if part is not None)


def _beside_the_board(before: Position, after: Position) -> Iterator[Difference]:
    was, now = before["display"], after["display"]
    for reserve in was["reserves"]:
        if reserve["count"] and reserve not in now["reserves"]:
            name, owner = piece_name(reserve["pieceType"]), reserve["color"].title()
            held = f"the {name}" if reserve["count"] == 1 else f"the {reserve['count']} {name}s"
            yield Difference(f"{owner} loses {held} in reserve.")
    values = {(counter["label"], counter["color"]): counter["value"] for counter in now["counters"]}
    for counter in was["counters"]:
        value = values.get((counter["label"], counter["color"]))
        if counter["value"] and value != counter["value"]:
            side = f" ({counter['color'].title()})" if counter["color"] else ""
            yield Difference(f"{counter['label']}{side}: {_from_to(counter['value'], value)}.")


def _from_to(was: float | str, becomes: float | str | None) -> str:
    return f"{was} now, {'not counted' if becomes is None else becomes} afterwards"


def _name(piece: Piece) -> str:
    return f"{piece['color']} {piece_name(piece['type'])} on {piece['square']}"


def _of(pieces: list[Piece], one_does: str, several_do: str) -> Difference:
    names = listed([f"the {_name(piece)}" for piece in pieces])
    deed = one_does if len(pieces) == 1 else several_do
    return Difference(f"{capitalised(names)} {deed}.", tuple(piece["square"] for piece in pieces))
