"""The `Game` that a seat can make of what it has been told."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from houserules.client import likeness
from houserules.client.connection import Connection, OutageError
from houserules.engine.board.geometry import side_of
from houserules.engine.rules.rules import Rules
from houserules.errors import HouserulesError
from houserules.ext.names import naming
from houserules.formats.preset_list import read_presets
from houserules.formats.secret_ids import secret_id
from houserules.formats.setup import Setup, read_profile, read_rules, read_setup
from houserules.game.game import Game, match_of
from houserules.game.play import memory
from houserules.game.play.rulebook import rules_for
from houserules.game.play.starting import start_match
from houserules.game.views import view
from houserules.game.views.shapes.position import LogEntry, Piece

if TYPE_CHECKING:
    from houserules.server.protocol.server import GameState


class _Known(NamedTuple):
    """A game, and the `seq` of each entry of the log that leads to it."""

    game: Game
    entries: list[int]


class Knowledge:
    """It plays the log's moves where those tell all. Otherwise an open game is fetched whole, and
    a hidden one is built in the likeness of the seat's view.
    """

    def __init__(self) -> None:
        self._known: dict[str, _Known] = {}
        self._memories: dict[tuple[str, int], list[memory.Sighting]] = {}

    def game(self, room: Connection) -> Game:
        """For the side to move. It is the caller's to change."""
        state, display = room.state, room.state["display"]
        setup, viewer = _as_dealt(read_setup(room.seat["setup"]), state), display.get("seenBy", "")
        game = None if "fog" in display else _replayed(setup, self._known.pop(viewer, None), state)
        if game is None and not viewer:
            game = _fetched(room)
        if game is not None:
            self._known[viewer] = _Known(game, [entry["seq"] for entry in state["log"]])
            game = game.copy()
        else:
            rules = _rules_of(setup, state)
            recalled = self._recalled(room, setup, rules) if "fog" in display else None
            game = Game._of(likeness.match_like(setup, rules, state, recalled))
        if viewer:
            likeness.offer(match_of(game), state["legalMoves"])
        return game

    def _recalled(self, room: Connection, setup: Setup, rules: Rules) -> list[memory.Sighting]:
        """What the side to move remembers of the enemy, from all that it has seen."""
        color, side = room.state["turn"], side_of(room.state["turn"])
        start: LogEntry = {"seq": 0, "move": None, "notes": []}
        recalled: list[memory.Sighting] | None = None
        for entry in (start, *room.state["log"]):
            key, move = (color, entry["seq"]), entry["move"]
            if key not in self._memories:
                glimpse = room.glimpse(*key)
                position = likeness.placed(setup, rules, glimpse.pieces)
                if recalled is None:
                    recalled = memory.expected_by(setup, position, side)
                elif move is not None and move["color"] != color:
                    recalled = memory.aged(recalled)
                sight = None if glimpse.fog is None else likeness.all_but(position, glimpse.fog)
                self._memories[key] = memory.revised(position, side, recalled, sight)
            recalled = self._memories[key]
        return recalled or []


def _as_dealt(setup: Setup, state: GameState) -> Setup:
    """With the one card that the side to move knows, and no deck to deal others from."""
    if setup.deck is None:
        return setup
    color, told = state["turn"], state["rules"]["deck"]["cards"]
    own = [(each["name"], each["text"]) for each in state["display"].get("secrets", [])]
    cards = [
        replace(card, id=secret_id(color), scope=color)
        for card, words in zip(setup.deck.cards, told, strict=True)
        if (card.name, words["text"]) in own
    ]
    return replace(setup, deck=None, secrets=tuple(cards[:1]))


def _rules_of(setup: Setup, state: GameState) -> Rules:
    rules = state["rules"]
    with naming(setup.names):
        house_rules = read_rules([each["rule"] for each in rules["houseRules"]])
        presets, profile = read_presets(rules["presets"]), read_profile(rules["profile"])
    return rules_for(setup, presets, profile, house_rules)


def _replayed(setup: Setup, known: _Known | None, state: GameState) -> Game | None:
    """None if the moves alone do not lead there: after a roll, new rules or a secret's work."""
    log = state["log"]
    try:
        if known is None or known.entries != [entry["seq"] for entry in log[: len(known.entries)]]:
            known = _Known(Game._of(start_match(setup)), [])
            if match_of(known.game).setup.roll is not None:
                return None
        for entry in log[len(known.entries) :]:
            move, match = entry["move"], match_of(known.game)
            if move is None or entry["notes"] or match.position.pending:
                return None
            if match.play(match.find_move(move["uci"])).roll is not None:
                return None
    except HouserulesError:
        return None
    return known.game if _shows(known.game, state) else None


def _fetched(room: Connection) -> Game:
    game = Game.from_json(room.fetch("export?format=json"))
    moves = sum(entry["move"] is not None for entry in room.state["log"])
    if len(game.move_log) != moves or not _shows(game, room.state):
        raise OutageError("the game that it sent is not the one on the board")
    return game


def _shows(game: Game, state: GameState) -> bool:
    def essence(pieces: Iterable[Piece]) -> object:
        return {each["square"]: (each["type"], each["attributes"]) for each in pieces}

    is_alike = essence(view.board(match_of(game))["pieces"]) == essence(state["facts"]["pieces"])
    return is_alike and game.result is None and game.fen() == state["fen"]
