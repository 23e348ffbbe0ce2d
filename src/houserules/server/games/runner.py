"""Carrying out a room's commands: on the event loop while they are light, or else in a worker."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from houserules.engine.tables.table import SHELF
from houserules.errors import WorkLimitError
from houserules.game.game import match_of
from houserules.game.play.match import WORK_LIMIT, Match
from houserules.game.views.shapes.rules import FullSetup
from houserules.server.games import commands, snapshots
from houserules.server.games.commands import ChangeRules, GameCommand, Outcome
from houserules.server.games.game_state import (
    GameState,
    game_state_of,
    setup_of,
    stored_game_state,
)
from houserules.server.games.lanes import (
    BRISK,
    HEAVY,
    LOOP,
    Lane,
    TooMuchTracing,
    TracingFor,
    is_standard,
)
from houserules.server.games.rolls import Rolls
from houserules.server.games.snapshots import Snapshot
from houserules.server.workers import Pools, Workers

T = TypeVar("T")

# One slow command is no proof: it may have built a table, or met a garbage collection.
_WEIGHT_OF_LATEST = 0.25
# In a lane's `seconds`: the most that one command counts for, and what is proof at once.
_MOST_STRAIN = 3
_PROOF = 30
# Reading the CPU's clock is a system call, so the wall clock serves until it raises a suspicion.
_SUSPECT_STRAIN = LOOP.seconds / 8
_MOST_SLICES = 16


class Opening(NamedTuple):
    setup: FullSetup
    game_state: GameState


class Runner:
    """Carries out one room's commands. `_strain` is a moving average of their CPU time."""

    def __init__(self, pools: Pools, *, is_heavy: bool = False) -> None:
        self._pools = pools
        self._strain = 0.0
        # Those whose limit on new tables the game has not met.
        self._lanes = [LOOP, BRISK]
        self._held: tuple[Match, GameState] | None = None
        self.hear(is_heavy=is_heavy)

    def is_heavy(self, game_state: GameState) -> bool:
        """Whether the game is too much for the event loop."""
        return self._lane(game_state) is not LOOP

    def hear(self, *, is_heavy: bool) -> None:
        """Takes the verdict of whoever ran the game last."""
        self._strain = max(self._strain, _MOST_STRAIN * LOOP.seconds) if is_heavy else 0.0

    def release(self) -> None:
        self._held = None

    async def begin(self, setup: object, dice_secret: str) -> Opening:
        if isinstance(setup, dict) and is_standard(setup, {}):
            match, opening = _open(setup, dice_secret)
            self._held = (match, opening.game_state)
        else:
            opening = await self._pools.quick.run(_open_elsewhere, setup, dice_secret)
        if self._lane(opening.game_state) is BRISK:
            self._pools.brisk.warm_up()
        return opening

    async def perform(self, before: GameState, command: GameCommand, rolls: Rolls) -> Outcome:
        is_unknown = _tries_unknown_rules(before, command)
        while True:
            lane = self._lane(before)
            if lane is HEAVY:
                return await self._perform_in(self._pools.heavy, HEAVY, before, command, rolls)
            if is_unknown:
                return await self._perform_in(self._pools.quick, HEAVY, before, command, rolls)
            try:
                if lane is BRISK:
                    return await self._perform_in(self._pools.brisk, BRISK, before, command, rolls)
                work = partial(self._perform_here, before, command, rolls)
                return await _in_slices(self._pools, before.snapshot, work)
            except WorkLimitError:
                self._strain = _MOST_STRAIN * lane.seconds
            except TooMuchTracing:
                self._lanes.remove(lane)

    def _lane(self, game_state: GameState) -> Lane:
        for lane in self._lanes:
            if lane.takes(game_state.weight, self._strain):
                return lane
        return HEAVY

    def _perform_here(self, before: GameState, command: GameCommand, rolls: Rolls) -> Outcome:
        match = self._match_at(before)
        match.work_limit = _work_limit(LOOP, before)
        rolls.give_to(match)
        clock = time.thread_time if self._strain > _SUSPECT_STRAIN else time.perf_counter
        began = clock()
        try:
            outcome = commands.perform(match, before, command)
        except Exception:
            self._note(clock() - began, LOOP)
            raise
        self._note(clock() - began, LOOP)
        self._held = (match, outcome.game_state)
        return outcome

    async def _perform_in(
        self, workers: Workers, limits: Lane, before: GameState, command: GameCommand, rolls: Rolls
    ) -> Outcome:
        self.release()
        outcome, seconds = await workers.run(_perform_stored, limits, before, command, rolls)
        self._note(seconds, BRISK if self.is_heavy(before) else LOOP)
        return outcome

    def _match_at(self, game_state: GameState) -> Match:
        """The game in memory, unless it went ahead of a commit that failed, or fell behind."""
        held, self._held = self._held, None
        if held and held[1] is game_state:
            return held[0]
        return snapshots.restore(game_state.snapshot)

    def _note(self, seconds: float, lane: Lane) -> None:
        weight = 1 if seconds > _PROOF * lane.seconds else _WEIGHT_OF_LATEST
        self._strain += weight * (min(seconds, _MOST_STRAIN * lane.seconds) - self._strain)


async def look(
    snapshot: Snapshot, known: GameState | None, pools: Pools, *, is_heavy: bool
) -> GameState:
    """Opens a stored game. `known` is the same game at another moment, if one is at hand."""
    if known and known.snapshot.rulebook.digest == snapshot.rulebook.digest:
        is_light, is_brisk = LOOP.takes(known.weight), BRISK.takes(known.weight)
    else:
        parts = snapshot.rulebook.parts()
        is_light, is_brisk = is_standard(parts["setup"], parts["rules"]), False
    if is_light and not is_heavy:
        with suppress(TooMuchTracing):
            return await _in_slices(pools, snapshot, partial(stored_game_state, snapshot))
    workers = pools.heavy if is_heavy and not is_brisk else pools.quick
    return await workers.run(stored_game_state, snapshot)


async def _in_slices(pools: Pools, game: Snapshot, work: Callable[[], T]) -> T:
    """Does it on the event loop, with a turn for other rooms after every few new tables."""
    for _ in range(_MOST_SLICES):
        done = await pools.loop.run(game.rulebook.digest, partial(_one_slice, work))
        if done is not None:
            return done
        await asyncio.sleep(0.002)
    raise TooMuchTracing


def _one_slice(work: Callable[[], T]) -> T | None:
    """None if it was given up, but has left new tables for the next try."""
    built = SHELF.landings
    try:
        with TracingFor(LOOP):
            return work()
    except TooMuchTracing:
        if SHELF.landings == built:
            raise
        return None


def _tries_unknown_rules(before: GameState, command: GameCommand) -> bool:
    """New rules cost nobody knows what, unless they are only presets in a standard game."""
    parts = command.parts if isinstance(command, ChangeRules) else {}
    if not (parts or before.pending):
        return False
    return not (before.is_standard and parts.keys() <= {"presets"})


def _work_limit(lane: Lane, before: GameState) -> int:
    """Running out of work would count against a change that is due, so that gets all it may."""
    return WORK_LIMIT if before.pending else int(lane.weight.operations)


def _open(setup: object, dice_secret: str) -> tuple[Match, Opening]:
    game = commands.start_game(setup, dice_secret)
    match = match_of(game)
    return match, Opening(setup_of(game), game_state_of(match))


def _open_elsewhere(setup: object, dice_secret: str) -> Opening:
    return _open(setup, dice_secret)[1]


def _perform_stored(
    lane: Lane, before: GameState, command: GameCommand, rolls: Rolls
) -> tuple[Outcome, float]:
    with TracingFor(lane):
        match = snapshots.restore(before.snapshot)
        match.work_limit = _work_limit(lane, before)
        rolls.give_to(match)
        began = time.thread_time()
        return commands.perform(match, before, command), time.thread_time() - began
