"""The sum of some games of one setup, and whether they are games worth playing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from houserules.lab.selfplay import Played
from houserules.lab.statistics import Estimate

_QUICK = 10
_QUICK_SHARE = 0.25
_DULL_SHARE = 0.5
_FADED = 0.2
_TELLING = 10
"""A rule that would act on fewer half-moves than this may be missed by chance."""


@dataclass
class Sample:
    white: int = 0
    draws: int = 0
    black: int = 0
    unfinished: int = 0
    quick_wins: int = 0
    half_moves: int = 0
    acted: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, games: Iterable[Played]) -> "Sample":
        sample = cls()
        sample.add(games)
        return sample

    def add(self, games: Iterable[Played]) -> None:
        for game in games:
            self.white += game.winner == "white"
            self.black += game.winner == "black"
            self.draws += game.winner is None and game.reason is not None
            self.unfinished += game.reason is None
            self.quick_wins += game.winner is not None and len(game.moves) <= _QUICK
            self.half_moves += len(game.moves)
            self.acted.update(game.acted)

    @property
    def finished(self) -> int:
        return self.white + self.draws + self.black

    @property
    def games(self) -> int:
        return self.finished + self.unfinished

    @property
    def points(self) -> float:
        return self.white + self.draws / 2

    @property
    def estimate(self) -> Estimate | None:
        return Estimate.of(self.white, self.draws, self.black)

    def is_poor(self, slack: float = 0) -> bool:
        """Whether too many games are drawn, cut off or over at once, by more than `slack` games."""
        return (
            self.draws + self.unfinished > _DULL_SHARE * self.games + slack
            or self.quick_wins >= _QUICK_SHARE * self.games + slack
        )

    def has_lost_a_rule_of(self, original: "Sample") -> bool:
        """Whether some rule acts far less often than it did. Both must be of watched games."""
        scale = self.half_moves / max(1, original.half_moves)
        return any(
            times * scale >= _TELLING and self.acted[rule] < _FADED * times * scale
            for rule, times in original.acted.items()
        )
