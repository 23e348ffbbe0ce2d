"""A game as its setup plus its actions. Each action happens whole or not at all."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final, final

from houserules.engine import fen
from houserules.engine.board.geometry import color_of
from houserules.engine.board.move import PASS, Move
from houserules.engine.move_text import with_final_text
from houserules.engine.moves import attacks, royalty, sight
from houserules.engine.play import legality, outcome, repetition
from houserules.engine.state import turn_state
from houserules.engine.state.dice import Dice
from houserules.engine.state.position import NO_LIMIT, Position
from houserules.engine.state.position import WORK_LIMIT as WORK_LIMIT
from houserules.engine.state_key import state_key
from houserules.engine.tables.table import Table
from houserules.engine.values import Effect, Result
from houserules.errors import (
    HouserulesError,
    IllegalMoveError,
    NotationError,
    WorkLimitError,
)
from houserules.formats.san import is_null_move, read_move
from houserules.formats.setup import Setup
from houserules.game.play import material
from houserules.game.play.memory import Recollection
from houserules.game.play.recorder import Recorder, public_effects
from houserules.game.records import MoveRecord
from houserules.notation.squares import Color
from houserules.reading.limits import MAX_ACTIONS

# Repetitions are sought among this many states, so a move costs the same however long the game.
# Chess draws by the clock well before that could matter.
REPETITION_WINDOW: Final = 256
KEY_BYTES: Final = 8

_TOO_LONG: Final = Result(None, "action-limit", f"Draw: the game reached {MAX_ACTIONS:,} actions.")

# How much of a move is done. Each is tried when the one before has run out of work.
_WHOLE: Final = 0
_WITHOUT_RULE_CHANGES: Final = 1
_WITHOUT_REPLIES: Final = 2
_NOTHING: Final = 3

# How many free actions have rolled. They share their half-move, but must not share its roll.
_FREE_ROLLS: Final = "_dice.~free"

Action = MoveRecord | dict[str, object]
"""A move, or any other action in its saved form."""


@final
class _Before:
    """What undoing an action restores, beyond the position."""

    def __init__(self, match: Match) -> None:
        self.moves: Final = match.moves
        self.result: Final = match.result
        self.may_play_on: Final = match.may_play_on
        self.states: Final = len(match.states)
        self.last_state: Final = match.states[-KEY_BYTES:]
        self.repetitions: Final = match.repetitions()
        self.change_bytes: Final = match.change_bytes


@final
class Match:
    def __init__(self, setup: Setup, position: Position) -> None:
        """Takes up a position whose turn has started. Call `review` before anything else."""
        self.setup: Final = setup
        self.position: Final = position
        self.actions: Final[list[Action]] = []
        # The PGN tags, such as "White".
        self.tags: dict[str, str] = {}
        # How many actions came before those in `actions`: see `forget`.
        self.forgotten = 0
        # Whether replaying `actions` from the setup is known to lead here.
        self.is_replayable = True
        # The legal moves. They are kept after a draw that needs no claim: see `may_play_on`.
        self.moves: list[Move] = []
        self.result: Result | None = None
        self.may_play_on = False
        # The key of each state so far, the present one last. For its marks, see `repetition`.
        self.states: Final = bytearray()
        # What the keys in `states` are XORed with: see `take_up`.
        self._key_shift = 0
        self._repetitions = 0
        # How much of a saved game the rule changes take.
        self.change_bytes = 0
        # Lowered by whoever would rather do a costly action elsewhere.
        self.work_limit = WORK_LIMIT
        # The operations that the last move took.
        self.work_done = 0
        # And those that it last took to list the legal moves.
        self.listing_work = 0
        # What the rules asked to have shown, when the game was last drawn.
        self.shown: list[tuple[str, object]] | None = None
        self._before: Final[list[_Before]] = []

    @property
    def dice(self) -> Dice:
        return self.position.dice

    @property
    def action_count(self) -> int:
        return self.forgotten + len(self.actions)

    @property
    def turn(self) -> Color:
        return color_of(self.position.side)

    @property
    def last_move(self) -> MoveRecord | None:
        """The last of `actions`, if that is a move."""
        done = self.actions
        return done[-1] if done and isinstance(done[-1], MoveRecord) else None

    @property
    def move_log(self) -> list[MoveRecord]:
        return [action for action in self.actions if isinstance(action, MoveRecord)]

    @property
    def can_roll_back(self) -> bool:
        return len(self._before) > 0

    @contextmanager
    def asking(self) -> Iterator[Position]:
        """The position, for a question. Whatever trial a failing hook leaves open is taken back."""
        depth = self.position.depth
        try:
            yield self.position
        finally:
            self.position.unwind(depth)

    def has_secrets(self) -> bool:
        """Whether a side has a secret rule, or may be in fog. It goes by the rules alone."""
        return len(self.setup.secrets) > 0 or sight.has_fog(self.position.rules)

    def landings(self) -> int:
        """The size of the movement tables that the pieces on the board use."""
        tables: set[Table] = set()
        total, last = 0, None
        for army in self.position.armies:
            for piece in army:
                table = piece.role.table
                if table is not last and table not in tables:
                    tables.add(table)
                    total += table.landings
                last = table
        return total

    def fen(self) -> str:
        return fen.text_of(self.position, self.moves)

    def legal_moves(self) -> list[Move]:
        return self.moves.copy() if self.result is None else []

    def find_move(self, text: str, play_on: bool = False) -> Move:
        """The legal move for this text.

        `play_on` follows a recorded game: past a draw that needs no claim, and past a null move.
        """
        if self.result is not None and not (play_on and self.may_play_on):
            raise IllegalMoveError(f"The game is over. {self.result}")
        depth = self.position.depth
        try:
            return read_move(self.position, text, self.moves)
        except (NotationError, IllegalMoveError):
            if play_on and is_null_move(text):
                return self._pass()
            raise
        finally:
            self.position.unwind(depth)

    def _pass(self) -> Move:
        position, side = self.position, self.position.side
        if attacks.is_in_check(position, side) and royalty.self_check_binds(position, side):
            raise IllegalMoveError("A side that is in check cannot pass.")
        return PASS

    def play(self, move: Move, when: float | None = None) -> MoveRecord:
        """Plays a move that `find_move` gave. Running out of work never leaves the game stuck.

        Rule changes that were due are dropped first. If that is not enough, the game is drawn.
        """
        extent, culprit = _WHOLE, ""
        while True:
            try:
                return self._play(move, when, extent, culprit)
            except WorkLimitError as error:
                if self.work_limit < WORK_LIMIT or extent == _NOTHING:
                    raise
                culprit = error.rule_name
            extent += 2 if extent == _WHOLE and not self.position.pending else 1

    def _play(self, move: Move, when: float | None, extent: int, culprit: str) -> MoveRecord:
        position = self.position
        recorder = Recorder(position, move, self.moves)
        side, recollection = position.side, self._recollect(len(position.pending) > 0)
        free_rolls = position.state.get(_FREE_ROLLS, 0) if move.is_free else None
        depth = self._open("" if free_rolls is None else f" free {free_rolls}")
        try:
            if extent == _WHOLE:
                recorder.make()
            else:
                self._make_in_part(recorder, extent, culprit)
            if isinstance(free_rolls, int) and position.dice.used is not None:
                position.set_fact(None, _FREE_ROLLS, free_rolls + 1)
            position.live_depth = -1
            if recollection is not None and position.verdict is None:
                recollection.update(side)
            self.review(1)
            record = recorder.record(None if self.may_play_on else self.result, when)
        except BaseException:
            self._abandon(depth)
            raise
        self.work_done = self.work_limit - position.work_left
        position.work_left = NO_LIMIT
        self.actions.append(record)
        return record

    def _make_in_part(self, recorder: Recorder, extent: int, culprit: str) -> None:
        """`culprit` is the name of the house rule in which the work ran out, if it did in one."""
        position = self.position
        who_needs = f"the house rule “{culprit}” needs" if culprit else "the rules need"
        position.begin()
        dropped, position.pending = position.pending, []
        if extent != _NOTHING:
            position.live_depth += 1
            recorder.make()
            position.commit()
        if extent == _WITHOUT_RULE_CHANGES:
            fault = WorkLimitError(f"{who_needs} too much work")
            position.refusals.extend([(change.topic, fault) for change in dropped])
        elif position.verdict is None:
            position.verdict = Result(
                None, "work-limit", f"Draw: {who_needs} too much work to go on."
            )

    def perform(self, action: dict[str, object], work: Callable[[], Result | None]) -> None:
        """Does an action other than a move. `work` changes the position, or returns a result."""
        if self.result is not None:
            raise HouserulesError(f"The game is over. {self.result}", code="GAME_OVER")
        position, recollection = self.position, self._recollect(True)
        depth = self._open(" aside")
        try:
            position.begin()
            result = work()
            position.live_depth = -1
            if result is None:
                position.verdict = outcome.decide(position)
                if recollection is not None:
                    recollection.update(None)
                # The state is replaced, not added to, or changing rules to and fro would draw.
                del self.states[-KEY_BYTES:]
                self.review(1)
            else:
                self.moves, self.result, self.may_play_on = [], result, False
        except BaseException:
            self._abandon(depth)
            raise
        position.work_left = NO_LIMIT
        roll = position.dice.used
        self.actions.append(action if roll is None else {**action, "roll": roll})

    def roll_back(self) -> None:
        """Takes back the last action."""
        self._abandon(self.position.depth - 1)
        self.actions.pop()

    def forget(self) -> None:
        """Lets go of the actions so far, and of what it would take to undo them."""
        self.forgotten += len(self.actions)
        self.is_replayable = False
        self.actions.clear()
        self._before.clear()
        del self.states[: -KEY_BYTES * REPETITION_WINDOW]
        self.position.forget()

    def take_up(self, states: bytes) -> None:
        """In place of `review`, for a position that was stored with these states, its own last.

        A rule that has gained an option since then shifts every key alike. New keys are shifted
        back, so that repetitions still count.
        """
        moves = self._list_moves()
        stored = int.from_bytes(states[-KEY_BYTES:]) & repetition.KEY_MASK
        self._key_shift = state_key(self.position, moves) ^ stored
        self.states.extend(states[:-KEY_BYTES])
        self._judge(moves, 0)

    def trail(self) -> list[int]:
        """The states that could yet be repeated, in order: see `repetition`."""
        states = self.states[-KEY_BYTES * REPETITION_WINDOW :]
        return [
            int.from_bytes(states[at : at + KEY_BYTES]) ^ self._key_shift
            for at in range(0, len(states), KEY_BYTES)
        ]

    def review(self, new_actions: int) -> None:
        """Lists the moves, notes the state, and sees whether the game has ended."""
        self._judge(self._list_moves(), new_actions)

    def _list_moves(self) -> list[Move]:
        work_left = self.position.work_left
        moves = legality.legal_moves(self.position)
        self.listing_work = work_left - self.position.work_left
        return moves

    def _judge(self, moves: list[Move], new_actions: int) -> None:
        position = self.position
        self.moves = with_final_text(position, moves)
        key, perpetual = state_key(position, moves), outcome.perpetual_count(position)
        entry = key if perpetual is None else repetition.marked(position, key)
        written = (entry ^ self._key_shift).to_bytes(KEY_BYTES)
        self.states.extend(written)
        # The first byte is left out, since it has the marks.
        self._repetitions = self.states.count(written[1:], -KEY_BYTES * REPETITION_WINDOW)
        if not moves:
            self.result, self.may_play_on = outcome.without_moves(position), False
        elif self.action_count + new_actions >= MAX_ACTIONS:
            self.result, self.may_play_on = _TOO_LONG, False
        else:
            self.result = self._unclaimed(perpetual)
            self.may_play_on = self.result is not None

    def _unclaimed(self, perpetual: int | None) -> Result | None:
        """The ending that needs no claim and leaves moves to play, if one is due."""
        position, repetitions = self.position, self.repetitions()
        if turn_state.is_closing(position):
            return None
        result = outcome.adjudicated(position)
        if result is None and perpetual is not None and repetitions >= perpetual:
            result = outcome.by_perpetual_check(position, self.trail(), perpetual)
        return result or outcome.forced_draw(position, repetitions) or material.lack(position)

    def repetitions(self) -> int:
        """How many times the present state has stood."""
        return self._repetitions

    def claimable_draw(self) -> Result | None:
        """None while anything is hidden, since the right to claim would tell of it."""
        if self.result is not None or self.has_secrets():
            return None
        return outcome.claimable_draw(self.position, self.repetitions())

    def effects(self) -> tuple[Effect, ...]:
        """The effects of the last action."""
        return public_effects(self.position)

    def _recollect(self, may_change_rules: bool) -> Recollection | None:
        """None where no side can be in fog after the action."""
        white, black = self.position.rules.sides[0], self.position.rules.sides[1]
        if not (may_change_rules or white.hides_board or black.hides_board):
            return None
        with self.asking() as position:
            return Recollection(self.setup, position)

    def _open(self, aside: str) -> int:
        """`aside` sets an action's roll apart from that of the move which is due."""
        position = self.position
        position.dice.prepare(f"{position.turns} {position.half_moves}{aside}")
        self._before.append(_Before(self))
        position.effects.clear()
        position.refusals.clear()
        position.live_depth = position.depth + 1
        position.work_left = self.work_limit
        position.paid_for.clear()
        return position.depth

    def _abandon(self, depth: int) -> None:
        position = self.position
        position.unwind(depth)
        position.effects.clear()
        position.refusals.clear()
        position.live_depth = -1
        position.work_left = NO_LIMIT
        before = self._before.pop()
        self.moves, self.result, self.may_play_on = before.moves, before.result, before.may_play_on
        self.change_bytes, self._repetitions = before.change_bytes, before.repetitions
        del self.states[before.states - KEY_BYTES :]
        self.states.extend(before.last_state)
