"""The annotations in a game's movetext. Whatever is no mark and no move is kept as a comment."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from houserules.formats.annotations import MAX_NAG, Annotation, Variation
from houserules.formats.pgn_actions import without_actions
from houserules.formats.pgn_tokens import LOOKS_LIKE_A_MOVE, TOKEN
from houserules.reading.limits import MAX_VARIATION_WORDS

NAGS = {
    **{"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "□": 7, "=": 10, "∞": 13, "~": 13},
    **{"⩲": 14, "+=": 14, "+/=": 14, "⩱": 15, "=+": 15, "=/+": 15},
    **{"±": 16, "+/-": 16, "∓": 17, "-/+": 17, "+-": 18, "-+": 19},
    **{"⨀": 22, "⟳": 32, "↑": 36, "→": 40, "=/∞": 44, "⇆": 132, "∆": 140, "N": 146, "TN": 146},
}
"""The number of each mark. Where several have one number, the usual one is first."""

_DASHES = str.maketrans(dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-"))
# `=+` and `-+` are left out: on a move, they may be a promotion declined or undone, with check.
_SUFFIX = re.compile(r"[!?]{1,2}|[±∓⩱⩲∞□]|\+/?[-=]|[-=]/\+")
_SIGNS = "!?±∓⩱⩲∞□+#=/-"
_PART_OF_THE_MOVE = re.compile(r"e\.?p\.?|[.…+#]+$")
_REMARK = re.compile(r"\(([^(){};$]*+)\)")
_MOVE_OR_PASS = re.compile(rf"(?<![^\s.…])(?:{LOOKS_LIKE_A_MOVE.pattern}|--|Z0|0000|@@@@)")
_MOVE_FOLLOWS = re.compile(rf"\s*+{_MOVE_OR_PASS.pattern}")


@dataclass
class _Draft:
    comments: list[str] = field(default_factory=list)
    nags: list[int] = field(default_factory=list)
    variations: list[Variation] = field(default_factory=list)


class _Line:
    """The main line or a variation, as far as it has been read."""

    def __init__(self, most_moves: int | None = None) -> None:
        self.moves: list[str] = []
        self._most_moves = most_moves
        self._drafts: defaultdict[int, _Draft] = defaultdict(_Draft)
        # A variation after `e4,d5` replaces both of those half-moves.
        self._branches_at = 0

    def add_move(self, word: str) -> None:
        end = len(word.rstrip(_SIGNS)) or 1
        if len(self.moves) != self._most_moves:
            self.moves.append(word[:end] + _SUFFIX.sub("", word[end:]))
            if word[0] != ",":
                self._branches_at = len(self.moves)
        for mark in _SUFFIX.findall(word, end):
            self.add_mark(mark)

    def add_mark(self, mark: str) -> None:
        if mark[0] == "$" and len(mark) <= len(f"${MAX_NAG}") and int(mark[1:]) <= MAX_NAG:
            self._drafts[len(self.moves)].nags.append(int(mark[1:]))
        elif nag := NAGS.get(mark.translate(_DASHES)):
            self._drafts[len(self.moves)].nags.append(nag)
        elif mark[0] != "[" and (parts := _SUFFIX.findall(mark)) and not _is_prose(mark):
            for part in parts:
                self.add_mark(part)
        elif not _PART_OF_THE_MOVE.match(mark):
            self.add_comment(mark)

    def add_comment(self, text: str) -> None:
        """The main line's actions are the game's own. A variation's stay in its comments."""
        if text := (text if self._most_moves is None else without_actions(text)).strip():
            self._drafts[len(self.moves)].comments.append(text)

    def add_variation(self, line: "_Line") -> None:
        if line.moves or line._drafts:
            variation = Variation(line.moves, line.annotations())
            self._drafts[self._branches_at].variations.append(variation)

    def annotations(self) -> dict[int, Annotation]:
        return {
            number: Annotation(" ".join(draft.comments), draft.nags, draft.variations)
            for number, draft in sorted(self._drafts.items())
        }


def read_annotations(movetext: Iterable[str], half_moves: int) -> dict[int, Annotation]:
    """`movetext` is the lines that the scanner found no fault in. No move is tried here."""
    text, at = "\n".join(movetext), 0
    lines, words_left = [_Line(half_moves)], MAX_VARIATION_WORDS
    while token := TOKEN.search(text, at):
        kind, word, at, line = token.lastgroup, token[0], token.end(), lines[-1]
        words_left -= len(lines) > 1
        if words_left < 0 and (word == "(" or (len(lines) > 1 and word != ")")):
            at = _closing(text, at) + (word == "(")
            line.add_comment(text[token.start() : at])
        elif kind == "move" and (word == "0000" or not word.isdigit()):
            line.add_move(word)
        elif kind == "mark":
            line.add_mark(word)
        elif kind == "comment":
            line.add_comment(word[1:-1])
        elif kind == "rest":
            line.add_comment(word[1:])
        elif word == "(":
            remark = _REMARK.match(text, token.start())
            if remark and not _MOVE_OR_PASS.search(remark[1]):
                line.add_comment(remark[1])
                at = remark.end()
            else:
                lines.append(_Line())
        elif word == ")":
            lines.pop()
            lines[-1].add_variation(line)
        elif len(lines) > 1 and not (kind == "number" and _numbers_a_move(word, text, at)):
            line.add_comment(word)
    return lines[0].annotations()


def _closing(text: str, start: int) -> int:
    """Where the variation ends that is open at `start`."""
    depth = 1
    for token in TOKEN.finditer(text, start):
        depth += (token[0] == "(") - (token[0] == ")")
        if not depth:
            return token.start()
    return len(text)


def _numbers_a_move(number: str, text: str, end: int) -> bool:
    return not number.isdigit() or _MOVE_FOLLOWS.match(text, end) is not None


def _is_prose(mark: str) -> bool:
    """Whether anything but a check's sign is left of it, once the known marks are taken."""
    rest = _SUFFIX.sub("", mark)
    return bool(rest) and not _PART_OF_THE_MOVE.match(rest)
