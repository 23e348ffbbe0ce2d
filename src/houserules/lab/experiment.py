"""What to measure, cut into trials that any process can play."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import blake2b
from pathlib import Path

from houserules.build import VERSION
from houserules.engine.state.dice import Dice
from houserules.errors import HouserulesError
from houserules.ext.plugins import loaded_files
from houserules.formats.setup import read_setup
from houserules.game.game import Game
from houserules.game.play.starting import start_match

DEFAULT_GAMES = 200
DEFAULT_NODES = 1000
DEFAULT_MAX_LENGTH = 300

PROBE = 0
"""The number of the trial that looks for a forced win. The games count from 1."""

REFUSED = "refused"

STRONGER = 8
"""One game in so many is matched by another at so many times the nodes. Those count from -1 down.

So they cost about as much again.
"""


@dataclass(frozen=True)
class Conditions:
    """All that a trial's outcome depends on, but for its number."""

    setup: str
    """As JSON. Where its layout is shuffled and it has no seed, each game draws its own."""
    nodes: int
    max_length: int
    seed: int
    plugins: tuple[tuple[str, bytes], ...]
    """Each plugin file's path and content, since a worker may be on another machine."""
    version: str = VERSION
    is_brisk: bool = False
    """Whether a game ends once it is long decided, with no count of what each rule did."""
    is_tentative: bool = False
    """Whether a game that its rules cannot go on with ends as `REFUSED`, and not in an error."""

    @property
    def key(self) -> str:
        return blake2b(repr(self).encode(), digest_size=12).hexdigest()

    def start(self, seed: int) -> Game:
        """The seed gives the game its own deal and rolls, whatever seed the setup has."""
        written = json.loads(self.setup)
        setup = read_setup(written)
        is_profiles = setup.profile is not None and setup.profile.layout_seed == setup.seed
        if setup.seed != written["seed"] and not is_profiles:
            setup = read_setup(written | {"seed": seed})
        return Game._of(start_match(setup, Dice(str(seed))))


@dataclass(frozen=True)
class Trial:
    conditions: Conditions
    number: int

    @property
    def nodes(self) -> int:
        return self.conditions.nodes * (STRONGER if self.number < PROBE else 1)


@dataclass(frozen=True)
class Experiment:
    conditions: Conditions
    games: int
    stronger_games: int = 0

    @classmethod
    def of(
        cls,
        setup: object,
        *,
        games: int = DEFAULT_GAMES,
        nodes: int = DEFAULT_NODES,
        max_length: int = DEFAULT_MAX_LENGTH,
        seed: int = 0,
    ) -> "Experiment":
        """Raises HouserulesError for a setup that cannot be played."""
        game = Game._of(start_match(read_setup(setup).rolled(None), Dice(str(seed))))
        if game.result is not None:
            raise HouserulesError(f"the game is over before its first move. {game.result}")
        is_seeded = isinstance(setup, Mapping) and setup.get("seed") is not None
        canonical = game.setup if is_seeded else game.setup | {"seed": None}
        canonical.pop("roll", None)
        plugins = tuple((path, Path(path).read_bytes()) for path in loaded_files())
        return cls(Conditions(json.dumps(canonical), nodes, max_length, seed, plugins), games)

    def at_two_strengths(self) -> "Experiment":
        return replace(self, stronger_games=self.games // STRONGER)

    def trials(self) -> list[Trial]:
        """The stronger games stand among the others, so that a run that stops early has both."""
        usual, stronger = range(PROBE, self.games + 1), range(-self.stronger_games, PROBE)
        numbers = sorted([*usual, *stronger], key=lambda number: max(number, -number * STRONGER))
        return [Trial(self.conditions, number) for number in numbers]
