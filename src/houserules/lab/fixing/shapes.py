"""What the search for a fix has found, as JSON."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from houserules.lab.shapes import Figures

Outcome = Literal["fixed", "fair", "unfixable", "stopped"]


class Fix(TypedDict):
    """`score` is White's, in `games` games that had no part in choosing it."""

    setup: dict[str, object]
    description: str
    score: float
    interval: list[float]
    games: int
    caveat: NotRequired[str]


class Mending(TypedDict):
    """`before` is of the setup as it was given. `tried` counts changed setups, in `games` games."""

    outcome: Outcome
    conclusion: str
    before: Figures
    fixes: list[Fix]
    tried: int
    games: int
    method: str


class FixProgress(TypedDict):
    """`share` goes from 0 to 1, and never back."""

    stage: str
    games: int
    share: float
