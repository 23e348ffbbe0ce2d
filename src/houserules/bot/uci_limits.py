"""The words after UCI's `go`, as limits for one search."""

import re
from dataclasses import dataclass

from houserules.engine.move import Move
from houserules.errors import HouserulesError
from houserules.game.game import Game

_NUMBERS = ("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime")
_FLAGS = ("infinite", "ponder", "searchmoves")
_MOVES_TO_PLAN_FOR = 30
# In milliseconds: what is held back for the answer to arrive.
_OVERHEAD = 30


@dataclass(frozen=True)
class Limits:
    seconds: float | None = None
    nodes: int | None = None
    depth: int | None = None
    among: tuple[Move, ...] = ()
    waits_for_stop: bool = False


def read_limits(words: list[str], game: Game) -> Limits:
    numbers: dict[str, int] = {}
    among, rest = [], iter(words)
    for word in rest:
        if word in _NUMBERS:
            value = next(rest, "")
            if not re.fullmatch(r"-?[0-9]{1,15}", value):
                raise HouserulesError(f"{word} needs a whole number, not {value!r}")
            numbers[word] = max(int(value), 1)
        elif word not in _FLAGS and "searchmoves" in words:
            among.append(game._match.find_move(word, play_on=True))
    if "infinite" in words or "ponder" in words:
        return Limits(among=tuple(among), waits_for_stop=True)
    # A mate lies within two half-moves for each move, and a few more undo the search's pruning.
    depth = numbers.get("depth", 2 * numbers["mate"] + 4 if "mate" in numbers else None)
    return Limits(_seconds(numbers, game.turn[0]), numbers.get("nodes"), depth, tuple(among))


def _seconds(numbers: dict[str, int], side: str) -> float | None:
    allowed = [numbers["movetime"]] if "movetime" in numbers else []
    if (left := numbers.get(f"{side}time")) is not None:
        share = left // numbers.get("movestogo", _MOVES_TO_PLAN_FOR)
        allowed.append(min(share + numbers.get(f"{side}inc", 0) * 3 // 4, left // 2 - _OVERHEAD))
    return max(1, min(allowed)) / 1000 if allowed else None
