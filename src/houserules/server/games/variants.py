"""The library's games, as the page lists and shows them. These run in worker processes."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby

from houserules.errors import HouserulesError, unknown
from houserules.ext.layout import LAYOUTS, Layout
from houserules.gallery import GALLERY, Measurement
from houserules.game.game import Game, match_of
from houserules.game.secrets import seen_by
from houserules.game.views import view
from houserules.lab.report import method_of
from houserules.lab.statistics import Estimate, judge
from houserules.server.games.game_state import setup_of
from houserules.server.protocol.http import DeckEntry
from houserules.server.protocol.lab import Balance
from houserules.server.protocol.variants import GameFamily, GameWords, ListedGame, ReadyMadeGame
from houserules.variants import catalogue, read_variant, variant_names
from houserules.variants.library import stored_setup


@cache
def families() -> list[GameFamily]:
    """The library's, and one of the layouts that it lacks, such as a plugin's."""
    found: list[GameFamily] = [
        {"title": family.title, "description": family.line, "games": [*map(_of_entry, entries)]}
        for family, entries in groupby(_entries(), key=lambda entry: entry.family)
    ]
    if games := [_of_layout(layout) for layout in LAYOUTS.all() if not _is_in_library(layout)]:
        found.append({"title": "Other boards", "description": "", "games": games})
    return found


def _entries() -> list[catalogue.Entry]:
    names = variant_names()
    return [entry for entry in catalogue.entries() if entry.name in names]


@cache
def listed() -> dict[str, ListedGame]:
    return {game["id"]: game for family in families() for game in family["games"]}


def decks() -> list[DeckEntry]:
    """The first visitor waits for this, so it passes over the INI games, which can have none."""
    return [
        {"id": entry.name, "name": entry.title, "size": len(deck["cards"])}
        for entry in _entries()
        if isinstance(deck := (stored_setup(entry.name) or {}).get("deck"), dict)
    ]


def _is_in_library(layout: Layout) -> bool:
    return any(catalogue.find(name) for name in (layout.id, layout.name))


def _of_entry(entry: catalogue.Entry) -> ListedGame:
    return {
        "id": entry.name,
        "name": entry.title,
        "description": entry.line,
        "otherNames": [*entry.also],
        "introduction": entry.introduction,
        "origin": entry.origin,
        "pieceNames": [*entry.pieces.values()],
    }


def _of_layout(layout: Layout) -> ListedGame:
    return {**words_of(layout.id, layout.name, layout.description), "pieceNames": []}


def words_of(id_: str, name: str, description: str) -> GameWords:
    """For a game of which no more is known."""
    return {
        "id": id_,
        "name": name,
        "description": description,
        "otherNames": [],
        "introduction": "",
        "origin": "",
    }


def variant_of(name: str) -> tuple[dict[str, object], Sequence[str]]:
    """The setup and the caveats of a listed game."""
    if catalogue.find(name):
        variant = read_variant(name)
        return variant.setup, variant.caveats
    layout = LAYOUTS.get(name)
    return {"layout": layout.id, "presets": [*layout.suggested_presets[:1]]}, ()


def id_of(name: str) -> str:
    """The id of the listed game that goes by this name."""
    found = entry.name if (entry := catalogue.find(name)) else name
    if found not in listed():
        raise HouserulesError(unknown("game", name, listed()), code="NOT_FOUND")
    return found


def ready_made(name: str) -> ReadyMadeGame:
    game = shown(listed()[name], *variant_of(name))
    for each in GALLERY:
        if each.id == game["id"] and (found := each.measurement):
            game["balance"] = _balance(found)
    return game


def shown(words: GameWords, setup: Mapping[str, object], caveats: Sequence[str]) -> ReadyMadeGame:
    """A position that is drawn by lot is drawn afresh for each game. Fog is drawn as White's."""
    game = Game.from_setup({**setup, "seed": None})
    match = match_of(game)
    facts, display = view.board(match), view.display(match)
    if match.has_secrets():
        seen = seen_by(match, "white")
        facts, display = seen.board, seen.display
    return {
        **words,
        "caveats": [*caveats],
        "setup": {**setup_of(game), "seed": None},
        "facts": facts,
        "display": display,
        "balance": None,
    }


def _balance(found: Measurement) -> Balance:
    results = found["white"], found["draws"], found["black"]
    estimate = Estimate.of(*results)
    assert estimate is not None
    leaning, verdict = judge(estimate, found["unfinished"] > sum(results))
    return {
        "score": estimate.score,
        "interval": [estimate.low, estimate.high],
        "leaning": leaning,
        "verdict": verdict,
        "method": method_of(sum(results) + found["unfinished"], found["nodes"]),
    }
