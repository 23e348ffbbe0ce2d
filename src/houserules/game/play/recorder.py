"""Makes a real move, and writes down what it did."""

from __future__ import annotations

import time
from typing import Final, final

from houserules.engine.board.geometry import color_of
from houserules.engine.board.move import NOWHERE, PASS, Move
from houserules.engine.contexts import questions
from houserules.engine.contexts.credit import Departure
from houserules.engine.moves import attacks, captures
from houserules.engine.play import half_move, turn
from houserules.engine.rules.hooks import Hook
from houserules.engine.state.position import Position
from houserules.engine.values import Effect, Result
from houserules.formats.san import write_san
from houserules.formats.secret_ids import is_secret
from houserules.game.records import MoveRecord


def public_effects(position: Position) -> tuple[Effect, ...]:
    """Those of the last action. A secret rule does its work in silence."""
    return tuple([effect for owner, effect in position.effects if not is_secret(owner)])


def _by_last_effect(hooks: list[Hook], position: Position) -> list[Hook]:
    """The order in which rules speak, so that a blast comes before its wounds."""
    last = {owner: index for index, (owner, _) in enumerate(position.effects)}
    return sorted(hooks, key=lambda hook: last.get(hook.owner, -1))


@final
class Recorder:
    """Built before the move, since its record tells of the position that it was played in."""

    def __init__(self, position: Position, move: Move, legal: list[Move]) -> None:
        piece = None if move.origin == NOWHERE else position.board[move.origin]
        victim = captures.victim_of(position, move)
        is_described = move is not PASS and len(position.rules.hooks("describe_move_effect")) > 0
        self._position: Final = position
        self._move: Final = move
        self._side: Final = position.side
        self._number: Final = position.move_number
        self._piece_type: Final = (move.drop or "") if piece is None else piece.role.type
        self._victim: Final = victim
        self._victim_type: Final = None if victim is None else victim.role.type
        self._san: Final = write_san(position, move, legal)
        self._departure: Final = Departure(position, move) if is_described else None
        self._acted = half_move.CANCELLED

    def make(self) -> None:
        """Plays the move, in a new frame."""
        if self._move is PASS:
            turn.skip(self._position)
        else:
            self._acted = turn.play(self._position, self._move)

    def record(self, result: Result | None, when: float | None) -> MoveRecord:
        """`result` is what the move brought about, if it ended the game."""
        position, move, san, color = self._position, self._move, self._san, color_of(self._side)
        is_made = self._acted != half_move.CANCELLED
        if move.promotion is not None and (self._acted & half_move.STAYED or not is_made):
            move, san = position.geometry.book.unpromoting(move), san.partition("=")[0]
        is_check = is_made and attacks.is_in_check(position, 1 - self._side)
        wins = result is not None and result.winner == color
        return MoveRecord(
            move,
            san + ("#" if wins else "+" if is_check else ""),
            color,
            self._piece_type,
            self._victim_type,
            self._acted & half_move.KILLED != 0,
            is_check,
            wins and result is not None and result.reason == "checkmate",
            self._number,
            self._lines(move) if is_made else (),
            public_effects(position),
            time.time() if when is None else when,
            position.dice.used,
        )

    def _lines(self, move: Move) -> tuple[str, ...]:
        position, departure, side = self._position, self._departure, self._side
        if departure is None:
            return ()
        died = self._acted & half_move.KILLED != 0
        lines: list[str] = []
        hooks = position.rules.hooks("describe_move_effect")
        for hook in _by_last_effect(hooks, position) if position.effects else hooks:
            effects = [effect for owner, effect in position.effects if owner == hook.owner]
            preset = position.rules.preset(hook.owner)
            is_asked = bool(effects) or (preset is not None and preset.covers(color_of(side)))
            if is_asked and not is_secret(hook.owner):
                context = questions.DescriptionContext(
                    position, side, move, self._piece_type, self._victim, died, effects, departure
                )
                answer = hook.call(context)
                if answer is not None:
                    lines += [answer] if isinstance(answer, str) else hook.many(answer, str)
        return tuple(lines)
