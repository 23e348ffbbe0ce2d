"""A line, played out on a copy of the game, to see what comes of it."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from houserules.bot.thought import Line
from houserules.engine.board.geometry import NEUTRAL, side_of
from houserules.engine.board.move import Move
from houserules.engine.rules.worth import worth_of
from houserules.engine.values import Result
from houserules.game.game import Game, match_of
from houserules.game.records import MoveRecord
from houserules.notation.squares import Color
from houserules.review.searching import Effort

_FEWEST_HALF_MOVES, _MOST_HALF_MOVES = 4, 12
_SHARE_FOR_A_REPLY = 1 / 10
# What the late moves of a line may add to its outcome, and still not be worth a word.
_DETAIL = 150


class Fallen(NamedTuple):
    """A piece that its side has lost, in whatever way. `worth` is in hundredths of a pawn."""

    side: int
    name: str
    worth: int


class Trade(NamedTuple):
    """The pieces that one side has lost and won, less those that cancel out."""

    lost: list[Fallen]
    won: list[Fallen]

    @property
    def profit(self) -> int:
        return sum(each.worth for each in self.won) - sum(each.worth for each in self.lost)


@dataclass(frozen=True)
class Playout:
    """`fallen` has a list for each of the `moves`."""

    line: Line
    moves: list[MoveRecord]
    fallen: list[list[Fallen]]
    result: Result | None

    def trade(self, color: Color) -> Trade:
        """The first exchange that settles what the whole line wins or loses."""
        whole = self._trade(color, len(self.moves))
        lulls = [count for count in range(1, len(self.moves)) if not self.fallen[count]]
        trades = (self._trade(color, count) for count in lulls)
        settling = (each for each in trades if abs(each.profit - whole.profit) <= _DETAIL)
        return next((each for each in settling if each.lost or each.won), whole)

    def _trade(self, color: Color, count: int) -> Trade:
        lost, won = list[Fallen](), list[Fallen]()
        for piece in (piece for pieces in self.fallen[:count] for piece in pieces):
            own, other = (lost, won) if piece.side == side_of(color) else (won, lost)
            if twin := next((each for each in other if each.name == piece.name), None):
                other.remove(twin)
            else:
                own.append(piece)
        return Trade(lost, won)


def play_out(game: Game, line: Line, effort: Effort) -> Playout:
    """A line can be short, or stop in the midst of an exchange, and then the bot plays on."""
    game, planned = game.copy(), list(line.moves)
    moves, fallen = list[MoveRecord](), list[list[Fallen]]()
    while game.result is None and len(moves) < _MOST_HALF_MOVES:
        move = planned.pop(0) if planned else _sequel(game, effort, len(moves))
        if move is None or move not in game.legal_moves():
            break
        before = _armies(game)
        moves.append(game.play(move))
        after = _armies(game)
        fallen.append([piece for key, piece in before.items() if key not in after])
    return Playout(line, moves, fallen, game.result)


def count_by_name(pieces: list[Fallen]) -> Counter[str]:
    """The dearest come first."""
    return Counter(piece.name for piece in sorted(pieces, key=lambda piece: -piece.worth))


def _sequel(game: Game, effort: Effort, played: int) -> Move | None:
    wanted = [move for move in game.legal_moves() if move.is_capture or played < _FEWEST_HALF_MOVES]
    move = effort.times(_SHARE_FOR_A_REPLY).best(game).moves[0] if wanted else None
    return move if move in wanted else None


def _armies(game: Game) -> dict[tuple[int, int], Fallen]:
    """By id and side, so that a piece which changes sides is lost too."""
    position = match_of(game).position
    return {
        (piece.id, piece.side): Fallen(
            piece.side,
            position.rules.species(piece.type).name.lower(),
            worth_of(piece.role, position.geometry),
        )
        for piece in position.board
        if piece is not None and piece.side != NEUTRAL
    }
