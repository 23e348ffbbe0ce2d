"""One small change to a setup, and making several at once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from houserules.errors import Path
from houserules.formats.setup import read_setup
from houserules.modifiers.words import listed
from houserules.notation.fen_writer import format_fen
from houserules.notation.squares import Color

Json = dict[str, object]

_PROFILE_NAME = "Handicap"


@dataclass(frozen=True, kw_only=True)
class Change:
    """A turn of one `dial`, such as the number of Black's rooks."""

    dial: str
    words: str
    """A sentence for players."""
    opening: str = ""
    """The start of that sentence, if changes that begin alike can share it."""
    subjects: frozenset[str] = frozenset()
    """What it is about, besides its dial and its squares. Two changes cannot share any."""
    size: float = 1
    """How much it alters the game. One piece less is 1."""
    shift: float = 0
    """What it gives White at the start, in pawns, as the bot sees it."""
    unseen: float = 0
    """The likely scale of an effect that the bot cannot see at the start, in log odds. Its sign
    tells only which way the dial is turned."""
    alters_rule: bool = False
    is_last_resort: bool = False
    """Whether a fix with it comes after all others, as it makes the sides more alike."""
    evens_out: bool = False
    """Whether it leaves the two sides with the same armies and the same rules."""

    squares: dict[str, str | None] = field(default_factory=dict)
    """The letter that each gets, or None to empty it."""
    first: Color | None = None
    values: dict[Path, object] = field(default_factory=dict)
    preset: Json | None = None
    """One to switch on."""
    entry: Json | None = None
    """A per-type entry to add to the profile."""

    def goes_with(self, other: "Change") -> bool:
        mine = {self.dial, *self.subjects, *self.squares}
        return mine.isdisjoint({other.dial, *other.subjects, *other.squares})


def described(changes: Iterable[Change]) -> str:
    """As in "Black starts without the queen and the rooks. White moves first"."""
    sentences: dict[str, list[str]] = {}
    for change in changes:
        endings = sentences.setdefault(change.opening or change.words, [])
        if change.opening:
            endings.append(change.words.removeprefix(change.opening).strip(" ."))
    return " ".join(
        f"{start} {listed(endings)}." if endings else start for start, endings in sentences.items()
    )


def changed(written: Json, changes: Iterable[Change]) -> Json:
    """A copy of a setup in its canonical form, with the changes. It need not be a valid game."""
    setup, changes = dict(written), list(changes)
    for change in changes:
        for path, value in change.values.items():
            setup = with_value(setup, path, value)
        if change.preset is not None:
            setup["presets"] = [*_members(setup["presets"]), change.preset]
        if change.entry is not None:
            given = setup["profile"]
            profile = given if isinstance(given, dict) else {"name": _PROFILE_NAME}
            entries = [*_members(profile.get("perType")), change.entry]
            setup["profile"] = profile | {"perType": entries}
    if any(change.squares or change.first for change in changes):
        setup["fen"] = _changed_fen(written, changes)
    return setup


def with_value(document: Mapping[str, object], path: Path, value: object) -> Json:
    """A copy that has this value at the path."""
    key = str(path[0])
    return {**document, key: _holding(document.get(key), path[1:], value)}


def _holding(member: object, path: Path, value: object) -> object:
    if not path:
        return value
    if isinstance(member, Mapping):
        return with_value(member, path, value)
    return [
        _holding(each, path[1:], value) if place == path[0] else each
        for place, each in enumerate(_members(member))
    ]


def _members(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _changed_fen(written: Json, changes: list[Change]) -> str:
    start = read_setup(written).start
    squares = {square: letter for change in changes for square, letter in change.squares.items()}
    letters = {square: letter for square, letter in (start.letters | squares).items() if letter}
    turn = next((change.first for change in changes if change.first), start.turn)
    return format_fen(
        replace(
            start,
            letters=letters,
            turn=turn,
            marked=start.marked.difference(squares),
            en_passant=start.en_passant if turn == start.turn else (),
        )
    )
