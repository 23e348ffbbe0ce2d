"""Splits PGN text into games, each with its tags and main line, without knowing any chess."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from houserules.errors import HouserulesError
from houserules.formats.pgn_actions import COMMAND
from houserules.formats.pgn_tokens import DOUBLE_ZERO, LOOKS_LIKE_A_MOVE, TOKEN, standard_result
from houserules.reading.limits import (
    MAX_ACTIONS,
    MAX_GAME_BYTES,
    MAX_NESTING,
    byte_length,
    file_error,
    too_deep,
    too_large,
)
from houserules.reading.text import STRAY

_STRAY = re.compile(STRAY)
_TAG_LINE = re.compile(r'\s*\[\w+\s+".*"\]\s*$')
_FIRST_NUMBERS = ("0.", "1.")
_BRACE = re.compile("[{}]")
# How far a comment may go on after a tag that it quotes.
_QUOTED_LINES = 200
_ESCAPE = re.compile(r'\\(["\\])')
_COMMENT_FOLLOWS = re.compile(r"\s*+(?:;|\{(?P<closed>[^}]*+\})?)")


@dataclass
class GameText:
    """One game as it is written. `fault` is the first reason that it cannot be read."""

    line: int = 0  # Where it begins.
    tags: dict[str, str] = field(default_factory=dict)
    # The main line's moves, and its comments that hold an action (with their `{`), by line number.
    words: list[tuple[int, str]] = field(default_factory=list)
    # The text from its first tag on, in which `read_annotations` finds all the rest.
    movetext: list[str] = field(default_factory=list)
    result: str | None = None
    fault: tuple[int, HouserulesError] | None = None

    def is_prose(self) -> bool:
        """Whether this is only text between games, such as a title or a signature."""
        return not (
            self.tags
            or self.fault
            or self.result == "*"
            or any(LOOKS_LIKE_A_MOVE.match(word) for _, word in self.words if word[0] != "{")
        )


def scan_games(lines: Iterable[str]) -> Iterator[GameText]:
    """Each game of the text, as soon as its end has been read. Text with no game is an error."""
    source = _Lines(lines)
    scanner = _Scanner(source)
    for line in source:
        yield from scanner.read(line)
    yield from scanner.finish()
    if scanner.first_prose and not scanner.has_found_game:
        raise file_error(f"the file holds no game: {scanner.first_prose[:40]!r} is not a move")


class _Lines:
    """Lines that can be looked at before their turn."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._rest = iter(lines)
        self._seen: deque[str] = deque()

    def __iter__(self) -> Iterator[str]:
        for line in self._rest:
            yield line
            while self._seen:
                yield self._seen.popleft()

    def ahead(self) -> Iterator[str]:
        yield from tuple(self._seen)
        for line in self._rest:
            self._seen.append(line)
            yield line


class _Scanner:
    def __init__(self, lines: _Lines) -> None:
        self._lines = lines
        self.has_found_game = False
        self.first_prose = ""
        self._line = 0
        self._after_blank_line = False
        # The line being read, and how much of it belongs to games that have ended.
        self._text, self._taken = "", 0
        self._begin()

    def _begin(self) -> None:
        self._game = GameText()
        self._size = 0
        self._moves = 0
        # The main line's last move number, and how many moves came before it.
        self._number = ""
        self._numbered_at = 0
        # The tags since the last blank line, which may turn out to begin the next game.
        self._block: dict[str, str] = {}
        self._block_line = 0
        self._before_block: dict[str, str] = {}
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
        self._take_odd_result()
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

    def _finish_at(self, column: int) -> Iterator[GameText]:
        self._take_text(column)
        return self.finish()

    def _take_text(self, end: int) -> None:
        if self._game.fault is None:
            self._game.movetext.append(self._text[self._taken : end])
        self._taken = end

    def _take_odd_result(self) -> None:
        """A last word such as `0-0` or `--` is the result, if the tag or the numbers say so."""
        game, since_number = self._game, self._moves - self._numbered_at
        if game.result or not game.words or (self._number and since_number == 1):
            return
        word = game.words[-1][1]
        stated = next((text for name, text in game.tags.items() if name.lower() == "result"), "")
        if DOUBLE_ZERO.fullmatch(word):
            lacks_number = self._number and since_number > 2 and stated in ("", "*")
            if lacks_number or DOUBLE_ZERO.fullmatch(stated.strip()):
                game.words.pop()
                game.result = "0-0"
        elif word == stated.strip():
            game.words.pop()

    def read(self, line: str) -> Iterator[GameText]:
        self._line += 1
        if not line.isascii() or line.startswith("```"):
            line = _STRAY.sub("", line)
        self._text, self._taken = line, 0
        if not line or line.isspace():
            if self._comment is not None and not self._after_blank_line:
                self._take_text(0)
            self._after_blank_line = True
            return
        yield from self._count(line)
        start = 0
        if self._comment is not None:
            # An unclosed comment must not swallow the next game's tags and moves.
            is_tag = _TAG_LINE.match(line) and (self._after_blank_line or "[Event " in line)
            if is_tag and not self._comment_closes(line):
                yield from self.finish()
            else:
                start = self._continue_comment(self._comment, line)
        elif line[0] == "%":
            return
        if self._game.result and self._comment is None and not self._comment_follows(start):
            yield from self._finish_at(start)
        yield from self._read_tokens(line, start)
        self._take_text(len(line))
        self._after_blank_line = False

    def _comment_closes(self, line: str) -> bool:
        """Whether the open comment ends, on this line or soon after, before another begins."""
        for text in chain([line], islice(self._lines.ahead(), _QUOTED_LINES)):
            if brace := _BRACE.search(text):
                return brace[0] == "}"
        return False

    def _comment_follows(self, column: int) -> bool:
        """Whether a comment begins here, after the result, that is still about the game."""
        found = _COMMENT_FOLLOWS.match(self._text, column)
        if found is None:
            return False
        return found[0][-1] == ";" or bool(found["closed"]) or self._comment_closes("")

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
        if (
            self._variations
            or game.fault
            or game.result
            or (word[0] == "{" and COMMAND not in word)
        ):
            return
        if len(game.words) == MAX_ACTIONS:
            self._fail(file_error(f"a game has at most {MAX_ACTIONS:,} moves and rule changes"))
        game.words.append((self._line, word))

    def _read_tokens(self, line: str, start: int) -> Iterator[GameText]:
        for token in TOKEN.finditer(line, start):
            kind, text = token.lastgroup, token[0]
            if kind == "move":
                self._keep(text)
                self._moves += not self._variations
            elif kind == "number" and not self._variations:
                if text in _FIRST_NUMBERS and self._starts_another_game(text):
                    yield from self._finish_at(token.start())
                self._number, self._numbered_at = text, self._moves
            elif kind == "comment":
                if text[-1] == "}":
                    self._keep(text[:-1])
                    if self._game.result and not self._comment_follows(token.end()):
                        yield from self._finish_at(token.end())
                else:
                    self._comment, self._comment_line = [text], self._line
            elif kind == "tag":
                yield from self._read_tag(token)
            elif kind == "result" and not self._variations:
                self._game.result = standard_result(text)
                if not self._comment_follows(token.end()):
                    yield from self._finish_at(token.end())
            elif kind == "rest" and self._game.result:
                yield from self._finish_at(token.end())
            elif kind == "other":
                yield from self._read_punctuation(text)

    def _starts_another_game(self, number: str) -> bool:
        """Whether this number begins a game that has no tags, after one that has no result."""
        if number == "1." and self._number.rstrip(".… ") == "0":
            return False
        return self._moves >= (1 if self._after_blank_line else 2)

    def _read_tag(self, token: re.Match[str]) -> Iterator[GameText]:
        name, value = token["name"], token["value"]
        if value is None:
            value = token["loose"]
        elif "\\" in value:
            value = _ESCAPE.sub(r"\1", value)
        if self._moves or self._variations:
            yield from self._finish_at(token.start())
        if self._after_blank_line or not self._block_line:
            self._after_blank_line = False
            self._block, self._block_line = {}, self._line
            self._before_block = dict(self._game.tags)
        earlier = self._before_block.get(name)
        if earlier is not None and (earlier != value or name == "Event"):
            # The game before was only tags, and ended at the blank line.
            block, line = self._block, self._block_line
            self._game.tags = self._before_block
            yield from self.finish()
            self._game.tags, self._game.line = dict(block), line
            self._block, self._block_line = block, line
        elif name == "Event" and name in self._game.tags:
            yield from self.finish()
        if not self._game.tags:
            # A comment before the first tag is about the file.
            self._game.movetext, self._taken = [], token.end()
        self._game.line = self._game.line or self._line
        self._block[name] = value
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
