"""A playable game that looks like one side's view of a hidden game.

What a view does not show, such as a rule's counts, is as it was at the start.
"""

import random
from collections.abc import Iterable

from houserules.bot.fog.guesses import Guess, Guesser
from houserules.engine import fen
from houserules.engine.board.geometry import NEUTRAL, OWNERS, side_of
from houserules.engine.board.move import CAPTURE, COUNTED, NO_ACTION, NOWHERE, QUIET, SPECIAL, Move
from houserules.engine.contexts.events import FenEvent
from houserules.engine.moves import castling, en_passant
from houserules.engine.play import changes
from houserules.engine.rules.rules import Rules
from houserules.engine.state import turn_state
from houserules.engine.state.position import NO_LIMIT, Position
from houserules.engine.traits import HOLE
from houserules.formats.setup import Setup
from houserules.game.play import memory
from houserules.game.play.match import Match
from houserules.game.secrets.known import put
from houserules.game.views.shapes import position as shapes
from houserules.notation.fen import Fen, parse_fen

_GUESSES = 8


def match_like(
    setup: Setup, rules: Rules, seen: shapes.Position, recalled: list[memory.Sighting] | None
) -> Match:
    """In fog, the enemies that are `recalled` stand where they might be."""
    position, fields = placed(setup, rules, seen["facts"]["pieces"]), parse_fen(seen["fen"])
    position.side, position.half_moves = side_of(seen["turn"]), seen["halfMovesPlayed"]
    position.clock = 0 if fields.count_limit else fields.clock
    position.move_number = fields.move_number
    rounds = fields.move_number - setup.start.move_number
    position.turns = max(0, 2 * rounds + position.side - side_of(setup.start.turn))
    if seen["halfMovesLeft"] == 0:
        position.set_fact(None, turn_state.CLOSING, True)
    unmoved = [piece for piece in position.armies[position.side] if not piece.has_moved]
    _read_fields(setup, position, fields)
    if recalled is not None:
        for piece in unmoved:  # In fog a FEN lists no gates, and reading it has closed them.
            piece.has_moved = False
        position.set_fact(None, memory.NAMES[position.side], tuple(map(tuple, recalled)))
        _fill_fog(setup, position, all_but(position, seen["display"]["fog"]), recalled)
    _set_attributes(position, seen["facts"]["pieces"])
    position.forget()
    match = Match(setup, position)
    match.is_replayable = False
    match.review(0)
    return match


def placed(setup: Setup, rules: Rules, pieces: list[shapes.Piece]) -> Position:
    """The start, rearranged. A piece that still has its id keeps what the rules gave it there."""
    position = fen.set_up(rules, setup.start, setup.types, NO_LIMIT)
    new = {each["id"]: each for each in pieces}
    kept = []
    for piece in [piece for army in position.armies for piece in army]:
        if piece.home is not None and piece.id in new and new[piece.id]["color"] == piece.color:
            kept.append((piece, new.pop(piece.id)))
        else:
            position.remove(piece)
    for piece, shown in kept:
        if piece.square != shown["square"]:
            position.relocate(piece, position.geometry.index(shown["square"]))
        if piece.type != shown["type"]:
            changes.change_type(position, piece, shown["type"], "setup")
    for shown in new.values():
        _put(setup, position, OWNERS.index(shown["color"]), shown["square"], shown["type"])
    return position


def all_but(position: Position, fog: Iterable[str]) -> frozenset[int]:
    geometry = position.geometry
    return frozenset(map(geometry.index, {*geometry.names} - {*fog} - geometry.shape.holes))


def offer(match: Match, offered: list[shapes.LegalMove]) -> None:
    """Makes these its legal moves, whatever would follow from the little that it knows."""
    own: dict[str, list[Move]] = {}
    for move in match.moves:
        # A promotion that would come to nothing is offered without its choices.
        if move.promotion is not None and move.is_capture:
            own.setdefault(move.text[:-1], []).append(move)
    own |= {move.text: [move] for move in match.moves}
    moves = [own.get(each["uci"]) or [_unforeseen(match.position, each)] for each in offered]
    match.moves = list(dict.fromkeys(move for alike in moves for move in alike))
    match.result, match.may_play_on, match.position.verdict = None, False, None


def _put(setup: Setup, position: Position, side: int, square: str, piece_type: str) -> None:
    """A rule may have answered an earlier piece's arrival with one of its own."""
    if (other := position.board[position.geometry.index(square)]) is not None:
        position.remove(other)
    put(setup, position, side, (square, piece_type))


def _read_fields(setup: Setup, position: Position, fields: Fen) -> None:
    """Rights, hands, holes and whatever else the rules write in a FEN."""
    position.rights.clear()
    castling.read_field(position, fields.castling)
    types, unread = {each.letter: each.id for each in setup.pieces.all()}, fields
    for hook in position.rules.hooks("read_fen"):
        unread = hook.one(hook.call(FenEvent(position, unread, types)), Fen)
    for index in filter(position.is_free, map(position.geometry.index, fields.holes)):
        position.add(position.rules.role(HOLE.id, NEUTRAL), NEUTRAL, index)
    changes.settle(position)
    en_passant.read_field(position, fields.en_passant)


def _fill_fog(
    setup: Setup, position: Position, sight: frozenset[int], recalled: list[memory.Sighting]
) -> None:
    """Of a few guesses, takes the one that leaves the side's sight most as it is."""
    side, names = position.side, position.geometry.names

    def excess() -> frozenset[int]:
        return (memory.in_sight(position, side) or frozenset()) ^ sight

    def fill(guess: Guess) -> None:
        for index, role in guess.items():
            _put(setup, position, 1 - side, names[index], role.type)
        changes.settle(position)

    def misfit(guess: Guess) -> int:
        position.begin()
        fill(guess)
        count = len(excess())
        position.rollback()
        return count

    guesser, chance = Guesser(position, side, sight, excess() - sight, recalled), random.Random(0)
    fill(min((guesser.guess(chance) for _ in range(_GUESSES)), key=misfit))


def _set_attributes(position: Position, pieces: list[shapes.Piece]) -> None:
    for shown in pieces:
        piece = position.board[position.geometry.index(shown["square"])]
        if piece is not None:
            numbers = [n for n, value in piece.facts.items() if isinstance(value, int | float)]
            for name in {*numbers, *shown["attributes"]}:
                if not name.startswith("_"):
                    position.set_fact(piece, name, shown["attributes"].get(name))
    changes.settle(position)


def _unforeseen(position: Position, offered: shapes.LegalMove) -> Move:
    """A move that only something hidden allows. Unless it is a plain one, it is not searched."""
    start, end, text = offered["from"], offered["to"], offered["uci"]
    origin, target = (position.geometry.index(each) if each else NOWHERE for each in (start, end))
    owner, _, tag = offered.get("action", "unknown:unknown").partition(":")
    is_capture = offered.get("capture", False)
    is_plain = (
        start is not None
        and not (":" in text or {"action", "castling", "gate"} & offered.keys())
        and is_capture == (position.board[target] is not None)
    )
    return Move(
        (CAPTURE if is_capture else QUIET) if is_plain else SPECIAL,
        origin,
        target,
        NOWHERE,
        start,
        end,
        text,
        offered.get("promotion"),
        offered.get("drop"),
        None if is_plain else owner,
        "" if is_plain else tag,
        offered.get("label", ""),
        action=COUNTED if "action" in offered else NO_ACTION,
    )
