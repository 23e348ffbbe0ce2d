"""A game as its setup plus its actions. Each action happens whole or not at all."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final, final

from houserules.engine import attacks, castling, fen, half_move, legality, outcome, questions
from houserules.engine.credit import Departure
from houserules.engine.geometry import color_of
from houserules.engine.move import NOWHERE, Move
from houserules.engine.piece import Piece
from houserules.engine.position import NO_LIMIT, Position
from houserules.engine.state_key import state_key
from houserules.engine.values import Effect, Result
from houserules.errors import HouserulesError, IllegalMoveError
from houserules.formats.limits import MAX_ACTIONS
from houserules.formats.san import read_move, write_san
from houserules.formats.setup import Setup
from houserules.game.records import MoveRecord
from houserules.game.rulebook import rules_for

# Trial moves, hits, spawns and block runs. They are counted, not timed, so that a replay agrees.
WORK_LIMIT: Final = 200_000
# Repetitions are sought among this many states, so a move costs the same however long the game.
# Chess draws by the clock well before that could matter.
REPETITION_WINDOW: Final = 256
KEY_BYTES: Final = 8

_TOO_LONG: Final = Result(None, "action-limit", f"Draw: the game reached {MAX_ACTIONS:,} actions.")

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
        self.change_bytes: Final = match.change_bytes


@final
class Match:
    def __init__(self, setup: Setup, position: Position) -> None:
        """Takes up a position whose turn has started. Call `review` before anything else."""
        self.setup: Final = setup
        self.position: Final = position
        self.actions: Final[list[Action]] = []
        # How many actions came before those in `actions`: see `forget`.
        self.forgotten = 0
        # Whether replaying `actions` from the setup is known to lead here.
        self.is_replayable = True
        # The legal moves. They are kept after a draw that needs no claim: see `may_play_on`.
        self.moves: list[Move] = []
        self.result: Result | None = None
        self.may_play_on = False
        # The key of each state so far, the present one last.
        self.states: Final = bytearray()
        # How much of a saved game the rule changes take.
        self.change_bytes = 0
        # Lowered by whoever would rather do a costly action elsewhere.
        self.work_limit = WORK_LIMIT
        self._before: Final[list[_Before]] = []

    @staticmethod
    def start(setup: Setup) -> Match:
        rules = rules_for(setup, setup.presets, setup.profile)
        position = fen.set_up(rules, setup.start, setup.types, WORK_LIMIT)
        if setup.profile is not None:
            from houserules.game import profiles  # Slow to import.

            profiles.check(setup, position)
        fen.start(position)
        match = Match(setup, position)
        match.review(0)
        position.work_left = NO_LIMIT
        return match

    @property
    def action_count(self) -> int:
        return self.forgotten + len(self.actions)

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

    def legal_moves(self) -> list[Move]:
        return self.moves.copy() if self.result is None else []

    def find_move(self, text: str, play_on: bool = False) -> Move:
        """The legal move for this text. `play_on` ignores a draw that needs no claim."""
        if self.result is not None and not (play_on and self.may_play_on):
            raise IllegalMoveError(f"The game is over. {self.result}")
        depth = self.position.depth
        try:
            return read_move(self.position, text, self.moves)
        finally:
            self.position.unwind(depth)

    def play(self, move: Move, when: float | None = None) -> MoveRecord:
        """Plays a move that `find_move` gave."""
        position = self.position
        side, number = position.side, position.move_number
        piece = None if move.origin == NOWHERE else position.board[move.origin]
        piece_type = (move.drop or "") if piece is None else piece.role.type
        victim = half_move.victim_of(position, move)
        victim_type = None if victim is None else victim.role.type
        san = write_san(position, move, self.moves)
        describes = position.rules.hooks("describe_move_effect")
        departure = Departure(position, move) if describes else None
        depth = self._open()
        try:
            died = half_move.make(position, move)
            position.live_depth = -1
            self.review(1)
            is_check = attacks.is_in_check(position, 1 - side)
            lines = self._describe(side, move, piece_type, victim, died, departure)
        except BaseException:
            self._abandon(depth)
            raise
        position.work_left = NO_LIMIT
        result = self.result
        wins = result is not None and result.winner is not None and not self.may_play_on
        record = MoveRecord(
            move,
            san + ("#" if wins else "+" if is_check else ""),
            color_of(side),
            piece_type,
            victim_type,
            died,
            is_check,
            result is not None and result.reason == "checkmate",
            number,
            lines,
            self.effects(),
            time.time() if when is None else when,
        )
        self.actions.append(record)
        return record

    def perform(self, action: dict[str, object], work: Callable[[], Result | None]) -> None:
        """Does an action other than a move. `work` changes the position, or returns a result."""
        if self.result is not None:
            raise HouserulesError(f"The game is over. {self.result}", code="GAME_OVER")
        position = self.position
        depth = self._open()
        try:
            position.begin()
            result = work()
            position.live_depth = -1
            if result is None:
                position.verdict = outcome.decide(position)
                # The state is replaced, not added to, or changing rules to and fro would draw.
                del self.states[-KEY_BYTES:]
                self.review(1)
            else:
                self.moves, self.result, self.may_play_on = [], result, False
        except BaseException:
            self._abandon(depth)
            raise
        position.work_left = NO_LIMIT
        self.actions.append(action)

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

    def review(self, new_actions: int) -> None:
        """Lists the moves, notes the state, and sees whether the game has ended."""
        position = self.position
        moves = legality.legal_moves(position)
        self.moves = castling.with_final_text(position, moves)
        self.states.extend(state_key(position, moves).to_bytes(KEY_BYTES, "big"))
        if not moves:
            self.result, self.may_play_on = outcome.without_moves(position), False
        elif self.action_count + new_actions >= MAX_ACTIONS:
            self.result, self.may_play_on = _TOO_LONG, False
        else:
            self.result = outcome.forced_draw(position, self.repetitions())
            self.may_play_on = self.result is not None

    def repetitions(self) -> int:
        """How many times the present state has stood."""
        states = self.states
        return states.count(states[-KEY_BYTES:], -KEY_BYTES * REPETITION_WINDOW)

    def claimable_draw(self) -> Result | None:
        if self.result is not None:
            return None
        return outcome.claimable_draw(self.position, self.repetitions())

    def effects(self) -> tuple[Effect, ...]:
        """The effects of the last action."""
        return tuple([effect for _, effect in self.position.effects])

    def _open(self) -> int:
        position = self.position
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
        self.change_bytes = before.change_bytes
        del self.states[before.states - KEY_BYTES :]
        self.states.extend(before.last_state)

    def _describe(
        self,
        side: int,
        move: Move,
        piece_type: str,
        victim: Piece | None,
        died: bool,
        departure: Departure | None,
    ) -> tuple[str, ...]:
        if departure is None:
            return ()
        position = self.position
        lines: list[str] = []
        # Rules speak in the order of their last effects, so a blast comes before its wounds.
        last = {owner: index for index, (owner, _) in enumerate(position.effects)}
        hooks = position.rules.hooks("describe_move_effect")
        for hook in sorted(hooks, key=lambda hook: last.get(hook.owner, -1)):
            effects = [effect for owner, effect in position.effects if owner == hook.owner]
            preset = position.rules.preset(hook.owner)
            if effects or (preset is not None and preset.covers(color_of(side))):
                answer = hook.call(
                    questions.DescriptionContext(
                        position, side, move, piece_type, victim, died, effects, departure
                    )
                )
                if answer is not None:
                    lines += [answer] if isinstance(answer, str) else hook.many(answer, str)
        return tuple(lines)
