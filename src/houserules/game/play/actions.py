"""Actions in their saved form: writing them, and doing them."""

import re
from collections.abc import Iterable, Mapping

from houserules.engine.board.move import (
    CASTLING,
    COUNTED,
    EN_PASSANT,
    NO_ACTION,
    NOWHERE,
    QUIET,
    Move,
)
from houserules.engine.state.dice import ROLL_PATTERN, Dice
from houserules.errors import HouserulesError, unknown
from houserules.formats.setup import Setup
from houserules.game.play import endings, rule_changes
from houserules.game.play.match import Action, Match
from houserules.game.play.starting import start_match
from houserules.game.records import MoveRecord


def write_action(action: Action) -> dict[str, object]:
    """Only `move` and `time` are needed to replay a move. The rest serves `read_record`."""
    if not isinstance(action, MoveRecord):
        return action
    written: dict[str, object] = {
        "type": "move",
        "move": action.uci,
        "time": action.time,
        "san": action.san,
        "color": action.color,
        "piece": action.piece,
    }
    _put(written, "from", action.from_square)
    _put(written, "to", action.to_square)
    _put(written, "turnNumber", action.turn_number)
    _put(written, "victim", action.victim)
    _put(written, "victimDied", action.victim_died)
    _put(written, "promotion", action.promotion)
    _put(written, "castling", action.is_castling)
    _put(written, "enPassant", action.is_en_passant)
    _put(written, "check", action.is_check)
    _put(written, "mate", action.is_mate)
    _put(written, "action", action.action)
    _put(written, "roll", action.roll)
    return written


def _put(written: dict[str, object], key: str, value: object) -> None:
    if value is not None and value is not False:
        written[key] = value


def saved(match: Match) -> list[dict[str, object]]:
    """The actions that the match remembers, in their saved form."""
    return [write_action(action) for action in match.actions]


def read_record(action: Mapping[str, object]) -> MoveRecord:
    """The record of a saved move that cannot be replayed. It has no lines and no effects."""
    from houserules.formats.documents import SAVED_MOVE  # Slow to import.

    fields = SAVED_MOVE.read(action)
    kind = CASTLING if fields.get("castling") else EN_PASSANT if fields.get("enPassant") else QUIET
    text, to = fields.get("move") or "", fields.get("to") or ""
    name = fields.get("action") or ""
    move = Move(
        kind,
        NOWHERE,
        NOWHERE,
        NOWHERE,
        fields.get("from"),
        to,
        text,
        fields.get("promotion"),
        label=name,
        action=COUNTED if name else NO_ACTION,
    )
    return MoveRecord(
        move,
        fields.get("san") or text,
        fields["color"],
        fields.get("piece") or "",
        fields.get("victim"),
        bool(fields.get("victimDied")),
        bool(fields.get("check")),
        bool(fields.get("mate")),
        fields.get("turnNumber") or 1,
        (),
        (),
        _time_of(action) or 0.0,
        fields.get("roll"),
    )


def apply(match: Match, action: Mapping[str, object]) -> None:
    """Does an action that is given in its saved form. A roll by itself is the next action's."""
    kind = str(action.get("type"))
    if kind == "roll" or "roll" in action:
        match.dice.replayed = _roll_of(action)
    if kind == "move":
        match.play(match.find_move(str(action.get("move")), play_on=True), _time_of(action))
    elif kind in rule_changes.TOPICS:
        parts = rule_changes.parts_in(kind, action.get(kind))
        rule_changes.request(match, parts, immediate=bool(action.get("immediate")))
    elif kind in endings.TYPES:
        endings.end(match, action)
    elif kind != "roll":
        raise HouserulesError(
            unknown("action", kind, ("move", *endings.TYPES, *rule_changes.TOPICS))
        )


def replay(
    setup: Setup, actions: Iterable[Mapping[str, object]], dice: Dice | None = None
) -> Match:
    match = start_match(setup, dice)
    for action in actions:
        apply(match, action)
    return match


def _roll_of(action: Mapping[str, object]) -> str:
    roll = action.get("roll")
    if not isinstance(roll, str) or not re.fullmatch(ROLL_PATTERN, roll):
        raise HouserulesError(f"the roll {str(roll)[:40]!r} is damaged: it has 16 hex digits")
    return roll


def _time_of(action: Mapping[str, object]) -> float | None:
    time = action.get("time")
    return float(time) if isinstance(time, int | float) and abs(time) < 1e12 else None
