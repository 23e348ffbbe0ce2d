"""A stored game under review. These run in worker processes."""

from collections.abc import Sequence

from houserules.errors import HouserulesError, IllegalMoveError, NotationError
from houserules.game.game import Game, match_of
from houserules.game.records import MoveRecord
from houserules.game.views.moves import legal_moves
from houserules.game.views.recorded import recorded
from houserules.game.views.shapes import position as shapes
from houserules.review import judging, remarks
from houserules.review.searching import Effort
from houserules.server.games.files import Record, game_of
from houserules.server.games.game_state import game_state_of
from houserules.server.games.rolls import Rolls
from houserules.server.games.snapshots import Snapshot, restore
from houserules.server.protocol.review import (
    BadMove,
    Chances,
    MoveFinding,
    NotedFinding,
    Opinion,
    SideLine,
)

_DIGITS = 3


def find(
    before: Snapshot,
    after: Snapshot,
    rolls: Rolls,
    seq: int,
    played: shapes.MoveRecord,
    effort: Effort,
) -> MoveFinding:
    game, later = _opened(before, rolls), _opened(after, rolls)
    match = match_of(game)
    if match.action_count == match_of(later).action_count:
        message = "this game could not be replayed when it was opened, so its moves are not judged"
        raise HouserulesError(message, code="NO_REVIEW")
    try:
        move = match.find_move(played["uci"])
    except (IllegalMoveError, NotationError):  # A file may pass, or play on after a draw.
        move = None
    verdict = judging.judge(game, move, later, effort)
    return {
        **_chances(verdict.standing),
        "seq": seq,
        "move": played,
        "isBest": verdict.is_best,
        "fault": _bad_move(verdict.fault) if verdict.fault else None,
    }


def side_line(start: Snapshot, rolls: Rolls, moves: Sequence[str]) -> SideLine:
    game = _opened(start, rolls, moves)
    state = game_state_of(match_of(game))
    return {
        "moves": _recorded(game.move_log),
        "position": {**state.position, "rules": state.rules},
        "legalMoves": legal_moves(match_of(game)),
    }


def opinion(start: Snapshot, rolls: Rolls, moves: Sequence[str], effort: Effort) -> Opinion:
    standing, line = judging.opinion(_opened(start, rolls, moves), effort)
    return {**_chances(standing), "line": _recorded(line)}


def annotated(record: Record, findings: Sequence[NotedFinding]) -> str:
    """The game as PGN, with these findings among its own annotations."""
    game = game_of(record)
    half_moves = {batch.seq: number for number, batch in enumerate(record.moves(), 1)}
    for finding in findings:
        number = half_moves.get(finding["seq"])
        if number is None:
            message = f"no move of this game leads to position {finding['seq']}"
            raise HouserulesError(message, code="POSITION_NOT_FOUND")
        if fault := finding.get("fault"):
            remarks.note_fault(game, number, fault["grade"], fault["reason"], fault["better"])
        if finding["evaluation"]:
            remarks.note_standing(game, number, finding["evaluation"])
    return game.to_pgn()


def _opened(start: Snapshot, rolls: Rolls, moves: Sequence[str] = ()) -> Game:
    match = restore(start)
    rolls.give_to(match)
    for text in moves:
        try:
            match.play(match.find_move(text, play_on=True))
        except NotationError as fault:
            raise IllegalMoveError(str(fault)) from None
    return Game._of(match)


def _chances(standing: judging.Standing) -> Chances:
    return {"chances": round(standing.chances, _DIGITS), "evaluation": standing.evaluation}


def _bad_move(fault: judging.Fault) -> BadMove:
    return {
        "grade": fault.grade,
        "reason": fault.reason,
        "couldHave": round(fault.could_have, _DIGITS),
        "has": round(fault.has, _DIGITS),
        "better": _recorded(fault.better),
        "reply": _recorded(fault.reply),
    }


def _recorded(moves: Sequence[MoveRecord]) -> list[shapes.MoveRecord]:
    return [recorded(move) for move in moves]
