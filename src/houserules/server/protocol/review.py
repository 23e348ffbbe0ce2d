"""The bodies of the routes that review a game, and that try moves in it."""

from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from houserules.game.views.shapes.position import LegalMove, MoveRecord
from houserules.review.chances import Grade
from houserules.server.protocol.client import Count, Incoming, Word
from houserules.server.protocol.rooms import Moment

MOST_TRIED = 300
Moves = Annotated[list[Word], Field(max_length=MOST_TRIED)]


class Chances(TypedDict):
    """`chances` are the points that White may expect, from 0 to 1.

    `evaluation` is White's lead as PGN has it, "-1.25" or "#3", and null once the game is over.
    """

    chances: float
    evaluation: str | None


class BadMove(TypedDict):
    """The mover's chances were `couldHave` with the `better` line, and are `has` after the move.

    `better` is played in place of the move, and `reply` after it.
    """

    grade: Grade
    reason: str | None
    couldHave: float
    has: float
    better: list[MoveRecord]
    reply: list[MoveRecord]


class MoveFinding(Chances):
    """What the bot makes of the move that leads to `seq`, and of the position after it."""

    seq: int
    move: MoveRecord
    isBest: bool
    fault: BadMove | None


class SideLineQuery(Incoming):
    """Moves in UCI or SAN, one for each half-move."""

    moves: Moves


class SideLine(TypedDict):
    """The moves as they were played, and where they lead, with nothing hidden."""

    moves: list[MoveRecord]
    position: Moment
    legalMoves: list[LegalMove]


class Opinion(Chances):
    """`line` is how the bot would go on."""

    line: list[MoveRecord]


class NotedFault(Incoming):
    grade: Grade
    reason: Annotated[str, Field(max_length=1000)] | None
    better: Moves


class NotedFinding(Incoming):
    """What a file keeps of a `MoveFinding`."""

    seq: Count
    evaluation: Annotated[str, Field(pattern=r"^(#-?\d{1,3}|-?\d{1,5}\.\d\d)$")] | None
    fault: NotRequired[NotedFault]


class ReviewExport(Incoming):
    findings: list[NotedFinding]
