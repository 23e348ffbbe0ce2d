"""The games that a report shows."""

from collections import Counter
from collections.abc import Iterator, Sequence

from houserules.game.game import Game
from houserules.game.views.wording import numbered_moves
from houserules.lab.experiment import Conditions, Trial
from houserules.lab.selfplay import Played
from houserules.lab.shapes import Example, TitledExample

_TITLES = {
    "white": "A typical win for White",
    "black": "A typical win for Black",
    "draw": "A typical draw",
    "unfinished": "A game that was cut off",
}


def examples_of(
    conditions: Conditions, games: Sequence[Played], stronger: Sequence[Played]
) -> Iterator[TitledExample]:
    """A game for each outcome, the quickest win, and the commonest outcome among `stronger`."""
    chosen = {
        title: _typical(alike)
        for outcome, title in _TITLES.items()
        if (alike := [game for game in games if game.outcome == outcome])
    }
    if wins := [game for game in games if game.winner is not None]:
        quickest = min(wins, key=_length)
        if all(_length(quickest) < _length(game) for game in chosen.values() if game.winner):
            chosen["The quickest win"] = quickest
    for outcome, _ in Counter(game.outcome for game in stronger).most_common(1):
        alike = [game for game in stronger if game.outcome == outcome]
        chosen[f"{_TITLES[outcome]}, in stronger play"] = _typical(alike)
    for title, played in chosen.items():
        example = example_of(conditions, played)
        yield {"title": title, "halfMoves": _length(played), **example}


def example_of(conditions: Conditions, played: Played) -> Example:
    game = tagged_game(conditions, played)
    result = "Cut off." if game.result is None else str(game.result)
    return {"moves": numbered_moves(game.move_log), "result": result, "pgn": game.to_pgn()}


def tagged_game(conditions: Conditions, played: Played) -> Game:
    game = played.replay(conditions)
    player = f"houserules bot, {Trial(conditions, played.number).nodes} nodes"
    game.tags.update(Event="Balance lab", Round=str(abs(played.number)), White=player, Black=player)
    return game


def _typical(games: list[Played]) -> Played:
    """Of those that ended in the commonest way, the one of middle length."""
    ((reason, _),) = Counter(game.reason for game in games).most_common(1)
    alike = sorted((game for game in games if game.reason == reason), key=_length)
    return alike[(len(alike) - 1) // 2]


def _length(game: Played) -> int:
    return len(game.moves)
