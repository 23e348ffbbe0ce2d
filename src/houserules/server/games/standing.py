"""A game at one moment: what is stored of it, and what clients are shown."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from houserules.formats.setup import KEYS
from houserules.game import Game, view, wording
from houserules.game.records import MoveRecord
from houserules.game.shapes import position as shapes
from houserules.game.shapes.rules import ActivePreset, FullSetup, JsonObject, Rules
from houserules.server.games import snapshots
from houserules.server.games.snapshots import Snapshot
from houserules.server.games.wording import change_words
from houserules.server.protocol.server import RuleChange

_SETUP = TypeAdapter(FullSetup)
_PRESETS = TypeAdapter(list[ActivePreset])


@dataclass(frozen=True, slots=True)
class Standing:
    snapshot: Snapshot
    status: shapes.Status
    facts: shapes.Board
    display: shapes.Display
    legal_moves: list[shapes.LegalMove]
    rules: Rules
    pending: RuleChange | None
    is_stock: bool

    @property
    def position(self) -> shapes.Position:
        return {**self.status, "facts": self.facts, "display": self.display}


def standing_of(game: Game, same_rules: Standing | None = None) -> Standing:
    """`same_rules` is an earlier standing whose rules and pending change still hold."""
    if same_rules is None:
        return _standing(game, snapshots.take(game), None)
    return _standing(game, snapshots.take(game, same_rules.snapshot.rulebook), same_rules)


def stored_standing(stored: Snapshot) -> Standing:
    return _standing(snapshots.restore(stored), stored, None)


def is_stock(setup: Mapping[str, object]) -> bool:
    """Whether a setup starts from a registered layout, and not from a position of its own."""
    layout = setup.get("layout", "classic")
    return setup.keys() <= set(KEYS) and isinstance(layout, str) and not setup.get("fen")


def setup_of(game: Game) -> FullSetup:
    return _SETUP.validate_python(game.setup)


def recorded(record: MoveRecord) -> shapes.MoveRecord:
    return {
        "uci": record.uci,
        "san": record.san,
        "color": record.color,
        "piece": record.piece,
        "from": record.from_square,
        "to": record.to_square,
        "victim": record.victim,
        "victimDied": record.victim_died,
        "promotion": record.promotion,
        "castling": record.is_castling,
        "enPassant": record.is_en_passant,
        "check": record.is_check,
        "mate": record.is_mate,
        "turnNumber": record.turn_number,
        "lines": list(record.lines),
        "effects": [
            {
                "kind": effect.kind,
                "square": effect.square,
                "ttl": effect.ttl,
                "data": from_json(to_json(dict(effect.data), serialize_unknown=True)),
            }
            for effect in record.effects
        ],
    }


def rule_change(rules: Rules, topics: JsonObject) -> RuleChange | None:
    """The engine's waiting changes, with what they would do to `rules` in words."""
    if not topics:
        return None
    presets = _PRESETS.validate_python(topics["presets"]) if "presets" in topics else None
    profile = topics.get("profile", rules["profile"])
    value = profile if isinstance(profile, dict) else None
    words = change_words(rules, rules["presets"] if presets is None else presets, value)
    return {
        "presets": presets,
        "profile": {"value": value} if "profile" in topics else None,
        "words": words or ["Keep the rules as they are."],
    }


def _standing(game: Game, stored: Snapshot, same_rules: Standing | None) -> Standing:
    if same_rules:
        rules, pending, stock = same_rules.rules, same_rules.pending, same_rules.is_stock
    else:
        rules = {
            "layoutName": wording.layout_name(game),
            "presets": _PRESETS.validate_python(game.presets),
            "profile": game.profile.to_dict() if game.profile else None,
            "words": wording.describe_rules(game),
        }
        pending = None if game.result else rule_change(rules, view.pending(game))
        stock = is_stock(game.setup)
    earlier = same_rules.facts if same_rules else None
    moves = view.listed(game.legal_moves())
    status, facts, display = view.status(game), view.board(game, earlier), view.display(game)
    return Standing(stored, status, facts, display, moves, rules, pending, stock)
