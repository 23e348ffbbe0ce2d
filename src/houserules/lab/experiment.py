"""What to measure, cut into trials that any process can play."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Experiment:
    conditions: Conditions
    games: int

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

    def trials(self) -> list[Trial]:
        return [Trial(self.conditions, number) for number in range(PROBE, self.games + 1)]
