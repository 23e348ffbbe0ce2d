"""Where a game's rules run: on the event loop while they are quick, and in a worker otherwise."""

import time

from houserules.errors import WorkLimitError
from houserules.game import Game, view
from houserules.game.match import WORK_LIMIT
from houserules.server.games import orders, snapshots
from houserules.server.games.orders import ChangeRules, Opening, Order, Outcome
from houserules.server.games.snapshots import Snapshot
from houserules.server.games.standing import Standing, is_stock, stored_standing
from houserules.server.workers import Pools, Workers

QUICK_SECONDS = 0.008
# An order that needs more is given up, and done again in a worker.
_QUICK_OPERATIONS = 1500
# One slow order is no proof: it may have built a table, or met a garbage collection.
_WEIGHT_OF_LATEST = 0.25
_MOST_STRAIN = 3 * QUICK_SECONDS
# Proof at once, also for starting a game, which builds the tables that its moves only read.
_SLOW_SECONDS = 0.25
# A game keeps what it needs to undo every move. Loading it afresh lets that memory go.
_ORDERS_BETWEEN_LOADS = 64


class Runner:
    """Carries out one room's orders. `_strain` is a moving average of their CPU time."""

    def __init__(self, pools: Pools, is_heavy: bool) -> None:
        self._pools = pools
        self._strain = 0.0
        self._game: tuple[Game, Standing] | None = None
        self._orders = 0
        self.hear(is_heavy=is_heavy)

    @property
    def is_heavy(self) -> bool:
        return self._strain > QUICK_SECONDS

    def hear(self, *, is_heavy: bool) -> None:
        """Takes the verdict of whoever ran the game last."""
        self._strain = _MOST_STRAIN if is_heavy else 0.0

    def release(self) -> None:
        self._game = None

    async def perform(self, before: Standing, order: Order) -> Outcome:
        if not self.is_heavy and not _tries_unknown_rules(before, order):
            try:
                return self._perform_here(before, order)
            except WorkLimitError:
                self.hear(is_heavy=True)
        self.release()
        workers = self._pools.heavy if self.is_heavy else self._pools.quick
        outcome, seconds = await workers.run(_perform_stored, before, order)
        # A player's own rules may be quick only where their tables are built, so they stay there.
        if not self.is_heavy or (before.is_stock and not before.rules["profile"]):
            self._note(seconds)
        return outcome

    def _perform_here(self, before: Standing, order: Order) -> Outcome:
        game = self._game_at(before)
        # Running out of work would count against a change that is due, so that gets all it may.
        view.limit_work(game, WORK_LIMIT if before.pending else _QUICK_OPERATIONS)
        began = time.thread_time()
        try:
            outcome = orders.perform(game, before, order)
        finally:
            self._note(time.thread_time() - began)
        self._game = (game, outcome.standing)
        return outcome

    def _game_at(self, standing: Standing) -> Game:
        """The game in memory, unless it went ahead of a commit that failed, or fell behind."""
        held, self._game = self._game, None
        self._orders += 1
        if held and held[1] is standing and self._orders % _ORDERS_BETWEEN_LOADS:
            return held[0]
        return snapshots.restore(standing.snapshot)

    def _note(self, seconds: float) -> None:
        weight = 1 if seconds > _SLOW_SECONDS else _WEIGHT_OF_LATEST
        self._strain += weight * (min(seconds, _MOST_STRAIN) - self._strain)


async def begin(setup: object, workers: Workers) -> tuple[Opening, bool]:
    """A new game, and whether it is heavy."""
    if isinstance(setup, dict) and is_stock(setup) and not setup.get("profile"):
        opening = orders.open_game(setup)
    else:
        opening = await workers.run(orders.open_game, setup)
    return opening, opening.seconds > _SLOW_SECONDS


async def look(snapshot: Snapshot, workers: Workers | None) -> Standing:
    return await workers.run(stored_standing, snapshot) if workers else stored_standing(snapshot)


def _tries_unknown_rules(before: Standing, order: Order) -> bool:
    """New rules cost nobody knows what, unless they are only presets on a registered layout."""
    parts = order.parts if isinstance(order, ChangeRules) else {}
    if not parts and not before.pending:
        return False
    swaps = "profile" in parts or (before.pending and before.pending["profile"])
    return bool(swaps or before.rules["profile"] or not before.is_stock)


def _perform_stored(before: Standing, order: Order) -> tuple[Outcome, float]:
    game = snapshots.restore(before.snapshot)
    began = time.thread_time()
    return orders.perform(game, before, order), time.thread_time() - began
