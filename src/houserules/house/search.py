"""Finds the rules that some everyday words describe, and fills their blanks from those words."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from rapidfuzz.distance import LCSseq

from houserules.errors import HouserulesError
from houserules.house.recipes.blanks import Option
from houserules.house.vocabulary import Terms, mended, terms_of, words_of
from houserules.notation.squares import COLORS, SQUARE_PATTERN, Color

# What a typed term is worth, by where the entry has it. In the title it is worth 1.
_IN_A_KEYWORD = 0.9
_IN_PART_OF_A_KEYWORD = 0.6
_IN_THE_DESCRIPTION = 0.72
_IN_A_BLANK = 0.85

_BY_ITS_ID = 1.5
"""More than any words can score."""

_LEAST_COVERED = 0.42
_LEAST_COVERED_BY_BLANKS = 0.8
_LEAST_BESIDE_THE_BEST = 0.66
_MOST_HITS = 10
_MOST_TERMS = 20
_MOST_TRIED_IN_A_BLANK = 3


@dataclass(frozen=True)
class Slot:
    """A blank. `of_squares` makes an option of typed squares, where it takes any."""

    usual: Option
    options: Sequence[Option]
    of_squares: Callable[[str], Option] | None = None

    @cached_property
    def spellings(self) -> list[tuple[Option, frozenset[str]]]:
        """A number is known by its digits alone, and not by what it counts."""
        return [
            (option, terms)
            for option in self.options
            for terms in dict.fromkeys(
                frozenset(terms_of(each))
                for each in ([option.key] if option.key.isdigit() else option.spellings)
            )
        ]


@dataclass(frozen=True)
class Entry:
    """Something to be found. `title` says it with an option for each of its `slots`."""

    kind: str
    id: str
    title: Callable[[Sequence[Option]], str]
    description: str = ""
    keywords: Sequence[str] = ()
    slots: Sequence[Slot] = ()

    @cached_property
    def words(self) -> list[str]:
        """All that it could be found by."""
        options = [each for slot in self.slots for o in slot.options for each in o.spellings]
        return list(dict.fromkeys(words_of(" ".join([*self._texts, *options]))))

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(term for text in self._texts for term in terms_of(text))

    @property
    def _texts(self) -> list[str]:
        return [self.title([slot.usual for slot in self.slots]), *self.keywords, self.description]


@dataclass(frozen=True)
class Hit:
    """`side` is the one side that the words name, if they do."""

    entry: Entry
    chosen: Sequence[Option]
    side: Color | None
    score: float


@dataclass(frozen=True)
class _Filling:
    """An option, and the typed terms that ask for it."""

    option: Option
    asked_by: frozenset[str] = frozenset()


def search(text: str, entries: Sequence[Entry]) -> list[Hit]:
    """The best first. An entry must account for a fair share of what was typed."""
    known = Counter(word for entry in entries for word in entry.words)
    terms = terms_of(mended(text, [*COLORS, *(word for word, _ in known.most_common())]))
    terms = terms[:_MOST_TERMS]
    sides = [color for color in COLORS if color in terms]
    side = sides[0] if len(sides) == 1 and len(set(terms)) > 1 else None
    if not terms:
        return []
    rarities, name = _rarities(entries), words_of(text)
    whole = _Query(terms, rarities)
    sideless = _Query(tuple(term for term in terms if term != side), rarities)
    hits = []
    for entry in entries:
        # A side is the rule's scope, unless the rule itself speaks of sides.
        scope = None if side in entry.words else side
        score, chosen = (sideless if scope else whole).best_of(entry)
        hits.append(Hit(entry, chosen, scope, _BY_ITS_ID if words_of(entry.id) == name else score))
    hits.sort(key=lambda hit: -hit.score)
    least = hits[0].score * _LEAST_BESIDE_THE_BEST if hits and len(terms) > 1 else 0
    return [hit for hit in hits[:_MOST_HITS] if hit.score > least]


def _rarities(entries: Sequence[Entry]) -> dict[str, float]:
    counts = Counter(term for entry in entries for term in entry.terms)
    return {term: math.log(2 + len(entries) / count) for term, count in counts.items()}


class _Query:
    def __init__(self, terms: Terms, rarities: Mapping[str, float]) -> None:
        self._terms = terms
        self._typed = Counter(terms)
        self._rarities = rarities
        self._rarest = max(rarities.values(), default=1.0)

    def best_of(self, entry: Entry) -> tuple[float, Sequence[Option]]:
        """The score of the way to fill the entry's blanks that is most like what was typed."""
        besides = self._besides_the_title(entry)
        best = 0.0, [slot.usual for slot in entry.slots]
        for fillings in product(*map(self._fillings, entry.slots)):
            asked = Counter(term for each in fillings for term in each.asked_by)
            if asked <= self._typed:
                score = self._score(entry, fillings, besides)
                if score > best[0]:
                    best = score, [each.option for each in fillings]
        return best

    def _score(
        self, entry: Entry, fillings: Sequence[_Filling], besides: Mapping[str, float]
    ) -> float:
        """Mostly how much of the query it covers; then how much of its title, and in what order."""
        title = terms_of(entry.title([each.option for each in fillings]))
        usual = Counter(terms_of(entry.title([slot.usual for slot in entry.slots])))
        said, asked = Counter(title), [term for each in fillings for term in each.asked_by]
        covered = in_its_own_words = 0.0
        for term, count in self._typed.items():
            fixed = min(count, said[term], usual[term])
            filled = min(count, max(said[term], asked.count(term))) - fixed
            rest = count - fixed - filled
            worth = fixed + filled * _IN_A_BLANK + rest * besides.get(term, 0)
            covered += worth * self._weight([term])
            in_its_own_words += 0 if term.isdigit() else worth - filled * _IN_A_BLANK
        covered /= self._weight(self._terms)
        if covered < (_LEAST_COVERED if in_its_own_words else _LEAST_COVERED_BY_BLANKS):
            return 0
        recalled = self._weight([*(said & self._typed).elements()]) / (self._weight(title) or 1)
        ordered = LCSseq.similarity(title, self._terms) / len(self._terms)
        changed = sum(bool(each.asked_by) for each in fillings)
        return covered + 0.25 * recalled + 0.2 * ordered - 0.012 * changed

    def _besides_the_title(self, entry: Entry) -> dict[str, float]:
        worth = dict.fromkeys(terms_of(entry.description), _IN_THE_DESCRIPTION)
        for keyword in map(terms_of, entry.keywords):
            is_whole = self._typed.keys() >= set(keyword)
            for term in keyword:
                here = _IN_A_KEYWORD if is_whole else _IN_PART_OF_A_KEYWORD
                worth[term] = max(worth.get(term, 0), here)
        return worth

    def _fillings(self, slot: Slot) -> list[_Filling]:
        """The usual option comes first, so that it stays unless another does better."""
        asked = sorted(self._asked_for(slot), key=lambda each: -self._weight([*each.asked_by]))
        return [_Filling(slot.usual), *[*dict.fromkeys(asked)][:_MOST_TRIED_IN_A_BLANK]]

    def _asked_for(self, slot: Slot) -> Iterator[_Filling]:
        for option, spelling in slot.spellings:
            typed = spelling & self._typed.keys()
            if self._weight([*typed]) > self._weight([*spelling]) / 2:
                yield _Filling(option, frozenset(typed))
        squares = [term for term in self._terms if re.fullmatch(SQUARE_PATTERN, term)]
        if squares and slot.of_squares:
            with suppress(HouserulesError):  # A square that the board lacks fills nothing.
                yield _Filling(slot.of_squares(" ".join(squares)), frozenset(squares))

    def _weight(self, terms: Sequence[str]) -> float:
        """A rare term says most. A number, a square or a word that no entry has says less."""
        unknown = self._rarest * 0.7
        return sum(
            self._rarest / 3 if term[-1].isdigit() else self._rarities.get(term, unknown)
            for term in terms
        )
