"""A game made only of what one side knows, so that nothing worked out from it can tell more."""

from base64 import b64encode
from collections.abc import Iterable

from houserules.engine import fen
from houserules.engine.board.geometry import side_of
from houserules.engine.moves import en_passant
from houserules.engine.play import changes
from houserules.engine.state import turn_state
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.errors import IllegalMoveError, NotationError
from houserules.formats.san import read_move
from houserules.formats.setup import Setup
from houserules.game.files import stored_match
from houserules.game.play.match import KEY_BYTES, WORK_LIMIT, Match
from houserules.game.secrets.seen import sight_of
from houserules.game.secrets.withholding import without_secrets
from houserules.notation.squares import Color

Guess = tuple[str, str]
"""The square and the type of an enemy piece."""

_NO_PAST = b64encode(bytes(KEY_BYTES)).decode()


def known_to(match: Match, color: Color, guesses: Iterable[Guess] = ()) -> Match:
    """An independent game with no past, and with these enemies in the fog.

    In fog, rules have the state that they had at the start, and the enemy's hand is empty. So its
    legal moves need not be the real ones, and it may lack the enemy's king.
    """
    in_sight = sight_of(match, color)
    with without_secrets(match, color) as bare:
        facts = stored_match.write_facts(bare) | {"states": _NO_PAST, "actions": 0}
        rules = stored_match.write_rules(bare)
        if in_sight is None:
            return stored_match.restore(bare.setup, rules, facts)
        known = stored_match.restore(bare.setup, rules, _own(bare, color, in_sight, facts))
        _add_enemies(known, bare, color, in_sight, guesses)
    known.position.forget()
    known.states.clear()
    known.review(0)
    return known


def refusal(match: Match, color: Color, text: str) -> str:
    """Why this side, whose turn it is, may not play a move. It goes by what that side knows."""
    known = known_to(match, color)
    try:
        read_move(known.position, text, known.moves)
    except (IllegalMoveError, NotationError) as error:
        return str(error)
    return "That is not one of the moves that you can make now."


def _own(
    match: Match, color: Color, in_sight: frozenset[str], facts: stored_match.Stored
) -> dict[str, object]:
    """The facts, with no enemy. Pieces go in square order, as an army's order tells its past."""
    position, side = match.position, side_of(color)
    seen = [each for each in position.board if each and each.square in in_sight]
    written = {piece[0]: piece for piece in facts["pieces"]}
    ids = [piece.id for piece in seen if piece.side != 1 - side]
    setup = match.setup
    state = dict(fen.set_up(position.rules, setup.start, setup.types, WORK_LIMIT).state)
    for name in turn_state.HANDS:
        state.pop(name, None)
    own = [turn_state.HANDS[side], turn_state.EARNED_MOVES[side]]
    if position.side == side:
        own += [turn_state.CUT_SHORT, turn_state.CLOSING, turn_state.BEGUN]
    state |= {name: position.state[name] for name in own if name in position.state}
    return {
        **facts,
        "pieces": [written[number] for number in ids],
        "nextId": max([*ids, 0]) + 1,
        "clock": 0,
        "castling": [right for right in facts["castling"] if right[0] in ids],
        "doubleStep": None,
        "earlierSteps": [],
        "state": state,
    }


def _add_enemies(
    known: Match, match: Match, color: Color, in_sight: frozenset[str], guesses: Iterable[Guess]
) -> None:
    """Each comes as a new piece. One that is in sight then gets the numbers that it shows."""
    real, position, enemy = match.position, known.position, 1 - side_of(color)
    for piece in real.board:
        if piece is not None and piece.side == enemy and piece.square in in_sight:
            copy = put(known.setup, position, enemy, (piece.square, piece.type))
            for name, value in piece.facts.items():
                if not name.startswith("_") and isinstance(value, int | float):
                    position.set_fact(copy, name, value)
    for guess in guesses:
        put(known.setup, position, enemy, guess)
    if real.side != enemy and en_passant.is_among(match.moves):
        for stepper in en_passant.open_steps(real):
            copied = position.board[stepper.piece.index]
            if copied is not None and stepper.piece.square in in_sight:
                en_passant.open_after(position, copied, stepper.step)
    changes.settle(position)


def put(setup: Setup, position: Position, side: int, guess: Guess) -> Piece:
    """A piece whose past is not known. It has not moved if the game began with its like there."""
    square, piece_type = guess
    letter = position.rules.species(piece_type).letter
    is_at_home = setup.start.letters.get(square) == (letter if side else letter.upper())
    index = position.geometry.index(square)
    return changes.spawn(position, piece_type, side, index, "setup", not is_at_home)
