"""A position as text, for the terminal."""

from collections.abc import Iterable, Iterator

from houserules.engine.board.move import Move
from houserules.ext.art import FIGURES
from houserules.formats.san import write_san
from houserules.game.play.match import Match
from houserules.game.secrets.seen import Seen
from houserules.game.views import view
from houserules.game.views.shapes.position import (
    AttributeStyle,
    Board,
    Button,
    Display,
    MarkedSquare,
    Piece,
    Status,
)
from houserules.notation.fen import HOLE
from houserules.notation.squares import COLORS, FILE_LETTERS, square_name

_FOG = "?"


def text_diagram(match: Match, seen: Seen | None = None) -> str:
    """The board from White's side, in FEN's letters, and under it what the rules ask to show.

    With `seen`, it has only what that viewer may know.
    """
    if seen is None:
        board, display = view.board(match), view.display(match)
    else:
        board, display = seen.board, seen.display
    holes = board.get("holes", [])
    # FEN writes a hole as a star, so on a board with holes a marked square is something else.
    star = "," if holes else HOLE
    cells = {mark["square"]: star for mark in display["squares"]} | dict.fromkeys(holes, HOLE)
    cells |= {piece["square"]: _letter(match, piece) for piece in board["pieces"]}
    cells |= dict.fromkeys(display.get("fog", []), _FOG)
    margin, width = len(str(board["ranks"])), max(map(len, cells.values()), default=1)

    def row(head: object, entries: Iterable[str]) -> str:
        return f"{head:>{margin}}  " + " ".join(entry.rjust(width) for entry in entries)

    files = range(board["files"])
    rows = [
        row(rank + 1, (cells.get(square_name(file, rank), ".") for file in files))
        for rank in reversed(range(board["ranks"]))
    ]
    rows.append(row("", FILE_LETTERS[: board["files"]]))
    notes = [*_own_pieces(match, board), *_marks(display, star, holes)]
    notes += [*_attributes(board, display), *_notes(board, display)]
    has_holes = len(holes) > len(stand_ins(board, display))
    rows += ["* is a hole"] if has_holes else []
    rows += [f"{_FOG} is out of sight"] if display.get("fog") else []
    return "\n".join([*rows, *notes, *captions(match, display, seen)])


def stand_ins(board: Board, display: Display) -> dict[str, MarkedSquare]:
    """The holes that are drawn as figures: each has a mark whose kind is that figure's name."""
    holes = board.get("holes", [])
    marks = (mark for mark in display["squares"] if mark["kind"] in FIGURES)
    return {mark["square"]: mark for mark in marks if mark["square"] in holes}


def captions(match: Match, display: Display, seen: Seen | None = None) -> Iterator[str]:
    """What has no place on a square: zones, edges, reserves, counters, actions and the turn."""
    unmarked = (match.setup.look or {}).get("unmarked", [])
    for zone in (each for each in match.setup.names.zones if each.name not in unmarked):
        squares = dict.fromkeys((*zone.white, *zone.black))
        yield f"{zone.name.replace('-', ' ').capitalize()}: {' '.join(squares)}"
    for label in dict.fromkeys(edge["label"] for edge in display["edges"]):
        edges = [edge["edge"] for edge in display["edges"] if edge["label"] == label]
        yield f"{label}: {', '.join(edges)}"
    for color in COLORS:
        held = [
            f"{reserve['count']} {match.setup.pieces.get(reserve['pieceType']).name.lower()}"
            for reserve in display["reserves"]
            if reserve["color"] == color
        ]
        if held:
            yield f"{color.title()}'s reserve: {_printable(', '.join(held))}"
    for counter in display["counters"]:
        side = f" ({counter['color'].title()})" if counter["color"] else ""
        yield _printable(f"{counter['label']}{side}: {counter['value']}")
    for button in display.get("buttons", []):
        if charges := _charges(button):
            yield f"{_printable(button['label'])} ({button['color'].title()}): {charges}"
    for secret in display.get("secrets", []):
        rule = "unknown" if secret["text"] is None else f"{secret['name']}. {secret['text']}"
        yield _printable(f"{secret['color'].title()}'s secret rule: {rule}")
    for roll in display.get("rolls", []):
        yield _printable(f"{roll['color'].title()}'s roll: {roll['label']}")
    if seen is None or seen.viewer == match.turn:
        yield from _usable_actions(match)
    yield state_in_words(match, seen and seen.status)


def state_in_words(match: Match, status: Status | None = None) -> str:
    """The result, or else who is to move."""
    if match.result is not None:
        return match.result.description
    status = status or view.status(match)
    played, left = status["halfMovesPlayed"], status["halfMovesLeft"]
    if left == 0:
        return f"{match.turn.title()} to end the turn with “{_printable(match.moves[0].label)}”."
    part = f" (move {played + 1} of {played + left})" if played + left > 1 else ""
    return f"{match.turn.title()} to move{part}{', in check' if status['check'] else ''}."


def attribute_text(piece: Piece, style: AttributeStyle) -> str | None:
    """The piece's value, as "2" or "1/2". None where it has none, or is at its maximum."""
    value = piece["attributes"].get(style["attribute"])
    maximum = piece["attributes"].get(style["maximum"] or "")
    if value is None or value == maximum:
        return None
    return f"{value:g}" if maximum is None else f"{value:g}/{maximum:g}"


def _letter(match: Match, piece: Piece) -> str:
    letter = match.setup.pieces.get(piece["type"]).letter
    return letter if piece["color"] == "black" else letter.upper()


def _own_pieces(match: Match, board: Board) -> Iterator[str]:
    """The letters on the board that mean something only in this game."""
    present = {piece["type"] for piece in board["pieces"]}
    if told := [
        f"{each['letter'].upper()} {each['name']}{' (neutral)' if each.get('neutral') else ''}"
        for each in board.get("pieceTypes", [])
        if each["id"] in present
    ]:
        yield _printable(", ".join(told))


def _printable(text: str) -> str:
    """A player's text, with nothing in it that a terminal would obey."""
    return "".join(each if each.isprintable() else " " for each in text)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _charges(button: Button) -> str:
    uses, wait = button["usesLeft"], button["readyIn"]
    if uses == 0:
        return "used up"
    parts = [
        f"{_counted(uses, 'use')} left" if uses else "",
        f"ready in {_counted(wait, 'turn')}" if wait else "",
    ]
    return ", ".join(filter(None, parts))


def _usable_actions(match: Match) -> Iterator[str]:
    """A terminal has no buttons, so each action is shown as it could be typed."""
    legal = match.legal_moves()
    examples: dict[tuple[str | None, str], Move] = {}
    for move in legal:
        if move.is_action:
            examples.setdefault((move.owner, move.tag), move)
    if examples:
        texts = [write_san(match.position, move, legal) for move in examples.values()]
        yield f"Actions, such as: {', '.join(texts)}"


def _marks(display: Display, star: str, holes: list[str]) -> Iterator[str]:
    squares: dict[str, list[str]] = {}
    for mark in display["squares"]:
        left = f", {_counted(mark['turnsLeft'], 'turn')} left" if "turnsLeft" in mark else ""
        squares.setdefault(_printable(mark["label"]) + left, []).append(mark["square"])
    for label, marked in squares.items():
        yield f"{label} ({HOLE if set(marked) <= set(holes) else star}): {' '.join(marked)}"


def _notes(board: Board, display: Display) -> Iterator[str]:
    where = {piece["id"]: piece["square"] for piece in board["pieces"]}
    squares: dict[str, list[str]] = {}
    for note in display.get("notes", []):
        what = f"{note['text'][:1].upper()}{note['text'][1:]} ({note['rule']})"
        squares.setdefault(_printable(what), []).append(where[note["piece"]])
    for what, held in squares.items():
        yield f"{what}: {'every piece' if len(held) == len(where) else ' '.join(held)}"


def _attributes(board: Board, display: Display) -> Iterator[str]:
    for style in display["attributes"]:
        texts = {piece["square"]: attribute_text(piece, style) for piece in board["pieces"]}
        if listed := [f"{square} {text}" for square, text in texts.items() if text]:
            yield f"{style['label']}: {', '.join(listed)}"
