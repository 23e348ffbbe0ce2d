"""Why a move is worse than another, in a player's words."""

from houserules.bot.judging.evaluation import Evaluator
from houserules.ext.nouns import plural
from houserules.game.game import Game, match_of
from houserules.notation.direction_words import listed
from houserules.notation.squares import Color, opponent
from houserules.review.playout import Fallen, Playout, count_by_name

_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five"}
_LEAST_MATERIAL = 70
# A gap in the scores that is wider than this is not about pieces.
_WIDEST_GAP = 1200
_LEEWAY = 3


def reason(game: Game, played: Playout, best: Playout) -> str | None:
    """It tells only what the two lines show. None if they differ in nothing so plain."""
    mover, told = game.turn, _ending(played, best, game.turn)
    if told or any(Evaluator(match_of(game.copy()).position).has_burden):
        return told  # Where the rules reward losing pieces, a loss explains nothing.
    return _material(played, best, mover) or _promotion(played, best, opponent(mover))


def _ending(played: Playout, best: Playout, mover: Color) -> str | None:
    other, result = opponent(mover), played.result
    if result and len(played.moves) == 1 and result.winner != mover:
        return "It loses the game at once." if result.winner else "It ends the game in a draw."
    if win := _win(played, other, mover):
        return f"It allows {win}."
    if win := _win(best, mover, mover):
        return f"It misses {win}."
    if result and result.winner is None:
        return "It lets the game end in a draw."
    return None


def _win(playout: Playout, winner: Color, mover: Color) -> str | None:
    """A win is called forced only where the search has proved it."""
    wins_in, result = playout.line.wins_in, playout.result
    is_proven = wins_in is not None and (wins_in > 0) == (winner == mover)
    count = sum(move.color == winner for move in playout.moves)
    if result is None or result.winner != winner or not (is_proven or count == 1):
        return "a forced win" if is_proven else None
    what = "checkmate" if result.reason == "checkmate" else "a win"
    return f"{what} in {_NUMBERS.get(count, count)} {'moves' if count > 1 else 'move'}"


def _material(played: Playout, best: Playout, mover: Color) -> str | None:
    """Pieces are blamed only if their worth is about what the search holds against the move."""
    suffered, missed = played.trade(mover), best.trade(mover)
    gap, worth = best.line.score - played.line.score, missed.profit - suffered.profit
    if not max(_LEAST_MATERIAL, min(gap, _WIDEST_GAP) / _LEEWAY) <= worth <= gap * _LEEWAY:
        return None
    if -suffered.profit >= max(_LEAST_MATERIAL, missed.profit):
        return f"It loses {_exchange(suffered.lost, suffered.won)}."
    if missed.profit >= _LEAST_MATERIAL:
        return f"It misses the chance to win {_exchange(missed.won, missed.lost)}."
    return None


def _promotion(played: Playout, best: Playout, other: Color) -> str | None:
    def promotes(playout: Playout) -> bool:
        return any(move.promotion and move.color == other for move in playout.moves)

    return f"It lets {other.title()} promote." if promotes(played) and not promotes(best) else None


def _exchange(pieces: list[Fallen], price: list[Fallen]) -> str:
    return f"{_named(pieces)} for {_named(price)}" if price else _named(pieces)


def _named(pieces: list[Fallen]) -> str:
    """`a rook and two pawns`."""
    return listed([_counted(name, count) for name, count in count_by_name(pieces).items()], "and")


def _counted(name: str, count: int) -> str:
    if count > 1:
        return f"{_NUMBERS.get(count, count)} {plural(name)}"
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
