"""A game as JSON, for whatever draws it without knowing its rules."""

import json
from collections.abc import Mapping

from houserules.engine import attacks, legality, royalty
from houserules.engine.context import Context
from houserules.engine.move import SPECIAL, Move
from houserules.engine.piece import Piece
from houserules.errors import HouserulesError
from houserules.ext import display as shown
from houserules.ext.piece_type import type_of_letter
from houserules.game import actions as saved_actions
from houserules.game.game import Game
from houserules.game.records import MoveRecord
from houserules.game.rulebook import program_of
from houserules.game.shapes import position as shapes
from houserules.game.shapes.rules import JsonObject
from houserules.modifiers.explanation import explain
from houserules.notation.fen import parse_fen
from houserules.notation.squares import COLORS

_NUMBERS = (int, float)
_NO_MODIFIERS: list[shapes.Modifier] = []
# For each kind of move, the entries made so far, by the move's text.
_ENTRIES: list[dict[str, shapes.LegalMove]] = [{} for _ in range(SPECIAL + 1)]
_MAX_ENTRIES = 16_384


def actions(game: Game, start: int = 0) -> list[dict[str, object]]:
    """The actions in their saved form. After `snapshot.load`, only those made since."""
    return [saved_actions.write_action(action) for action in game._match.actions[start:]]


def action_count(game: Game) -> int:
    """The number of actions since the setup."""
    return game._match.action_count


def actions_since(game: Game, count: int) -> tuple[list[dict[str, object]], MoveRecord | None]:
    """The actions made since there were `count`, and the last one's record if it is a move."""
    match = game._match
    last = match.actions[-1] if match.action_count > count else None
    return actions(game, count - match.forgotten), last if isinstance(last, MoveRecord) else None


def is_replayable(game: Game) -> bool:
    """Whether applying `actions` to a new game of the same setup leads here."""
    return game._match.is_replayable


def limit_work(game: Game, operations: int) -> None:
    """Sets the budget of each action from now on. Past it, one raises and changes nothing."""
    game._match.work_limit = operations


def apply(game: Game, action: Mapping[str, object]) -> None:
    saved_actions.apply(game._match, action)


def pending(game: Game) -> JsonObject:
    """The changes that wait for the turn boundary, by topic: "presets" or "profile"."""
    return {change.topic: json.loads(change.text) for change in game._match.position.pending}


def refused_changes(game: Game) -> dict[str, HouserulesError]:
    """Why queued changes were dropped when they came due in the last action, by topic."""
    return dict(game._match.position.refusals)


def board(game: Game, earlier: shapes.Board | None = None) -> shapes.Board:
    """Pieces that have not changed since `earlier` are shared with it, which saves time."""
    position = game._match.position
    program = program_of(position.rules)
    known = {old["square"]: old for old in earlier["pieces"]} if earlier else {}
    pieces = []
    for piece in filter(None, position.board):
        modifiers = _NO_MODIFIERS if program is None else explain(program, piece)
        old = known.get(piece.square)
        if (
            old is None
            or old["id"] != piece.id
            or old["type"] != piece.type
            or not _has_attributes(piece, old["attributes"])
            or old["modifiers"] is not modifiers
        ):
            old = _piece(piece, modifiers)
        pieces.append(old)
    return {"files": position.geometry.files, "ranks": position.geometry.ranks, "pieces": pieces}


def _has_attributes(piece: Piece, attributes: Mapping[str, object]) -> bool:
    visible = 0
    for name, value in piece.facts.items():
        if not name.startswith("_"):
            visible += 1
            if attributes.get(name) != value:
                return False
    return visible == len(attributes)


def _piece(piece: Piece, modifiers: list[shapes.Modifier]) -> shapes.Piece:
    attributes: dict[str, float] = {}
    for name, value in piece.facts.items():
        if name[0] != "_" and isinstance(value, _NUMBERS):
            attributes[name] = value + 0
    return {
        "id": piece.id,
        "type": piece.type,
        "color": piece.color,
        "square": piece.square,
        "attributes": attributes,
        "modifiers": modifiers,
    }


def board_of_fen(text: str) -> shapes.Board:
    """The pieces of a FEN that need not be playable. Raises LayoutError if it cannot be read."""
    fen = parse_fen(text)
    pieces: list[shapes.Piece] = [
        {
            "id": number,
            "type": type_of_letter(letter),
            "color": COLORS[letter.islower()],
            "square": square,
            "attributes": {},
            "modifiers": [],
        }
        for number, (square, letter) in enumerate(fen.letters.items(), 1)
    ]
    return {"files": fen.files, "ranks": fen.ranks, "pieces": pieces}


def listed(moves: list[Move]) -> list[shapes.LegalMove]:
    """Games share the entries, so they must not be changed."""
    entries = []
    for move in moves:
        known = _ENTRIES[move.kind]
        entry = known.get(move.text)
        if entry is None:
            if len(known) >= _MAX_ENTRIES:
                known.clear()
            entry = known[move.text] = _entry(move)
        entries.append(entry)
    return entries


def _entry(move: Move) -> shapes.LegalMove:
    entry: shapes.LegalMove = {"uci": move.text, "from": move.from_square, "to": move.to_square}
    if move.promotion:
        entry["promotion"] = move.promotion
    if move.drop:
        entry["drop"] = move.drop
    if move.is_capture:
        entry["capture"] = True
    if move.is_castling:
        entry["castling"] = True
    return entry


def moves_from(game: Game, square: str) -> list[Move]:
    """The legal moves of the piece on a square, as if it were its side's turn."""
    position = game._match.position
    piece = position.board[position.geometry.index(square)]
    if piece is None:
        return []
    with game._match.asking():
        position.begin()
        position.side, position.verdict = piece.side, None
        return [move for move in legality.legal_moves(position) if move.origin == piece.index]


def status(game: Game) -> shapes.Status:
    position, result = game._match.position, game.result
    lengths = [item.half_moves for item in _shown(game) if isinstance(item, shown.TurnLength)]
    with game._match.asking():
        royals = royalty.royals(position, 0) + royalty.royals(position, 1)
        attacked = [piece.square for piece in royals if attacks.is_attacked(position, piece)]
    return {
        "fen": game.fen(),
        "turn": game.turn,
        "check": game.is_check(),
        "attackedRoyals": attacked,
        "halfMovesPlayed": position.half_moves,
        "halfMovesLeft": max(1, max(lengths, default=1) - position.half_moves),
        "canClaimDraw": game.can_claim_draw(),
        "result": None
        if result is None
        else {"winner": result.winner, "reason": result.reason, "description": str(result)},
    }


def display(game: Game) -> shapes.Display:
    """What the active rules ask to be shown."""
    out = shapes.Display(squares=[], edges=[], reserves=[], counters=[], attributes=[])
    for item in _shown(game):
        match item:
            case shown.SquareMark(square, kind, label, tone):
                out["squares"].append(
                    {"square": square, "kind": kind, "label": label, "tone": tone}
                )
            case shown.EdgeMark(edge, kind, label, tone):
                out["edges"].append({"edge": edge, "kind": kind, "label": label, "tone": tone})
            case shown.Reserve(color, piece_type, count):
                out["reserves"].append({"color": color, "pieceType": piece_type, "count": count})
            case shown.Counter(label, value, side):
                out["counters"].append({"label": label, "color": side, "value": value})
            case shown.AttributeStyle(attribute, label, style, maximum):
                out["attributes"].append(
                    {"attribute": attribute, "label": label, "style": style, "maximum": maximum}
                )
    return out


def _shown(game: Game) -> list[object]:
    position = game._match.position
    items: list[object] = []
    for hook in position.rules.hooks("display"):
        answer = hook.many(hook.call(Context(position)), object)
        if not all(isinstance(item, shown.Shown) for item in answer):
            raise hook.wrong(answer, "a list of SquareMark, Counter and the like")
        items += answer
    return items
