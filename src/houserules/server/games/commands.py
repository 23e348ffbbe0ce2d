"""What the server does to a game. A command can be pickled, so a worker can carry it out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec import Struct

from houserules.engine.board.move import Move
from houserules.engine.refusal import of_turn
from houserules.engine.state.dice import Dice
from houserules.errors import (
    HouserulesError,
    IllegalMoveError,
    NotationError,
    PresetError,
    RuleError,
    WorkLimitError,
)
from houserules.ext.names import naming
from houserules.formats.san import read_move
from houserules.formats.setup import read_setup
from houserules.game import Game
from houserules.game.play import actions, endings, joined_moves, rule_changes
from houserules.game.play.match import WORK_LIMIT, Match
from houserules.game.play.starting import start_match
from houserules.game.secrets import known_to, refusal
from houserules.game.views.recorded import recorded
from houserules.game.views.shapes.position import MoveRecord
from houserules.game.views.shapes.rules import Color
from houserules.server.encoding import json_text
from houserules.server.games.game_state import (
    GameState,
    game_state_after_move,
    game_state_of,
)
from houserules.server.games.views import Eyes, stand_in, told_to_each
from houserules.server.games.wording import change_in_brief
from houserules.server.protocol.server import Refusal

GameCommand = Callable[[Match], object]

_ONE_AT_A_TIME = "Send the half-moves one at a time."
_UNFIT = "those rules do not fit the game as it stands, and to say why could give away a secret"

claim_draw: GameCommand = partial(actions.apply, action={"type": "claim-draw"})
agree_draw: GameCommand = partial(actions.apply, action={"type": "agree-draw"})


def play(text: str, match: Match) -> None:
    """Of half-moves that are joined by commas it plays the first, if all are legal."""
    try:
        move = _read_in_secret(match, text) if match.has_secrets() else _read(match, text)
    except NotationError as fault:
        raise IllegalMoveError(str(fault)) from None
    match.play(move)


def _read(match: Match, text: str) -> Move:
    """Whether a half-move is legal after one that rolls would tell of a roll still to come."""
    if "," not in text:
        return match.find_move(text)
    *earlier, _ = joined_moves.split(text)
    if joined_moves.rolls(match, earlier):
        raise IllegalMoveError(f"Chance has a say in this turn. {_ONE_AT_A_TIME}")
    return joined_moves.first_of(match, text)


def _read_in_secret(match: Match, text: str) -> Move:
    """Neither the move that a text names nor its refusal depends on what the mover cannot see."""
    for move in match.moves:
        if move.text == text:
            return move
    if len(joined_moves.split(text)) > 1:
        raise IllegalMoveError(f"Part of this game is hidden. {_ONE_AT_A_TIME}")
    try:
        return read_move(known_to(match, match.turn).position, text, match.moves)
    except (IllegalMoveError, NotationError):
        raise IllegalMoveError(refusal(match, match.turn, text)) from None


def refuse_mid_turn(match: Match) -> None:
    """Tells the side that waits which rule has made its opponent's turn longer."""
    with match.asking() as position:
        raise HouserulesError(of_turn(position, "you have to wait"), code="NOT_YOUR_TURN")


def resign(color: Color, match: Match) -> None:
    actions.apply(match, {"type": "resign", "color": color})


def rule(winner: Color | None, reason: str, match: Match) -> None:
    actions.apply(match, {"type": "ruling", "winner": winner, "reason": reason})


def abandon(claimant: Color | None, match: Match) -> None:
    """As when a flag falls, a side that could never win gets a draw."""
    rule(claimant if claimant and endings.can_win(match, claimant) else None, "abandonment", match)


def forfeit(color: Color, match: Match) -> None:
    endings.forfeit(match, color)


@dataclass(frozen=True)
class ChangeRules:
    """`parts` holds any of the new "presets", "rules" and "profile", as the client gave them."""

    parts: dict[str, object]
    immediate: bool

    def __call__(self, match: Match) -> None:
        self._check()
        if not match.has_secrets():
            rule_changes.request(match, self.parts, immediate=self.immediate)
            return
        self.in_stand_in(match)
        try:
            rule_changes.request(match, self.parts, immediate=self.immediate)
        except HouserulesError as fault:
            if isinstance(fault, WorkLimitError) and match.work_limit < WORK_LIMIT:
                raise  # It is tried again in another lane.
            raise HouserulesError(_UNFIT) from None

    def in_stand_in(self, match: Match) -> Match:
        """Has the change wait in a game that hides nothing. Raises for a fault in the rules."""
        self._check()
        parts = rule_changes.in_force(match) | rule_changes.waiting(match) | self.parts
        return stand_in(match, parts, immediate=False)

    def _check(self) -> None:
        if not isinstance(self.parts.get("presets", []), list):
            raise PresetError("'presets' must be a list; for no presets, send []")
        if not isinstance(self.parts.get("rules", []), list):
            raise RuleError("'rules' must be a list; for no house rules, send []")


class Outcome(Struct, frozen=True):
    """`actions` are JSON, in their saved form. With no `move` and no `notes`, play is unchanged.

    `refusal` says why a change that was due could not be made. If the rules hide anything, `told`
    has the move as each viewer learns of it.
    """

    game_state: GameState
    actions: str
    move: MoveRecord | None
    notes: list[str]
    refusal: Refusal | None
    told: dict[Eyes, MoveRecord]

    @staticmethod
    def of(
        before: GameState,
        after: GameState,
        actions: str,
        move: MoveRecord | None,
        notes: Sequence[str] = (),
        refusal: Refusal | None = None,
    ) -> "Outcome":
        told = told_to_each(move, before.views, after.views) if move and after.views else {}
        return Outcome(after, actions, move, [*notes], refusal, told)


def perform(match: Match, before: GameState, command: GameCommand) -> Outcome:
    """Carries out a command on a game that stands at `before`, and forgets its earlier past."""
    match.forget()
    change_waits = bool(match.position.pending)
    # Finding a move and drawing the game ask the rules too, so each has a budget of its own.
    match.position.work_left = match.work_limit
    command(match)
    match.position.work_left = match.work_limit
    done, record = json_text(actions.saved(match)), match.last_move
    move = recorded(record) if record else None
    if move and not change_waits:
        return Outcome.of(before, game_state_after_move(match, before), done, move)
    game_state = game_state_of(match)
    result = game_state.status["result"]
    with naming(match.setup.names):
        notes = change_in_brief(before.rules, game_state.rules)
    if result and not move:
        notes.append(result["description"])
    failure: Refusal | None = None
    for _, fault in match.position.refusals:
        told = HouserulesError(_UNFIT) if game_state.views else fault
        failure = {"code": told.code, "message": f"the rules could not be changed: {told}"}
    return Outcome.of(before, game_state, done, move, notes, failure)


def start_game(setup: object, dice_secret: str | None = None) -> Game:
    """With a secret, neither the setup's seed nor its roll has a say in what chance decides."""
    if not isinstance(setup, Mapping):
        raise HouserulesError('a setup is an object, such as {"layout": "classic"}')
    if dice_secret is None:
        return Game.from_setup(setup)
    return Game._of(start_match(read_setup(setup).rolled(None), Dice(dice_secret)))
