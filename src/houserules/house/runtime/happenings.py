"""From the engine's events to a house rule's triggers.

Whether a piece is among a trigger's is judged as it strikes or arrives, so before it promotes. The
triggers of a move then wait until the presets' side effects are over. All others fire at once.
"""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import NEUTRAL
from houserules.engine.board.move import NOWHERE
from houserules.engine.contexts.events import DamageEvent, Event, MoveEvent, PieceEvent
from houserules.engine.moves import attacks, royalty
from houserules.engine.play import changes
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.errors import WorkLimitError
from houserules.ext.block_context import Happening
from houserules.ext.scene import Scene
from houserules.house.runtime.firing import Stage
from houserules.house.runtime.plan import Listener, Plan, are_open
from houserules.modifiers.runtime.acting import NOTHING
from houserules.modifiers.runtime.chain import MAX_LEVELS, chain_of
from houserules.modifiers.runtime.triggers import arrival_on
from houserules.modifiers.targets import term_of
from houserules.modifiers.terms.move_tests import LastMoveWas
from houserules.modifiers.terms.named import left_last
from houserules.modifiers.tree import walk

# The order in which a move's triggers fire.
_WAITING: Final = ["capture", "hit", "move", "arrival", "promotion", "drop"]
# In the rule's state: each checking piece's square, with the side that it checks.
_CHECKS: Final = "checks"


@final
class _Due:
    def __init__(self, listener: Listener, scene: Scene, event: Happening) -> None:
        self.listener: Final = listener
        self.scene: Final = scene
        self.event: Final = event


@final
class Happenings:
    def __init__(self, stage: Stage) -> None:
        plan = stage.plan
        self._stage: Final = stage
        self._plan: Final = plan
        self._owner: Final = plan.owner
        self._by_moment: Final[dict[str, list[Listener]]] = {}
        for listener in plan.listeners:
            self._by_moment.setdefault(listener.moment, []).append(listener)
        moments = self._by_moment
        self._of_fights: Final = moments.get("capture", []) + moments.get("hit", [])
        self._of_moves: Final = moments.get("move", []) + moments.get("arrival", [])
        self.watches_checks: Final = "check-delivered" in moments or "check-received" in moments
        self.tracks_last_move: Final = "last-move" in plan.needs or "origin" in plan.needs
        self._questions: Final = _questions_in(plan)
        # Whether standing effects must be up to date before the triggers of a move look at them.
        self._settles: Final = self.watches_checks or "attacks" in plan.needs

    def _heard(self, position: Position, listener: Listener, piece: Piece) -> Scene | None:
        """The scene in which the trigger would fire for this piece, if it is one of its own."""
        if piece.side == NEUTRAL:
            return None
        side = piece.side ^ listener.flip
        if listener.is_granted:
            for grant in self._stage.standing.grants_of(piece):
                if grant[0] == listener.number:
                    return Scene(position, self._owner, side, piece)
            return None
        if not self._plan.scope[side]:
            return None
        scene = Scene(position, self._owner, side, None)
        try:
            if not are_open(listener.gates, scene):
                return None
            if listener.target is not None and not listener.target.includes(scene, piece):
                return None
        except WorkLimitError as error:
            raise self._plan.blamed(error, listener.number) from None
        scene.piece = piece
        return scene

    def _wait(self, ctx: Event, listeners: list[Listener], piece: Piece) -> None:
        for listener in listeners:
            scene = self._heard(ctx._position, listener, piece)
            if scene is not None:
                event = arrival_on(piece.square) if listener.moment == "arrival" else NOTHING
                waiting = ctx.notes.setdefault(self._owner, [])
                assert isinstance(waiting, list)
                waiting.append(_Due(listener, scene, event))

    def _fire(
        self, ctx: Event, moment: str, piece: Piece, event: Happening, move: MoveEvent | None
    ) -> None:
        for listener in self._by_moment.get(moment, []):
            scene = self._heard(ctx._position, listener, piece)
            if scene is not None and (piece.is_on_board or moment == "captured"):
                if move is not None:
                    _show_move(scene, move, moment != "attack")
                if event is not NOTHING and event.defender is not None:
                    scene.attacker, scene.defender = event.attacker, event.defender
                self._stage.fire(ctx, listener, scene, event)

    def on_before_capture(self, ctx: MoveEvent) -> None:
        piece, victim = ctx.piece, ctx.victim
        self._wait(ctx, self._of_fights, piece)
        if victim is not None and "attack" in self._by_moment:
            square, were_allies = victim.index, piece.side == victim.side
            self._fire(ctx, "attack", piece, Happening(piece, victim), ctx)
            has_shifted = victim.index != square or piece.index != ctx.move.origin
            if has_shifted or (piece.side == victim.side and not were_allies):
                ctx.spare_victim()

    def on_piece_moved(self, ctx: PieceEvent) -> None:
        piece = ctx.piece
        if piece.square == ctx.origin:
            return
        chain_of(ctx).origins[piece] = ctx.origin
        if ctx.reason == "move" or ctx.reason == "castling":
            self._wait(ctx, self._of_moves, piece)
            if piece.role.promotes:
                self._wait(ctx, self._by_moment.get("promotion", []), piece)
        else:
            arrival = arrival_on(piece.square)
            self._fire(ctx, "move", piece, NOTHING, None)
            self._fire(ctx, "arrival", piece, arrival, None)

    def on_piece_spawn(self, ctx: PieceEvent) -> None:
        if ctx.reason == "drop":
            self._wait(ctx, self._by_moment.get("drop", []), ctx.piece)

    def on_after_move(self, ctx: MoveEvent) -> None:
        position = ctx._position
        if self.tracks_last_move:
            _note_last_move(position, self._owner, ctx)
        waiting = None if position.notes is None else position.notes.pop(self._owner, None)
        if isinstance(waiting, list):
            if self._settles:
                changes.settle(position)
            if len(waiting) > 1:
                waiting.sort(key=_rank_of)
            for due in waiting:
                self._fire_due(ctx, due)
        if self._questions:
            self._judge_move(ctx)
        if self.watches_checks:
            self.announce_checks(ctx)

    def _judge_move(self, ctx: MoveEvent) -> None:
        """Every question is answered before any answer is kept, since one may hold another."""
        position, answers = ctx._position, list[tuple[str, bool]]()
        if self._settles:
            changes.settle(position)
        for you in range(2):
            scene = Scene(position, self._owner, you, None)
            _show_move(scene, ctx, True)
            for each in self._questions:
                answers.append((each.name_for(position.side, you), each.moves.was_made(scene)))
        for name, holds in answers:
            scene.remember(name, holds or None)

    def _fire_due(self, ctx: MoveEvent, due: _Due) -> None:
        moment, event = due.listener.moment, due.event
        if moment == "capture" or moment == "hit":
            if ctx.victim is None or ctx.victim_died != (moment == "capture"):
                return
            event = Happening(ctx.piece, ctx.victim)
        elif moment == "promotion":
            if ctx.move.promotion is None:
                return
            event = Happening(promoted_from=ctx.piece_type, promoted_to=ctx.move.promotion)
        _show_move(due.scene, ctx, True)
        self._stage.fire(ctx, due.listener, due.scene, event)

    def on_hurt(self, ctx: DamageEvent, moment: str) -> None:
        blow = Happening(ctx.attacker, ctx.victim, ctx.amount, ctx.kind)
        self._fire(ctx, moment, ctx.victim, blow, None)

    def fire_for_side(self, ctx: Event, moment: str, side: int) -> None:
        """A trigger with no target fires once, and any other for each of its pieces."""
        position = ctx._position
        for listener in self._by_moment.get(moment, []):
            scene = Scene(position, self._owner, side, None)
            if listener.is_granted or listener.target is not None:
                owner = side ^ listener.flip
                army = [each for each in position.board if each is not None and each.side == owner]
                heard = [self._heard(position, listener, piece) for piece in army]
                for each in heard:
                    if each is not None and each.piece is not None and each.piece.is_on_board:
                        self._stage.fire(ctx, listener, each, NOTHING)
            elif self._plan.scope[side] and are_open(listener.gates, scene):
                self._stage.fire(ctx, listener, scene, NOTHING)

    def announce_checks(self, ctx: Event) -> None:
        """Fires for each new check, and then for those that the firing brings about."""
        move = ctx if isinstance(ctx, MoveEvent) else None
        for _ in range(MAX_LEVELS):
            changes.settle(ctx._position)
            delivered, received = self.note_checks(ctx._position)
            if not delivered:
                return
            for piece in delivered:
                self._fire(ctx, "check-delivered", piece, NOTHING, move)
            for piece in received:
                self._fire(ctx, "check-received", piece, NOTHING, move)

    def note_checks(self, position: Position) -> tuple[list[Piece], list[Piece]]:
        """Gives the pieces that check from a new square, and the royal pieces newly in check."""
        name = f"{self._owner}.{_CHECKS}"
        stored = position.state.get(name)
        old: tuple[tuple[int, int], ...] = stored if isinstance(stored, tuple) else ()
        checks: list[tuple[int, int]] = []
        received: list[Piece] = []
        for side in range(2):
            for royal in royalty.royals(position, side):
                if attacks.is_attacked(position, royal):
                    checks += [(each.index, side) for each in attacks.attackers(position, royal)]
                    if not any(checked == side for _, checked in old):
                        received.append(royal)
        if not checks and not old:
            return received, received
        new = tuple(sorted(set(checks)))
        if new != old:
            position.set_fact(None, name, new or None)
        delivered = [position.board[check[0]] for check in new if check not in old]
        return [piece for piece in delivered if piece is not None], received


def _questions_in(plan: Plan) -> list[LastMoveWas]:
    """All that the rule asks about past moves."""
    nodes = [node for node, _ in walk(plan.rule.blocks)]
    terms = [term for node in nodes for term in [*node.block.terms(), term_of(node.target)]]
    return [each for term in terms for each in term.walk() if isinstance(each, LastMoveWas)]


def _rank_of(due: _Due) -> int:
    return _WAITING.index(due.listener.moment) * 64 + due.listener.number


def _show_move(scene: Scene, ctx: MoveEvent, is_made: bool) -> None:
    scene.move, scene.is_made = ctx.move, is_made
    scene.mover = scene.attacker = ctx.piece
    scene.defender = ctx.victim


def _note_last_move(position: Position, owner: str, ctx: MoveEvent) -> None:
    name, mover, origin = left_last(owner, position.side), ctx.piece, ctx.move.origin
    for side in range(2):
        for piece in position.armies[side]:
            if piece is not mover and name in piece.facts:
                position.set_fact(piece, name, None)
    if mover.is_on_board and mover.side != NEUTRAL:
        has_stayed = origin == NOWHERE or origin == mover.index
        position.set_fact(mover, name, "" if has_stayed else position.geometry.names[origin])
