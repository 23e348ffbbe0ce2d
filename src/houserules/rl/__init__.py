"""Any setup as a PettingZoo environment. It needs the extra `rl`."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from houserules.errors import HouserulesError

if TYPE_CHECKING:
    from houserules.rl.environment import Environment

__all__ = ["env"]

_EXTRA = ("gymnasium", "numpy", "pettingzoo")


def env(
    setup: Mapping[str, object] | str = "chess",
    *,
    max_steps: int | None = 1000,
    render_mode: str | None = None,
) -> "Environment":
    """An AEC environment for the agents "white" and "black", with one half-move to a step.

    `setup` is as for `Game.from_setup`, or the name of a game of the library. A game that has not
    ended after `max_steps` is truncated. `render_mode` is "ansi" or "human".
    Raises HouserulesError.
    """
    try:
        from houserules.rl.environment import Environment
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _EXTRA:
            raise
        message = "an environment needs PettingZoo; install houserules with its 'rl' extra"
        raise HouserulesError(message) from error
    return Environment(setup, max_steps, render_mode)
