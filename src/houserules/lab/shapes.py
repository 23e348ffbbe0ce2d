"""The lab's findings as JSON: what `--json` prints, the HTML report draws and the page is sent."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from houserules.lab.statistics import Leaning


class LengthBand(TypedDict):
    """The games that lasted from `shortest` to `longest` half-moves."""

    shortest: int
    longest: int
    games: int


class Ending(TypedDict):
    reason: str
    label: str
    games: int


class Results(TypedDict):
    """`score` is White's, from 0 to 1, over the games that ended. It is null if none did."""

    games: int
    white: int
    draws: int
    black: int
    unfinished: int
    score: float | None
    interval: list[float] | None


class Stronger(Results):
    """Further games, at `factor` times the nodes. No other figure counts them."""

    factor: int
    finding: str


class Figures(Results):
    """Where the verdict `dependsOnStrength`, the `leaning` is `unclear`."""

    leaning: Leaning
    verdict: str
    dependsOnStrength: bool
    stronger: Stronger | None
    medianLength: float
    lengths: list[LengthBand]
    endings: list[Ending]


class Influence(TypedDict):
    """In how many games, and on how many half-moves, a rule made a difference."""

    name: str
    games: int
    halfMoves: int


class Example(TypedDict):
    moves: str
    result: str
    pgn: str


class TitledExample(Example):
    title: str
    halfMoves: int


class PieceWorth(TypedDict):
    """In `games` games the lead in it changed. `worth` is null if they are too few to tell."""

    id: str
    name: str
    games: int
    worth: float | None
    interval: list[float] | None


class Worth(TypedDict):
    """`unit` names the piece that counts as 1, or as -1 if it is a burden."""

    unit: str | None
    pieces: list[PieceWorth]
    finding: str


class Finding(TypedDict):
    code: Literal["FORCED_WIN", "QUICK_WINS", "MOSTLY_DRAWS", "OFTEN_UNFINISHED", "IDLE_RULE"]
    message: str
    example: Example


class Report(Figures):
    """`title` is the setup's name, or else names its layout and rules."""

    title: str
    description: NotRequired[str]
    rules: list[str]
    method: str
    nodes: int
    seed: int
    influence: list[Influence]
    warnings: list[Finding]
    examples: list[TitledExample]
    worth: Worth
