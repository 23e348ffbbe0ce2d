"""What the rooms of one server share, and how they open what is stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from houserules.server.background import Background
from houserules.server.games.game_state import GameState
from houserules.server.games.runner import look
from houserules.server.games.snapshots import Rulebook, Snapshot
from houserules.server.games.wording import change_in_game
from houserules.server.rooms.open_revision import OpenRevision
from houserules.server.rooms.room_state import RoomState
from houserules.server.settings import Limits
from houserules.server.store.revisions import Revision, Revisions
from houserules.server.store.uptime import Uptime
from houserules.server.workers import Pools

if TYPE_CHECKING:
    from houserules.server.rooms.room import Room


@dataclass(frozen=True)
class Surroundings:
    """`on_commit` hears of every change made here, and `on_absence` of who has left or is back."""

    revisions: Revisions
    uptime: Uptime
    limits: Limits
    pools: Pools
    background: Background
    on_commit: Callable[["Room"], None]
    on_absence: Callable[["Room"], None]
    keeps_time: bool = True

    async def read(
        self, trail: Sequence[Revision], known: OpenRevision | None = None
    ) -> OpenRevision:
        """Opens the last of these revisions, which start at a checkpoint or follow `known`."""
        last = trail[-1]
        room_state = RoomState.from_json(last.room_state)
        snapshot = await self.snapshot_after(trail, known.game_state.snapshot if known else None)
        if known and snapshot is known.game_state.snapshot:
            game_state = known.game_state
        else:
            other = known.game_state if known else None
            game_state = await look(snapshot, other, self.pools, is_heavy=room_state.heavy)
        return OpenRevision(last.number, last.made_at, room_state, game_state)

    async def snapshot_after(
        self, trail: Sequence[Revision], snapshot: Snapshot | None = None
    ) -> Snapshot:
        """The game at the last of these revisions, unopened."""
        for revision in trail:
            if revision.rulebook and revision.checkpoint:
                rulebook = await self._rulebook(revision.rulebook, snapshot)
                snapshot = Snapshot(rulebook, revision.checkpoint)
            elif snapshot and revision.patch:
                snapshot = snapshot.then(revision.patch)
        assert snapshot is not None
        return snapshot

    async def tell_change(self, old: GameState, new: GameState) -> list[str]:
        """How one game's rules at two moments differ, in words. Reading them takes a worker."""
        if old.rules == new.rules:
            return []
        return await self.pools.quick.run(
            change_in_game, old.snapshot.rulebook, old.rules, new.rules
        )

    async def rolls(self, digest: str) -> dict[str, str]:
        """Those that an imported game came with."""
        return (await self._rulebook(digest, None)).parts()

    async def _rulebook(self, digest: str, known: Snapshot | None) -> Rulebook:
        if known and known.rulebook.digest == digest:
            return known.rulebook
        return Rulebook(digest, await self.revisions.rulebook(digest))
