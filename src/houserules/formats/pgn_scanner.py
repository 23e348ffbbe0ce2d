"""Splits PGN text into games, each with its tags and main line, without knowing any chess."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from houserules.errors import HouserulesError
from houserules.formats.limits import (
    MAX_ACTIONS,
    MAX_GAME_BYTES,
    MAX_NESTING,
    byte_length,
    file_error,
    too_deep,
    too_large,
)
from houserules.formats.pgn_actions import COMMAND
from houserules.formats.text import STRAY

_DASH = r"\-\u2010-\u2015\u2212"
_QUOTE = r"\"'\u2018\u2019\u201c-\u201e"
_END = r"(?![^\s{}()\[\];])"
_TAG = rf"""\[\s*+(?P<name>\w[\w+\#=:-]*+)\s*+
    (?: "(?P<value>(?:[^"\\]|\\.)*+)" | [{_QUOTE}](?P<loose>.*?)[{_QUOTE}] )\s*+\]"""
_TOKEN = re.compile(
    rf"""(?P<result>(?:\*|[01]\ ?[{_DASH}:]\ ?[01](?<!0.0)(?<!0...0)
            |(?:1/2|½|0\.5)(?:\ ?[{_DASH}:]\ ?(?:1/2|½|0\.5))?){_END})
    | (?P<number>\d++(?:(?:\s*+[.…])++|{_END}))
    | (?P<mark>\$\d++ | (?:e\.?p\.?[+\#]*+|N|TN|[{_DASH}]?[!?+=/\#~∞±∓⩱⩲□⟳→↑⇆⨀∆][{_DASH}]?)
        [!?+=/\#{_DASH}∞]*+{_END} | [.…]++ | \[%[^\]]*+\]?)
    | (?P<move>[^\s{{}}()\[\];$*,]++(?:(?<=\d)\([A-Z]\)[+\#!?]*+)?)
    | (?P<comment>\{{[^}}]*+\}}?)
    | (?P<tag>{_TAG})
    | (?P<rest>;.*)
    | (?P<other>\[.*|[^\s,])""",
    re.VERBOSE,
)
_STRAY = re.compile(STRAY)
_TAG_LINE = re.compile(r'\s*\[\w+\s+".*"\]\s*$')
_ESCAPE = re.compile(r'\\(["\\])')
_LOOKS_LIKE_A_MOVE = re.compile(r"\S?[a-l]?\d{0,2}[-x:@]?[a-l]\d{1,2}(?!\d)|[O0]-[O0]")


@dataclass
class GameText:
    """One game as it is written. `fault` is the first reason that it cannot be read."""

    line: int = 0  # Where it begins.
    tags: dict[str, str] = field(default_factory=dict)
    # The main line's moves, and its comments that hold an action (with their `{`), by line number.
    words: list[tuple[int, str]] = field(default_factory=list)
    result: str | None = None
    fault: tuple[int, HouserulesError] | None = None

    def is_prose(self) -> bool:
        """Whether this is only text between games, such as a title or a signature."""
        return not (
            self.tags
            or self.fault
            or self.result == "*"
            or any(_LOOKS_LIKE_A_MOVE.match(word) for _, word in self.words if word[0] != "{")
        )


def standard_result(text: str) -> str | None:
    """`1-0`, `0-1`, `1/2-1/2` or `*` for the ways that people write them, and otherwise None."""
    found = _TOKEN.fullmatch(text.strip())
    if found is None or found.lastgroup != "result":
        return None
    score = found[0]
    if score == "*":
        return score
    return {"10": "1-0", "01": "0-1"}.get(score[0] + score[-1], "1/2-1/2")


def scan_games(lines: Iterable[str]) -> Iterator[GameText]:
    """Each game of the text, as soon as its end has been read. Text with no game is an error."""
    scanner = _Scanner()
    for line in lines:
        yield from scanner.read(line)
    yield from scanner.finish()
    if scanner.first_prose and not scanner.has_found_game:
        raise file_error(f"the file holds no game: {scanner.first_prose[:40]!r} is not a move")


class _Scanner:
    def __init__(self) -> None:
        self.has_found_game = False
        self.first_prose = ""
        self._line = 0
        self._after_blank_line = False
        self._begin()

    def _begin(self) -> None:
        self._game = GameText()
        self._size = 0
        self._moves = 0
        self._variations: list[int] = []  # The line on which each open one began.
        self._comment: list[str] | None = None  # The lines so far of an open comment.
        self._comment_line = 0

    def _fail(self, error: HouserulesError, line: int = 0) -> None:
        self._game.fault = self._game.fault or (line or self._line, error)

    def finish(self) -> Iterator[GameText]:
        if self._comment is not None:
            self._fail(file_error("the comment that opens here has no '}'"), self._comment_line)
        if self._variations:
            self._fail(file_error("the variation that opens here has no ')'"), self._variations[0])
        game, oversized = self._game, self._size > MAX_GAME_BYTES
        self._begin()
        if game.is_prose():
            words = (word for _, word in game.words if word[0] != "{")
            self.first_prose = self.first_prose or next(words, "")
            return
        self.has_found_game = True
        if not oversized:
            game.line = game.line or (game.words[0][0] if game.words else self._line)
            yield game

    def read(self, line: str) -> Iterator[GameText]:
        self._line += 1
        if not line.isascii() or line.startswith("```"):
            line = _STRAY.sub("", line)
        if not line or line.isspace():
            self._after_blank_line = True
            return
        yield from self._count(line)
        start = 0
        if self._comment is not None:
            # An unclosed comment must not swallow the next game's tags and moves.
            if _TAG_LINE.match(line) and (self._after_blank_line or "[Event " in line):
                yield from self.finish()
            else:
                start = self._continue_comment(self._comment, line)
        elif line[0] == "%":
            return
        yield from self._read_tokens(line, start)
        self._after_blank_line = False

    def _count(self, line: str) -> Iterator[GameText]:
        """Report an oversized game at once. The rest of it is then passed over."""
        size = self._size
        self._size += byte_length(line) + 1
        if size <= MAX_GAME_BYTES < self._size:
            self._fail(too_large("the game", MAX_GAME_BYTES))
            yield self._game

    def _continue_comment(self, comment: list[str], line: str) -> int:
        text, closed, _ = line.partition("}")
        if self._game.fault is None:
            comment.append(text)
        if closed:
            self._keep(" ".join(comment))
            self._comment = None
        return len(text) + 1

    def _keep(self, word: str) -> None:
        game = self._game
        if self._variations or game.fault or (word[0] == "{" and COMMAND not in word):
            return
        if len(game.words) == MAX_ACTIONS:
            self._fail(file_error(f"a game has at most {MAX_ACTIONS:,} moves and rule changes"))
        game.words.append((self._line, word))

    def _read_tokens(self, line: str, start: int) -> Iterator[GameText]:
        for token in _TOKEN.finditer(line, start):
            kind, text = token.lastgroup, token[0]
            if kind == "move":
                self._keep(text)
                self._moves += not self._variations
            elif kind == "number":
                if text == "1." and self._starts_another_game():
                    yield from self.finish()
            elif kind == "comment":
                if text[-1] == "}":
                    self._keep(text[:-1])
                else:
                    self._comment, self._comment_line = [text], self._line
            elif kind == "tag":
                yield from self._read_tag(token)
            elif kind == "result" and not self._variations:
                self._game.result = standard_result(text)
                yield from self.finish()
            elif kind == "other":
                yield from self._read_punctuation(text)

    def _starts_another_game(self) -> bool:
        """Whether a `1.` here begins a game that has no tags, after one that has no result."""
        return not self._variations and self._moves >= (1 if self._after_blank_line else 2)

    def _read_tag(self, token: re.Match[str]) -> Iterator[GameText]:
        name, value = token["name"], token["value"]
        if self._moves or self._variations or (name == "Event" and name in self._game.tags):
            yield from self.finish()
        self._game.line = self._game.line or self._line
        if value is None:
            value = token["loose"]
        elif "\\" in value:
            value = _ESCAPE.sub(r"\1", value)
        if self._game.fault is None and self._game.tags.setdefault(name, value) != value:
            self._fail(file_error(f"the tag {name} is given twice, with different values"))

    def _read_punctuation(self, text: str) -> Iterator[GameText]:
        if text == "(" and len(self._variations) == MAX_NESTING:
            self._fail(too_deep("a variation"))
        elif text == "(":
            self._variations.append(self._line)
        elif text == ")" and self._variations:
            self._variations.pop()
        elif text[0] == "[":
            if self._moves and self._after_blank_line:
                yield from self.finish()
            self._fail(file_error(f'{text[:40]!r} is not a tag such as [Event "name"]'))
        else:
            self._fail(file_error(f"{text!r} is out of place"))
