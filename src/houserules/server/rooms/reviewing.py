"""A look at a game with nothing hidden and the bot at hand, where that gives nobody an edge.

Each request judges one move or one position, from what is stored. So any server can take the next,
and none of it runs in a lane that live rooms use.
"""

from collections.abc import Awaitable, Callable, Sequence

from houserules.errors import HouserulesError
from houserules.review.searching import Effort
from houserules.server.games import reviews
from houserules.server.games.entries import Entry
from houserules.server.games.files import Record
from houserules.server.games.rolls import Rolls
from houserules.server.games.snapshots import Snapshot
from houserules.server.protocol.review import MoveFinding, NotedFinding, Opinion, SideLine
from houserules.server.rooms.open_revision import OpenRevision
from houserules.server.rooms.surroundings import Surroundings

# Heavy rules take far longer for a node than this allows, and then get fewer.
_SECONDS_A_NODE = 25e-6
_LEAST_SECONDS = 0.5
_EFFORT_FOR_AN_OPINION = 3


class Reviewing:
    def __init__(
        self,
        code: str,
        latest: OpenRevision,
        surroundings: Surroundings,
        record: Callable[[], Awaitable[Record]],
    ) -> None:
        if not latest.is_over and (latest.room_state.mode == "online" or latest.is_hidden):
            which = "between two people" if latest.room_state.mode == "online" else "with secrets"
            message = f"a game {which} can be reviewed once it has ended"
            raise HouserulesError(message, code="NO_REVIEW")
        if latest.room_state.mode == "online" and latest.room_state.is_waiting:
            # Its host could read the rolls to come, take the ending back, and let the guest in.
            message = "a game that no opponent has joined cannot be reviewed"
            raise HouserulesError(message, code="NO_REVIEW")
        self._code = code
        self._record = record
        self._room_state = latest.room_state
        self._surroundings = surroundings
        self._pools = surroundings.pools
        nodes = surroundings.limits.review_nodes
        self._effort = Effort(nodes, max(_LEAST_SECONDS, nodes * _SECONDS_A_NODE))

    async def finding(self, seq: int) -> MoveFinding:
        number = await self._number_at(seq)
        record = (await self._surroundings.revisions.numbered(self._code, number)).record
        move = Entry.from_json(record).whole["move"] if record else None
        if move is None:
            raise HouserulesError("no move leads to that position", code="POSITION_NOT_FOUND")
        before, after = await self._snapshot(number - 1), await self._snapshot(number)
        rolls = await self._rolls()
        return await self._pools.lab.run(
            reviews.find, before, after, rolls, seq, move, self._effort
        )

    async def side_line(self, seq: int, moves: Sequence[str]) -> SideLine:
        start = await self._snapshot(await self._number_at(seq))
        return await self._pools.files.run(reviews.side_line, start, await self._rolls(), moves)

    async def opinion(self, seq: int, moves: Sequence[str]) -> Opinion:
        start = await self._snapshot(await self._number_at(seq))
        effort = self._effort.times(_EFFORT_FOR_AN_OPINION)
        return await self._pools.lab.run(reviews.opinion, start, await self._rolls(), moves, effort)

    async def export(self, findings: Sequence[NotedFinding]) -> str:
        return await self._pools.files.run(reviews.annotated, await self._record(), findings)

    async def _number_at(self, seq: int) -> int:
        """A takeback may have brought the game back to life since this began."""
        number = await self._surroundings.revisions.number_at_seq(self._code, seq)
        if number is None or seq > self._room_state.seq:
            raise HouserulesError("the game has not come that far", code="POSITION_NOT_FOUND")
        return number

    async def _snapshot(self, number: int) -> Snapshot:
        trail = await self._surroundings.revisions.trail(self._code, number)
        return await self._surroundings.snapshot_after(trail)

    async def _rolls(self) -> Rolls:
        """The room's own, so a tried move gets the roll that it would have got."""
        digest = self._room_state.recorded_rolls
        recorded = await self._surroundings.rolls(digest) if digest else {}
        return Rolls(self._room_state.dice_secret, recorded)
