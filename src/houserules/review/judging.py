"""The bot's opinion of a position, and its verdict on a move."""

from dataclasses import dataclass

from houserules.bot.thought import Line
from houserules.engine.board.move import Move
from houserules.game.game import Game, match_of
from houserules.game.records import MoveRecord
from houserules.notation.squares import Color
from houserules.review.chances import Grade, chances_of, grade_of, white_points
from houserules.review.playout import Playout, play_out
from houserules.review.reasons import reason
from houserules.review.searching import Effort

_SECOND_LOOK = 5


@dataclass(frozen=True)
class Standing:
    """White's `chances`, from 0 to 1.

    `evaluation` is White's lead as PGN has it, "-1.25" or "#3", and None once the game is over.
    """

    chances: float
    evaluation: str | None


@dataclass(frozen=True)
class Fault:
    """The mover's chances were `could_have` with the `better` line, and are `has` after the move.

    `reply` is what the bot expects to follow the move.
    """

    grade: Grade
    reason: str | None
    could_have: float
    has: float
    better: list[MoveRecord]
    reply: list[MoveRecord]


@dataclass(frozen=True)
class Verdict:
    """How the game stands after a move. It `is_best` if the bot would have played the same."""

    standing: Standing
    is_best: bool = False
    fault: Fault | None = None


def opinion(game: Game, effort: Effort) -> tuple[Standing, list[MoveRecord]]:
    """How the game stands, with nothing hidden, and how the bot would go on."""
    if game.result:
        return Standing(white_points(game.result), None), []
    line = effort.best(game, knows_all=True)
    return _standing(line, game.turn), _foreseeable(game, play_out(game, line, effort))


def judge(before: Game, move: Move | None, after: Game, effort: Effort) -> Verdict:
    """Judges a move by what its player knew, and the game after it by the whole truth.

    A move that looks bad gets a deeper look, which has the last word. `move` is None for one that
    the rules did not offer, such as a pass in a file, and that is not judged.
    """
    lines = _weigh(before, move, effort) if move else None
    if move and lines and grade_of(lines[0].score, lines[1].score):
        lines = _second_look(before, move, effort)
    if lines is None:
        return Verdict(opinion(after, effort)[0])
    best, played = lines
    is_whole_truth = after.result is None and not match_of(before).has_secrets()
    standing = _standing(played, before.turn) if is_whole_truth else opinion(after, effort)[0]
    has_won = after.result is not None and after.result.winner == before.turn
    fault = None if has_won else _fault(before, best, played, effort)
    return Verdict(standing, best is played, fault)


def _weigh(game: Game, move: Move, effort: Effort) -> tuple[Line, Line] | None:
    """The best line and that of the move, which are one if the bot finds nothing better.

    Scores from two searches differ by more than a small mistake, so both come from one.
    """
    best = effort.best(game)
    if best.moves[0] == move:
        return best, best
    lines = effort.compare(game, [best.moves[0], move])
    if len(lines) < 2:
        return None
    return max(lines[move], lines[best.moves[0]], key=lambda line: line.score), lines[move]


def _second_look(game: Game, move: Move, effort: Effort) -> tuple[Line, Line] | None:
    """A line can look good only because it puts bad news off past the end of the search.

    So both are searched again from the end of the turn, and the move has the benefit of the doubt.
    """
    lines = _weigh(game, move, effort.times(_SECOND_LOOK))
    if lines is None or not grade_of(lines[0].score, lines[1].score):
        return lines
    best, played = lines
    return (
        Line(best.moves, min(best.score, _score_after_turn(game, best, effort))),
        Line(played.moves, max(played.score, _score_after_turn(game, played, effort))),
    )


def _score_after_turn(game: Game, line: Line, effort: Effort) -> int:
    """The line's own score, if it is proved, or if to follow it would tell what nobody knew."""
    if line.wins_in is not None or match_of(game).has_secrets():
        return line.score
    ahead = game.copy()
    for move in line.moves:
        if ahead.turn != game.turn:
            break
        if ahead.play(move).roll or ahead.result:
            return line.score
    found = effort.best(ahead)
    return found.score if ahead.turn == game.turn else -found.score


def _fault(game: Game, best: Line, played: Line, effort: Effort) -> Fault | None:
    grade = grade_of(best.score, played.score)
    if grade is None:
        return None
    better, worse = play_out(game, best, effort), play_out(game, played, effort)
    return Fault(
        grade,
        reason(game, worse, better),
        chances_of(best.score),
        chances_of(played.score),
        _foreseeable(game, better),
        worse.moves[1:],
    )


def _foreseeable(game: Game, playout: Playout) -> list[MoveRecord]:
    """Where there are secrets or rolls, nobody could plan past the first move."""
    is_open = not match_of(game).has_secrets() and not any(move.roll for move in playout.moves)
    return playout.moves if is_open else playout.moves[:1]


def _standing(line: Line, mover: Color) -> Standing:
    score = line.score if mover == "white" else -line.score
    if line.wins_in is None:
        return Standing(chances_of(score), f"{score / 100:.2f}")
    moves = (abs(line.wins_in) + 1) // 2
    return Standing(chances_of(score), f"#{moves if score > 0 else -moves}")
