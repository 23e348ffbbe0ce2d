"""Everyday English as the terms that the search compares: stemmed, with synonyms made one."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from unicodedata import combining, normalize

import snowballstemmer  # type: ignore[import-untyped]  # It ships no annotations.
from rapidfuzz import process
from rapidfuzz.distance import OSA

Terms = tuple[str, ...]

_FILLERS = """
    a an the this that these those it its they them their he she his her i me my we us our you your
    is are was were been being am do does did has have had get gets got can could may might shall
    should will would allow allowed able let make want like please of to in on at for from with into
    onto as and or but so if when whenever whoever whose who which what where then than there
    all any some just also too very chess game rule variant mode play player side someone
    anything well
"""


def words_of(text: str) -> list[str]:
    """In lower case, without accents, possessives or the endings of `3rd` and `10th`."""
    plain = "".join(each for each in normalize("NFKD", text.lower()) if not combining(each))
    plain = re.sub(r"'(s|re|ve|ll)\b|(?<=\d)(st|nd|rd|th)\b", "", re.sub("[\u2019`]", "'", plain))
    return re.findall(r"[^\W_]+(?:'t\b)?", plain)


@lru_cache(maxsize=8192)
def terms_of(text: str) -> Terms:
    """`Queens can't be taken by pawns` has the same terms as `a pawn may not capture a queen`."""
    fillers = _stems(_FILLERS)
    terms: list[str] = []
    for term in _with_synonyms(_stems(text)):
        is_after_not = terms[-1:] == ["not"]
        if term in ("be", "not"):  # "Cannot be" is a passive, and any other "be" says nothing.
            terms += [term] if is_after_not == (term == "be") else []
        elif term not in fillers:
            terms.append(term)
    at = terms.index("be") if "be" in terms else len(terms)
    if terms[at + 2 : at + 3] == ["by"] and terms[at + 3 :]:
        terms = [*terms[at + 3 :], "not", terms[at + 1], *terms[: at - 1]]
    return tuple(term for term in terms if term != "by")


def mended(text: str, known: Collection[str]) -> str:
    """The text with each unknown word replaced by the known one that was probably meant.

    After known words, the last may be unfinished. Among equals, the earliest is taken.
    """
    words, vocabulary = words_of(text), [*known, *_common_words()]
    stems = {_stem(word) for word in vocabulary}
    for index, word in enumerate(words):
        if _stem(word) in stems or not word.isalpha():
            continue
        is_last = index == len(words) - 1 and len(word) > 1 and text[-1].isalpha()
        is_unfinished = is_last and all(_stem(each) in stems for each in words[:-1])
        longer = [each for each in vocabulary if is_unfinished and each.startswith(word)]
        words[index] = longer[0] if longer else _nearest(word, vocabulary)
    return " ".join(words)


def _nearest(word: str, vocabulary: Sequence[str]) -> str:
    """A slip seldom touches the first letter, and a short word is too like too many others."""
    slips = 0 if len(word) < 4 else 1 if len(word) < 8 else 2
    alike = [each for each in vocabulary if each[0] == word[0]]
    alike += [f"{each}s" for each in alike if word.endswith("s")]
    if len(word) == 4:
        alike = [each for each in alike if len(each) > 4 or sorted(each) == sorted(word)]
    found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
    return found[0] if found else word


def _with_synonyms(stems: Terms) -> Iterator[str]:
    synonyms, at = _synonyms(), 0
    while at < len(stems):
        phrases = (stems[at:end] for end in range(min(len(stems), at + 5), at, -1))
        phrase = next((each for each in phrases if each in synonyms), stems[at : at + 1])
        yield from synonyms.get(phrase, phrase)
        at += len(phrase)


@cache
def _synonyms() -> dict[Terms, Terms]:
    return {
        _stems(phrase): _stems(meaning)
        for meaning, _, phrases in (line.partition(":") for line in _synonym_lines())
        for phrase in phrases.split(",")
    }


@cache
def _common_words() -> list[str]:
    return words_of(" ".join([*_synonym_lines(), _FILLERS]))


def _synonym_lines() -> list[str]:
    text = (files(__package__) / "synonyms.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


@lru_cache(maxsize=8192)
def _stems(text: str) -> Terms:
    return tuple(map(_stem, words_of(text)))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word))
