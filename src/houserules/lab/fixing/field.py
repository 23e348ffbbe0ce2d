"""The changed setups that compete, and which of them deserve the next games."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from itertools import combinations

from houserules.lab.fixing.catalogue import Catalogue
from houserules.lab.fixing.changes import Change
from houserules.lab.fixing.forecast import Causes, Forecast, Odds
from houserules.lab.fixing.sample import Sample

Entrant = frozenset[int]
"""A changed setup: the places of its changes in the catalogue."""

AS_GIVEN: Entrant = frozenset()

MOST_CHANGES = 3
_MOST_SIZE = 5
_PARENTS = 6
_SEATS_FOR_LAST_RESORTS = 2
_SURE = 1.25
"""In standard deviations."""

# In log odds. An even game is 0, and 60% is 0.4.
_NEAR_ENOUGH = 0.25
_FAIR = 0.4
_SAFELY_FAIR = 0.33
_PER_PAWN = 0.35
_COST_OF_SIZE = 0.45
_COST_OF_LIKENESS = 0.4


@dataclass
class Form:
    """How an entrant did in the games that chose it, by the full bot and by the hasty one."""

    full: Sample = field(default_factory=Sample)
    hasty: Sample = field(default_factory=Sample)

    @property
    def games(self) -> int:
        return self.full.games + self.hasty.games

    @property
    def is_poor(self) -> bool:
        """Beyond the doubt that so few games leave."""
        return any(t.games and t.is_poor(math.sqrt(t.games)) for t in (self.full, self.hasty))


class Field:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._forecast = Forecast()
        self._setups: dict[Entrant, str | None] = {}
        self._barred: list[Entrant] = []
        self.forms: dict[Entrant, Form] = {}

    def changes(self, entrant: Entrant) -> list[Change]:
        return [self._catalogue.changes[place] for place in sorted(entrant)]

    def learn(self, entrant: Entrant, sample: Sample, *, is_hasty: bool) -> None:
        if sample.finished:
            self._forecast.learn(self._causes(entrant, is_hasty), sample.points, sample.finished)

    def bar(self, entrant: Entrant) -> None:
        """It is out, and so is whatever adds to it."""
        self._barred.append(entrant)

    def odds(self, entrant: Entrant) -> Odds:
        return self._forecast.odds(self._causes(entrant, is_hasty=False))

    def merit(self, entrant: Entrant) -> float:
        """The log of how likely it is to be even, less a price for its size."""
        mean, variance = self.odds(entrant)
        spread = variance + _NEAR_ENOUGH**2
        return -(mean * mean / spread + math.log(spread)) / 2 - _COST_OF_SIZE * self._size(entrant)

    def may_be_fair(self, entrant: Entrant, doubt: float) -> bool:
        """On all the evidence, with the benefit of so many standard deviations."""
        mean, variance = self.odds(entrant)
        return abs(mean) < _SAFELY_FAIR + doubt * math.sqrt(variance)

    def is_surely_fair(self, entrant: Entrant) -> bool:
        mean, variance = self.odds(entrant)
        return abs(mean) + _SURE * math.sqrt(variance) < _FAIR

    def are_alike(self, one: Entrant, other: Entrant) -> bool:
        """Whether one only turns the other's dials further or adds to them.

        Last resorts are all alike.
        """
        first, second = self._dials(one), self._dials(other)
        return first <= second or second <= first or all(map(self.is_last_resort, (one, other)))

    def evens_out(self, entrant: Entrant) -> bool:
        return all(change.evens_out for change in self.changes(entrant))

    def is_last_resort(self, entrant: Entrant) -> bool:
        return any(change.is_last_resort for change in self.changes(entrant))

    def unseen(self, seats: int) -> dict[Entrant, str]:
        """Single changes that only play can appraise, with their setups. The mildest come first."""
        changes = self._catalogue.changes
        places = [place for place, change in enumerate(changes) if change.unseen]
        places.sort(key=lambda place: (not changes[place].evens_out, changes[place].size))
        entrants = [frozenset({place}) for place in places[:seats]]
        return {each: setup for each in entrants if (setup := self._setup(each))}

    def pick(self, seats: int, admits: Callable[[Entrant], bool]) -> dict[Entrant, str]:
        """The most promising with their setups, leaning to variety."""
        merits = {each: self.merit(each) for each in self._entrants() if admits(each)}
        picked: dict[Entrant, str] = {}
        while merits and len(picked) < seats:
            best = max(merits, key=merits.__getitem__)
            del merits[best]
            if setup := self._setup(best):
                picked[best], dials = setup, self._dials(best)
                for each in merits:
                    merits[each] -= _COST_OF_LIKENESS * len(dials & self._dials(each)) / len(each)
                if sum(map(self.is_last_resort, picked)) == _SEATS_FOR_LAST_RESORTS:
                    merits = {e: merit for e, merit in merits.items() if not self.is_last_resort(e)}
        return picked

    def _setup(self, entrant: Entrant) -> str | None:
        """None if it is no game."""
        if entrant not in self._setups:
            self._setups[entrant] = self._catalogue.setup_with(self.changes(entrant))
        return self._setups[entrant]

    def _entrants(self) -> list[Entrant]:
        """Each single change, each setup that was played, and the best of those with one edit."""
        singles = [frozenset({place}) for place in range(len(self._catalogue.changes))]
        played = [each for each in self.forms if each and self._is_allowed(each)]
        nearest = sorted(played, key=lambda each: abs(self.odds(each).mean))
        resorts = [each for each in nearest if self.is_last_resort(each)]
        others = [each for each in nearest if each not in resorts]
        # What has room for another change is a place to go on from, though it falls far short.
        small = [each for each in others if len(each) < MOST_CHANGES]
        parents = dict.fromkeys([*resorts[:1], *others[:_PARENTS], *small[:_PARENTS]])
        offspring = (each for parent in parents for each in self._neighbours(parent, singles))
        return [*filter(self._is_allowed, dict.fromkeys([*singles, *played, *offspring]))]

    def _neighbours(self, parent: Entrant, singles: list[Entrant]) -> Iterator[Entrant]:
        for stem in (parent, *(parent - {place} for place in sorted(parent))):
            if 0 < len(stem) < MOST_CHANGES:
                yield stem
                # A change to a rule joins others only once it is known to leave that rule alive.
                yield from (
                    stem | single
                    for single in singles
                    if single in self.forms or not self.changes(single)[0].alters_rule
                )

    def _is_allowed(self, entrant: Entrant) -> bool:
        return (
            self._size(entrant) <= _MOST_SIZE
            and not any(barred <= entrant for barred in self._barred)
            and all(one.goes_with(other) for one, other in combinations(self.changes(entrant), 2))
        )

    def _size(self, entrant: Entrant) -> float:
        return sum(change.size for change in self.changes(entrant))

    def _dials(self, entrant: Entrant) -> set[str]:
        return {change.dial for change in self.changes(entrant)}

    def _causes(self, entrant: Entrant, is_hasty: bool) -> Causes:
        """The scales say how far each kind of cause is apt to matter."""
        changes, lead = self.changes(entrant), self._catalogue.lead
        scales: dict[Hashable, float] = {entrant: 0.1}
        if evening := next((change for change in changes if change.evens_out), None):
            # Whatever made the game lopsided is gone, and only the first move is left.
            changes, lead = [change for change in changes if change is not evening], 0
            scales["even", evening.dial] = 0.5 if self._catalogue.has_rules else 0.2
        else:
            scales["the rules"] = 2 + 0.1 * abs(lead)
        shift = sum(change.shift for change in changes)
        scales |= {"a pawn's lead": 0.12 * (lead + shift), "a pawn's shift": 0.08 * shift}
        for change in changes:
            scales["shift", change.dial] = 0.1 * change.shift
            scales["dial", change.dial] = change.unseen or 0.15
        if is_hasty:
            scales |= {"a pawn in haste": 0.06 * (lead + shift), ("haste", entrant): 0.15}
            scales["haste"] = 0 if evening else 0.5
        return Causes(_PER_PAWN * (lead + shift), scales)
