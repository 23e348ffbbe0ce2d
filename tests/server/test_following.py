"""A server reads back the revisions that it hears of, unless it made them itself."""

import asyncio
from functools import partial

from houserules.server.games import commands
from houserules.server.rooms.room_state import RoomState
from tests.server.test_games_table import commit, servers


def move(room, text):
    return commit(room, partial(commands.play, text))


def with_one_room_on_two_servers(folder, check):
    async def run():
        async with servers(str(folder / "games.db"), count=2) as (one, other):
            here = await one.create({}, RoomState("local", "host", "white", "t", "t", None))
            await check(here, await other.get(here.code))

    asyncio.run(run())


def test_a_revision_of_its_own_that_is_still_on_its_way_is_not_read_back(tmp_path, monkeypatch):
    async def check(here, _):
        store, reads = here.surroundings.revisions, []
        after = store.after
        monkeypatch.setattr(store, "after", lambda *asked: reads.append(asked) or after(*asked))
        await asyncio.gather(move(here, "e4"), here.reach(1))
        assert (here.latest.number, reads) == (1, [])

    with_one_room_on_two_servers(tmp_path, check)


def test_all_of_another_servers_revisions_are_taken_in_even_after_one_of_its_own(tmp_path):
    async def check(here, there):
        await move(here, "e4")
        await there.reach(1)
        for text in ("e5", "Nf3"):
            await move(there, text)
        await here.reach(2)
        assert here.latest.number == 3
        assert here.latest.game_state.status == there.latest.game_state.status

    with_one_room_on_two_servers(tmp_path, check)
