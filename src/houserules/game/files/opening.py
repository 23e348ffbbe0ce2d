"""Recognises any file that a user brings, by its content, and says in words what it is."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Literal

from houserules.errors import HouserulesError, LayoutError
from houserules.ext.layout import LAYOUTS
from houserules.ext.piece_words import describe_piece
from houserules.formats.file_kinds import JsonKind, kind_of_json, syntax_of
from houserules.formats.layout import read_layout, write_layout
from houserules.formats.piece_documents import PIECE_FILE, PIECES, PieceDefinition
from houserules.formats.preset_list import read_preset
from houserules.formats.setup import read_setup
from houserules.game.diagrams.text import state_in_words
from houserules.game.files import saved_game
from houserules.game.files.pgn_reader import numbered_games, play_through
from houserules.game.files.positions import positions_in, setup_for
from houserules.game.game import Game, match_of
from houserules.game.play.cautions import cautions, odd_castling
from houserules.game.play.profiles import report_on, validate_profile
from houserules.game.play.starting import start_match
from houserules.game.views import wording
from houserules.game.views.briefing import briefing
from houserules.house import HouseRule, narrate_rule
from houserules.modifiers import CustomModifier, Profile, narrate
from houserules.notation.epd import split_epd
from houserules.notation.squares import MAX_SIDE
from houserules.reading.fields import keys_of
from houserules.reading.jsonish import parse_json
from houserules.reading.limits import MAX_SETUP_BYTES, byte_length, file_error, too_large
from houserules.reading.text import Source, join_chunks, read_chunks

# How much text is enough to tell JSON, FEN and PGN apart.
_HEAD = 64 * 1024

_LARGEST_BOARD = "/".join([str(MAX_SIDE)] * MAX_SIDE)


@dataclass(frozen=True)
class GameInFile:
    """A game that has been found but not yet played through. `open` raises if it is bad."""

    number: int
    title: str
    open: Callable[[], Game]


@dataclass(frozen=True)
class Document:
    """What a file holds: `games` if it is PGN, a saved game or positions, and otherwise `content`.

    `content` is canonical JSON, and a FEN counts as a setup. `games` is read as it is iterated,
    once. `details` are sentences that follow the `summary`. `faults` say why a well-formed profile
    would be refused by a plain game, although other rules may take it. A `variants.ini` has only
    its text, as `ini`, since its sections are slow to translate.
    """

    kind: JsonKind | Literal["pgn", "positions", "variants"]
    summary: str
    details: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    content: Mapping[str, object] | None = None
    games: Iterable[GameInFile] = ()
    faults: list[str] = field(default_factory=list)
    ini: str | None = None


@dataclass(frozen=True)
class Unchecked:
    """Any JSON document but a saved game, as it was written. A FEN counts as a setup."""

    kind: JsonKind
    value: Mapping[str, object]
    is_fen: bool = False

    def completed(self) -> Mapping[str, object]:
        """The value, and for a FEN the presets that it needs."""
        return setup_for(str(self.value["fen"])) if self.is_fen else self.value


def read_document(source: Source) -> Document:
    """Raises a `HouserulesError` if the file is of no known kind, or is invalid for its kind."""
    found = recognise(source)
    return found if isinstance(found, Document) else checked(found)


def checked(found: Unchecked) -> Document:
    return _READERS[found.kind](found.completed())


def recognise(source: Source) -> Document | Unchecked:
    """As `read_document`, but what is not a game is left for the caller to add to and check."""
    rest = read_chunks(source)
    head = ""
    for chunk in rest:
        head += chunk
        if len(head) >= _HEAD:
            break
    chunks = chain([head], rest)
    syntax = syntax_of(head)
    if syntax == "pgn":
        return _pgn(chunks)
    text = join_chunks(chunks)
    if syntax == "ini":
        return Document("variants", "A file of variants.", ini=text)
    if syntax == "fen":
        lines = positions_in(text)
        return (
            _positions(lines) if len(lines) > 1 else Unchecked("setup", {"fen": lines[0][1]}, True)
        )
    value = parse_json(text)
    if not isinstance(value, dict):
        raise file_error("the JSON must be one object, in braces, and not a list")
    kind = kind_of_json(value)
    if kind == "savedGame":
        return _saved_game(value)
    if byte_length(text) > MAX_SETUP_BYTES:
        raise too_large("a file that is not a game", MAX_SETUP_BYTES)
    return Unchecked(kind, value)


def cautions_of(game: Game) -> list[str]:
    """What may not be as the file's author meant it, in a game that was read from one."""
    return [caution.message for caution in odd_castling(match_of(game).setup)]


def _pgn(chunks: Iterable[str]) -> Document:
    texts = numbered_games(chunks)
    first = next(texts, None)
    if first is None:
        raise file_error("the file is empty, or holds only comments")
    games = (
        GameInFile(number, _title(text.tags), partial(play_through, number, text))
        for number, text in chain([first], texts)
    )
    return Document("pgn", "A PGN file.", games=games)


def known_tags(tags: Mapping[str, str]) -> dict[str, str]:
    """Who played, where and when, without the tags that PGN fills with question marks."""
    values = {name: tags.get(name, "").strip()[:80] for name in ("White", "Black", "Event", "Date")}
    return {name: value for name, value in values.items() if not re.fullmatch(r"[?.-]*", value)}


def _title(tags: Mapping[str, str]) -> str:
    known = known_tags(tags)
    white, black = known.get("White"), known.get("Black")
    players = f"{white or '?'} vs {black or '?'}" if white or black else ""
    return ", ".join(filter(None, (players, known.get("Event"), known.get("Date"))))


def _positions(lines: list[tuple[int, str]]) -> Document:
    games = (
        GameInFile(number, split_epd(text)[1].get("id", "")[:80], partial(_position, line, text))
        for number, (line, text) in enumerate(lines, 1)
    )
    return Document("positions", f"A list of {counted(len(lines), 'position')}.", games=games)


def _position(line: int, text: str) -> Game:
    try:
        return Game.from_setup(setup_for(text))
    except HouserulesError as error:
        raise HouserulesError(f"line {line}: {error}", code=error.code) from error


def _setup(given: object) -> Document:
    game = Game._of(start_match(read_setup(given)))
    setup, warnings = match_of(game).setup, []
    if setup.profile is not None:
        warnings = [problem.message for problem in report_on(setup, setup.profile).warnings]
    warnings += [caution.message for caution in cautions(setup)]
    has_more = (
        setup.presets or setup.rules or setup.deck or setup.profile or setup.defined or setup.name
    )
    summary = "A setup." if has_more or setup.fen is None else "A position."
    return Document("setup", summary, briefing(match_of(game)), warnings, game.setup)


def _layout(given: object) -> Document:
    layout = read_layout(given)
    try:
        game = Game(layout)
    except LayoutError:
        # Some positions hold only under the rules that they are meant for.
        game = Game(layout, presets=layout.suggested_presets)
    base = match_of(game).setup.base
    summary = f"A layout: {layout.name}, on a board of {base.shape.files} by {base.shape.ranks}."
    details = [layout.description] if layout.description else []
    warnings = []
    for preset in layout.suggested_presets:
        try:
            read_preset(preset)
        except HouserulesError as error:
            warnings.append(f"A suggested preset cannot be used: {error}")
    return Document("layout", summary, details, warnings, write_layout(layout))


def _profile(given: object) -> Document:
    profile = Profile.from_dict(given)
    # A layout of the user's own cannot be found by its id, and so cannot be tried.
    layout = LAYOUTS.find(profile.layout_id or "classic")
    faults = (
        [
            f"on the {layout.id} layout, with no presets: {problem}"
            for problem in validate_profile(profile, layout, seed=0).errors
        ]
        if layout
        else []
    )
    details = wording.describe_profile(profile)
    return Document("profile", "A modifier profile.", details, [], profile.to_dict(), faults=faults)


def _custom_modifier(given: object) -> Document:
    modifier = CustomModifier.from_dict(given)
    summary = f"A custom modifier: {modifier.name}."
    return Document("customModifier", summary, [narrate(modifier)], content=modifier.to_dict())


def _house_rule(given: object) -> Document:
    rule = HouseRule.from_dict(given)
    summary = f"A house rule: {wording.ended(wording.house_rule_title(rule.name, rule.scope))}"
    details = [*filter(None, [rule.description]), narrate_rule(rule)]
    details += [f"It needs the preset {preset}." for preset in rule.needed_presets()]
    return Document("houseRule", summary, details, content=rule.to_dict())


def _piece(given: object) -> Document:
    content = PIECE_FILE.read(given)
    piece = {key: value for key, value in content.items() if key in keys_of(PieceDefinition)}
    others = PIECES.read(content.get("pieces", []), ("pieces",))
    setup = read_setup(
        {"fen": _LARGEST_BOARD, "pieces": [piece, *others], "zones": content.get("zones")}
    )
    written = {"version": 1, **piece, **setup.defined, "pieces": others}
    details = describe_piece(content["id"], setup.names, setup.base.promotions)
    whole = {key: value for key, value in written.items() if key != "pieces" or value}
    return Document("piece", f"A piece: {content['name']}.", details, content=whole)


def _saved_game(given: object) -> Document:
    match, tags, annotations, warning = saved_game.open_game(given)
    game = Game._of(match, tags, annotations.copy)
    return Document(
        "savedGame",
        f"A saved game of {counted(len(game.move_log), 'half-move')}. {state_in_words(match)}",
        briefing(match),
        [] if warning is None else [warning],
        games=[GameInFile(1, "", lambda: game)],
    )


_READERS: dict[JsonKind, Callable[[object], Document]] = {
    "setup": _setup,
    "layout": _layout,
    "profile": _profile,
    "customModifier": _custom_modifier,
    "piece": _piece,
    "houseRule": _house_rule,
}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
