"""A game as PettingZoo's agent-environment cycle."""

import operator
import random
from collections.abc import Mapping
from copy import deepcopy
from typing import SupportsIndex, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from houserules.engine.board.move import Move
from houserules.errors import HouserulesError, IllegalMoveError, unknown
from houserules.formats.setup import read_setup
from houserules.game.game import Game, match_of
from houserules.game.secrets import seen_by
from houserules.notation.squares import COLORS, parse_color
from houserules.rl.actions import Numbering
from houserules.rl.inventory import Inventory
from houserules.rl.planes import LARGEST, Planes
from houserules.variants import load_variant

Observation = dict[str, NDArray[np.float32] | NDArray[np.int8]]

_RENDER_MODES = ["ansi", "human"]


class Environment(AECEnv[str, Observation, SupportsIndex | None]):
    """Besides PettingZoo's members it has `planes`, `game`, `action_of` and `move_of`."""

    game: Game
    """The game in progress, to look at. It is the referee, and tells everything."""

    def __init__(
        self, setup: Mapping[str, object] | str, max_steps: int | None, render_mode: str | None
    ) -> None:
        if max_steps is not None and not (isinstance(max_steps, int) and max_steps > 0):
            raise HouserulesError(f"max_steps must be a whole number above 0, not {max_steps!r}")
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise HouserulesError(unknown("render_mode", str(render_mode), _RENDER_MODES))
        given = load_variant(setup) | {"seed": None} if isinstance(setup, str) else setup
        read_setup(given)  # Whatever is no setup is refused in words.
        self._setup = {key: deepcopy(value) for key, value in given.items() if value is not None}
        first = Game.from_setup({"seed": 0, **self._setup})
        if first.result is not None:
            raise HouserulesError(f"The game is over at once. {first.result}", code="GAME_OVER")

        rules = match_of(first).setup
        inventory = Inventory(rules)
        self._numbering = Numbering(inventory.families, rules.start.files, rules.start.ranks)
        self._planes = Planes(rules, inventory)
        self._max_steps = max_steps
        self._seeds = random.Random()
        self.render_mode = render_mode
        self.metadata = {
            "name": "houserules",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = list(COLORS)
        self.observation_spaces = {agent: self._observation_space() for agent in COLORS}
        self.action_spaces = {agent: spaces.Discrete(self._numbering.size) for agent in COLORS}
        self._begin(Game.from_setup(self._next_setup()))

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of an observation."""
        return self._planes.names

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """`seed` fixes the shuffle, the deal and the rolls of this game and of those after it."""
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self._begin(Game.from_setup(self._next_setup()))
        self._show()

    def observe(self, agent: str) -> Observation:
        """What that side may know. Its mask is empty unless it is to move."""
        match, color = match_of(self.game), parse_color(agent)
        mask = np.zeros(self._numbering.size, np.int8)
        if color == match.turn:
            mask[list(self._legal)] = 1
        repetitions = 0 if match.has_secrets() else match.repetitions() - 1
        planes = self._planes.drawn(seen_by(match, color), repetitions)
        return {"observation": planes, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Raises IllegalMoveError for an action that the mask lacks, and then changes nothing."""
        agent = self.agent_selection
        if not self.agents:
            raise HouserulesError("the game is over; call reset", code="GAME_OVER")
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                raise HouserulesError("the game is over; step with None", code="GAME_OVER")
            self._was_dead_step(None)
            return
        self.game.play(self.move_of(action))
        self._steps += 1
        self._take_stock()
        self._show()

    def move_of(self, action: SupportsIndex | None) -> Move:
        """The legal move with this number. Raises IllegalMoveError."""
        try:
            return self._legal[-1 if action is None else operator.index(action)]
        except (KeyError, TypeError):
            raise IllegalMoveError(
                f"{action} is not one of {self.game.turn.title()}'s actions now; "
                'choose a number at which the observation\'s "action_mask" has a 1'
            ) from None

    def action_of(self, move: Move | str) -> int:
        """The number of a legal `Move`, or of one in UCI or SAN. Raises IllegalMoveError."""
        text = move.identity if isinstance(move, Move) else str(move)
        found = match_of(self.game).find_move(text)
        for number, legal in self._legal.items():
            if legal == found:
                return number
        raise IllegalMoveError("The game has been truncated.")

    def render(self) -> str | None:
        """The whole board as text, with what the agents may not know. "human" prints it."""
        if self.render_mode is None:
            raise HouserulesError("to render, make the environment with render_mode='ansi'")
        self._show()
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _observation_space(self) -> spaces.Space[Observation]:
        planes = spaces.Box(-LARGEST, LARGEST, self._planes.shape, np.float32)
        mask = spaces.Box(0, 1, (self._numbering.size,), np.int8)
        both = spaces.Dict({"observation": planes, "action_mask": mask})
        return cast(spaces.Space[Observation], both)  # It is annotated as a space of spaces.

    def _next_setup(self) -> dict[str, object]:
        return {"seed": self._seeds.getrandbits(48), **self._setup}

    def _begin(self, game: Game) -> None:
        self.game, self._steps = game, 0
        self.agents = list(COLORS)
        self._cumulative_rewards = dict.fromkeys(COLORS, 0.0)
        self._take_stock()

    def _take_stock(self) -> None:
        """Only a game's last step has a reward, so there is never an earlier one to clear."""
        match = match_of(self.game)
        result = match.result
        is_cut_short = result is None and self._steps == self._max_steps
        moves = [] if is_cut_short else match.legal_moves()
        self._legal = self._numbering.numbered(match.position, moves)
        self.agent_selection = match.turn
        self.terminations = dict.fromkeys(COLORS, result is not None)
        self.truncations = dict.fromkeys(COLORS, is_cut_short)
        self.infos = {agent: {} for agent in COLORS}
        self.rewards = dict.fromkeys(COLORS, 0.0)
        if result is not None and result.winner is not None:
            self.rewards = {agent: 1.0 if agent == result.winner else -1.0 for agent in COLORS}
        self._accumulate_rewards()

    def _show(self) -> None:
        if self.render_mode == "human":
            print(self.game, end="\n\n")
