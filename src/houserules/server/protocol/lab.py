"""The bodies for the bot's hints and for the balance lab."""

from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from houserules.lab.fixing.shapes import FixProgress, Mending
from houserules.lab.shapes import Figures, Report
from houserules.lab.statistics import Leaning
from houserules.server.protocol.client import Count, Incoming, UncheckedSetup
from houserules.server.protocol.server import Refusal


class BotLevel(TypedDict):
    level: int
    name: str


class Hint(TypedDict):
    """A good move in the state `seq`. `squares` are those that it leaves and reaches."""

    seq: int
    uci: str
    san: str
    squares: list[str]


class Balance(TypedDict):
    """What the lab found for a ready-made game. `score` is White's, from 0 to 1."""

    score: float
    interval: list[float]
    leaning: Leaning
    verdict: str
    method: str


class LabQuery(Incoming):
    """`games` is at most the server's limit. For a report, that is its default too."""

    setup: UncheckedSetup
    games: NotRequired[Annotated[int, Field(ge=1)]]
    seed: NotRequired[Count]


class LabUpdate(TypedDict):
    """One line of a lab job's answer. The last line has a `report` or an `error`.

    Some earlier lines have a report of the games `soFar`, for a client that stops early.
    """

    planned: int
    figures: Figures
    soFar: NotRequired[Report]
    report: NotRequired[Report]
    error: NotRequired[Refusal]


class FixUpdate(TypedDict):
    """One line of a search for fixes. The last line has the `mending` or an `error`.

    Some earlier lines have what is known `soFar`, for a client that stops early.
    """

    progress: FixProgress
    soFar: NotRequired[Mending]
    mending: NotRequired[Mending]
    error: NotRequired[Refusal]
