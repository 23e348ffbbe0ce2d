"""A match's facts as JSON, and a match from them with no replay.

Only sources are written. What a rule declares as `Derived` is worked out again on opening.
"""

from __future__ import annotations

import json
from base64 import b64decode
from binascii import b2a_base64
from typing import TYPE_CHECKING, Any, Final, final

from houserules.engine.board.geometry import color_of, side_of
from houserules.engine.board.move import NOWHERE
from houserules.engine.hashing import as_fact
from houserules.engine.moves import en_passant
from houserules.engine.rules.rules import Rules
from houserules.engine.start import empty_position
from houserules.engine.state.piece import CastlingRight, Piece, Stepper
from houserules.engine.state.position import Position
from houserules.engine.values import Result
from houserules.errors import HouserulesError, LayoutError
from houserules.ext.hands import with_hands_renamed
from houserules.ext.names import naming
from houserules.formats.preset_list import read_presets, write_preset
from houserules.formats.setup import Setup, read_profile, read_rules, write_profile
from houserules.game.files import version_1
from houserules.game.play import rule_changes
from houserules.game.play.match import KEY_BYTES, REPETITION_WINDOW, Match
from houserules.game.play.rulebook import (
    house_rules_of,
    modifiers_of,
    presets_of,
    profile_of,
    rules_for,
)
from houserules.game.play.starting import dice_for
from houserules.notation.squares import parse_color

if TYPE_CHECKING:
    from houserules.ext.preset import Preset
    from houserules.house import HouseRule
    from houserules.modifiers import Profile

# Stored JSON of a shape that `restore` checks by using it.
Stored = Any

VERSION: Final = 2


def write_rules(match: Match) -> dict[str, object]:
    """The rules in force and the changes that wait."""
    position = match.position
    house_rules = [rule.to_dict() for rule in house_rules_of(position.rules)]
    return {
        "presets": [write_preset(preset) for preset in presets_of(position.rules)],
        **({"rules": house_rules} if house_rules else {}),
        "profile": write_profile(profile_of(position.rules)),
        "pending": {change.topic: json.loads(change.text) for change in position.pending},
    }


def write_facts(match: Match) -> dict[str, object]:
    """Its size does not depend on the length of the game."""
    rules, armies = match.position.rules, match.position.armies
    pieces: list[object] = [_write_piece(rules, piece) for army in armies for piece in army]
    return _write(match, pieces, REPETITION_WINDOW)


def write_patch(match: Match) -> dict[str, object]:
    """The facts after the one move played since `Match.forget`, less what `patched` can supply.

    A piece that the move left alone is only its id, and the past states are left out.
    """
    rules, written = match.position.rules, match.position.written_pieces()
    pieces: list[object] = []
    for army in match.position.armies:
        for piece in army:
            pieces.append(_write_piece(rules, piece) if piece.id in written else piece.id)
    return _write(match, pieces, 1)


def patched(facts: Stored, patch: Stored) -> dict[str, object]:
    """What `write_facts` gives after the move that `patch` was written for. No rule is run."""
    known = {piece[0]: piece for piece in facts["pieces"]}
    states = b64decode(facts["states"]) + b64decode(patch["states"])
    return {
        **patch,
        "pieces": [known[piece] if isinstance(piece, int) else piece for piece in patch["pieces"]],
        "states": _text_of(states[-KEY_BYTES * REPETITION_WINDOW :]),
    }


def _write(match: Match, pieces: list[object], states: int) -> dict[str, object]:
    position = match.position
    steps = [_write_step(position, each) for each in en_passant.open_steps(position)]
    facts: dict[str, object] = {
        "version": VERSION,
        "pieces": pieces,
        "nextId": position.next_id,
        "turn": color_of(position.side),
        "halfMoves": position.half_moves,
        "turns": position.turns,
        "moveNumber": position.move_number,
        "clock": position.clock,
        "castling": [
            [right.partner.id, {name: p.id for name, p in right.holders.items() if _is_unmoved(p)}]
            for right in position.rights
            if _is_unmoved(right.partner)
        ],
        "doubleStep": steps[-1] if steps else None,
        "state": position.state.copy(),
        "actions": match.action_count,
        "changeBytes": match.change_bytes,
        "states": _text_of(match.states[-KEY_BYTES * states :]),
    }
    if len(steps) > 1:
        facts["earlierSteps"] = steps[:-1]
    if match.result is not None:
        facts["result"], facts["mayPlayOn"] = _write_result(match.result), match.may_play_on
    return facts


def _text_of(states: bytes | bytearray) -> str:
    return b2a_base64(states, newline=False).decode()


@final
class Book:
    """A setup and the stored rules in force, which are read once for any number of positions."""

    def __init__(self, setup: Setup, rules: Stored) -> None:
        self.setup: Final = setup
        self.rules: Final = rules
        self._read: tuple[tuple[Preset, ...], Profile | None, tuple[HouseRule, ...]] | None = None

    def open(self, facts: Stored) -> Match:
        """The match with these facts. It has no actions, and so nothing to undo."""
        try:
            return _restore(self, facts)
        except HouserulesError:
            raise
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise HouserulesError(f"the stored position is damaged: {error!r}") from error

    def in_force(self) -> Rules:
        if self._read is None:
            with naming(self.setup.names):
                presets = read_presets(self.rules["presets"])
                profile = read_profile(self.rules.get("profile"))
                self._read = presets, profile, read_rules(self.rules.get("rules"))
        return rules_for(self.setup, *self._read)


def restore(setup: Setup, rules: Stored, facts: Stored) -> Match:
    return Book(setup, rules).open(facts)


def _restore(book: Book, facts: Stored) -> Match:
    setup, rules = book.setup, book.rules
    if "version" not in facts:
        facts = version_1.upgraded(setup, rules, [facts])
    if facts["version"] != VERSION:
        raise HouserulesError(
            f"the position was stored as version {facts['version']!r}; upgrade houserules"
        )
    position = empty_position(book.in_force())
    position.dice = dice_for(setup)
    position.pending = [rule_changes.queued(setup, *due) for due in rules["pending"].items()]
    pieces = {stored[0]: _read_piece(position, stored) for stored in facts["pieces"]}
    position.next_id = int(facts["nextId"])
    position.side = side_of(parse_color(facts["turn"]))
    position.half_moves = int(facts["halfMoves"])
    position.turns = int(facts["turns"])
    position.move_number = int(facts["moveNumber"])
    position.clock = int(facts["clock"])
    for rook, holders in facts["castling"]:
        held = {name: pieces[holder] for name, holder in holders.items()}
        position.rights.append(CastlingRight(pieces[rook], held))
    for pawn, *squares in filter(None, [*facts.get("earlierSteps", ()), facts["doubleStep"]]):
        origin, target, *skipped = map(position.geometry.index, squares)
        step = position.geometry.book.first_step(origin, target, skipped)
        en_passant.open_after(position, pieces[pawn], step)
    state = with_hands_renamed(facts["state"])
    position.state.update({name: as_fact(value) for name, value in state.items()})
    modifiers = modifiers_of(position.rules)
    if modifiers is not None:
        modifiers.derive(position)
        position.forget()
    result = facts.get("result")
    if result is not None and not facts.get("mayPlayOn"):
        winner = None if result["winner"] is None else parse_color(result["winner"])
        position.declared = Result(winner, str(result["reason"]), str(result["description"]))
        position.verdict = position.declared

    match = Match(setup, position)
    match.forgotten = int(facts["actions"])
    match.change_bytes = int(facts["changeBytes"])
    match.is_replayable = False
    match.take_up(b64decode(facts["states"]))
    return match


def _write_step(position: Position, stepper: Stepper) -> list[object]:
    names, step = position.geometry.names, stepper.step
    return [stepper.piece.id, *[names[n] for n in (step.origin, step.target, *step.skipped)]]


def _is_unmoved(piece: Piece) -> bool:
    return piece.alive and not piece.moved


def _write_piece(rules: Rules, piece: Piece) -> list[object]:
    """It ends with its attributes and then what presets gave `set_movement`, if it has any."""
    written: list[object] = [
        piece.id,
        piece.type,
        piece.color,
        piece.square,
        piece.home,
        piece.moved,
    ]
    attributes, modifiers = rules.source_facts(piece.facts), rules.source_modifiers(piece.role)
    if attributes or modifiers:
        written.append(attributes)
    if modifiers:
        written.append(dict(modifiers))
    return written


def _read_piece(position: Position, stored: Stored) -> Piece:
    whole: Stored = [*stored, {}, {}][:8]
    piece_id, piece_type, color, square, home, moved, attributes, modifiers = whole
    geometry, side = position.geometry, side_of(color)
    if position.board[geometry.index(square)] is not None:
        raise ValueError(f"two pieces stand on {square}")
    if geometry.is_hole[geometry.index(square)]:
        raise LayoutError(f"the stored position has a piece in the hole on {square}")
    given = tuple((owner, as_fact(modifiers[owner])) for owner in sorted(modifiers))
    position.next_id = int(piece_id)
    piece = position.add(position.rules.role(piece_type, side, given), side, geometry.index(square))
    piece.home_index = NOWHERE if home is None else geometry.index(home)
    piece.has_moved = bool(moved)
    piece.facts.update({name: as_fact(value) for name, value in attributes.items()})
    piece.facts_key = piece.source_key = -1
    return piece


def _write_result(result: Result) -> dict[str, object]:
    return {"winner": result.winner, "reason": result.reason, "description": result.description}
