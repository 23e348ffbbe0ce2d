"""A game at one moment: what is stored of it, and what clients are shown."""

from msgspec import Raw, Struct
from pydantic import TypeAdapter

from houserules.engine.state import turn_state
from houserules.ext.names import naming
from houserules.formats.preset_list import write_preset
from houserules.formats.setup import write_setup
from houserules.game import Game
from houserules.game.files import stored_match
from houserules.game.files.opening import known_tags
from houserules.game.game import match_of
from houserules.game.play import rule_changes
from houserules.game.play.match import Match
from houserules.game.play.rulebook import house_rules_of, presets_of, profile_of
from houserules.game.views import view, wording
from houserules.game.views.shapes import position as shapes
from houserules.game.views.shapes.rules import ActivePreset, FullSetup, NarratedDeck, Rules
from houserules.server.encoding import json_text
from houserules.server.games import lanes, snapshots
from houserules.server.games.offered import legal_moves_text
from houserules.server.games.snapshots import Snapshot
from houserules.server.games.views import Views, views_of
from houserules.server.games.wording import narrated, rule_change
from houserules.server.protocol.server import RuleChange

_SETUP = TypeAdapter(FullSetup)
_DECK = TypeAdapter(NarratedDeck)
_PRESETS = TypeAdapter(list[ActivePreset])


class GameState(Struct, frozen=True):
    """It holds nothing of the engine's, so it crosses to a worker and back at little cost.

    It is the whole truth. If the rules hide anything, `views` has what each viewer may know.
    """

    snapshot: Snapshot
    status: shapes.Status
    display: shapes.Display
    squares: view.Squares
    legal_moves: Raw
    is_mid_turn: bool
    empty_board: shapes.Board
    rules: Rules
    preset_titles: list[str]
    pending: RuleChange | None
    is_standard: bool
    weight: lanes.Weight
    tags: dict[str, str]
    views: Views | None

    @property
    def facts(self) -> shapes.Board:
        return view.filled(self.empty_board, self.squares)

    @property
    def position(self) -> shapes.Position:
        return {**self.status, "facts": self.facts, "display": self.display}


def game_state_of(match: Match) -> GameState:
    with naming(match.setup.names):
        return _game_state(match, snapshots.take(match))


def stored_game_state(stored: Snapshot) -> GameState:
    match = snapshots.restore(stored)
    with naming(match.setup.names):
        return _game_state(match, stored)


def game_state_after_move(match: Match, before: GameState) -> GameState:
    """For a game that forgot its past at `before`, and then played a move that changed no rule."""
    return GameState(
        snapshots.after_move(match, before.snapshot),
        *view.status_and_display(match, before.display),
        view.squares(match, before.squares),
        Raw(legal_moves_text(match)),
        turn_state.has_begun(match.position),
        view.empty_board(match, before.empty_board),
        before.rules,
        before.preset_titles,
        None,
        before.is_standard,
        lanes.weight_after_move(match, before.weight),
        before.tags,
        before.views and views_of(match),
    )


def setup_of(game: Game) -> FullSetup:
    """Without the roll of its start, which would tell the deal. Only a snapshot has that."""
    return _SETUP.validate_python(write_setup(match_of(game).setup.rolled(None)))


def _game_state(match: Match, stored: Snapshot) -> GameState:
    in_force = match.position.rules
    profile = profile_of(in_force)
    rules: Rules = {
        "layoutName": wording.layout_name(match),
        "presets": _PRESETS.validate_python(map(write_preset, presets_of(in_force))),
        "houseRules": [narrated(rule) for rule in house_rules_of(in_force)],
        "profile": profile.to_dict() if profile else None,
        "words": wording.describe_rules(match),
    }
    if match.setup.name:
        rules["name"] = match.setup.name
    if match.setup.description:
        rules["description"] = match.setup.description
    if deck := match.setup.deck:
        cards = [{"rule": card.to_dict(), "text": wording.secret_text(card)} for card in deck.cards]
        rules["deck"] = _DECK.validate_python({"scope": deck.scope, "cards": cards})
    waiting, setup = rule_changes.waiting(match), write_setup(match.setup)
    written = stored_match.write_rules(match)
    return GameState(
        stored,
        *view.status_and_display(match),
        view.squares(match),
        Raw(legal_moves_text(match)),
        turn_state.has_begun(match.position),
        view.empty_board(match),
        rules,
        [wording.preset_title(preset) for preset in presets_of(in_force)],
        rule_change(rules, waiting) if waiting and not match.result else None,
        lanes.is_standard(setup, written),
        lanes.weight_of(match, len(json_text([setup, written]))),
        known_tags(match.tags),
        views_of(match),
    )
