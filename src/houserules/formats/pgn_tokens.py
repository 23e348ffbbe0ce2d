"""The tokens of PGN, as people and programs write them."""

import re

_DASH = r"\-\u2010-\u2015\u2212"
_QUOTE = r"\"'\u2018\u2019\u201c-\u201e"
_END = r"(?![^\s{}()\[\];])"
_TAG = rf"""\[\s*+(?P<name>\w[\w+\#=:-]*+)\s*+
    (?: "(?P<value>(?:[^"\\]|\\.)*+)" | [{_QUOTE}](?P<loose>.*?)[{_QUOTE}] )\s*+\]"""
TOKEN = re.compile(
    rf"""(?P<result>(?:\*|[01]\ ?[{_DASH}:]\ ?[01](?<!0.0)(?<!0\ .\ 0)
            |(?:1/2|½|0\.5)(?:\ ?[{_DASH}:]\ ?(?:1/2|½|0\.5))?){_END})
    | (?P<number>(?!0000{_END})\d++(?:(?:\s*+[.…])++|{_END}))
    | (?P<mark>\$\d++ | (?:e\.?p\.?[+\#]*+|N|TN|[{_DASH}]?[!?+=/\#~∞±∓⩱⩲□⟳→↑⇆⨀∆][{_DASH}]?)
        [!?+=/\#{_DASH}∞]*+{_END} | [.…]++ | \[%[^\]\n]*+\]?)
    | (?P<move>(?:(?<=\S),(?=[a-l]\d))?[^\s{{}}()\[\];$*,]++(?:(?<=\d)\([A-Z]\)[+\#!?]*+)?)
    | (?P<comment>\{{[^}}]*+\}}?)
    | (?P<tag>{_TAG})
    | (?P<rest>;.*)
    | (?P<other>\[.*|[^\s,])""",
    re.VERBOSE,
)
LOOKS_LIKE_A_MOVE = re.compile(r"\S?[a-l]?\d{0,2}[-x:@]?[a-l]\d{1,2}(?!\d)|[O0]-[O0]")
DOUBLE_ZERO = re.compile(rf"0[{_DASH}:]0")
"""Castling, or the result of a game that both sides forfeit."""


def standard_result(text: str) -> str | None:
    """`1-0`, `0-1`, `1/2-1/2` or `*` for the ways that people write them, and otherwise None."""
    found = TOKEN.fullmatch(text.strip())
    if found is None or found.lastgroup != "result":
        return None
    score = found[0]
    if score == "*":
        return score
    return {"10": "1-0", "01": "0-1"}.get(score[0] + score[-1], "1/2-1/2")
