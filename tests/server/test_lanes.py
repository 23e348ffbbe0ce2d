"""Where a game's moves run, so that light games never wait for heavy ones."""

import asyncio
import json
from collections import Counter
from functools import partial
from itertools import pairwise
from types import SimpleNamespace

import pytest

from benchmarks.load.heavy import heavy_script
from houserules.engine.tables.table import SHELF
from houserules.gallery import GALLERY
from houserules.server.batches import Batches
from houserules.server.games import commands, runner
from houserules.server.games.lanes import LOOP
from houserules.server.games.rolls import Rolls
from tests.modifiers.kit import block, profile

SETUPS = {entry.id: entry.setup for entry in GALLERY}


class Pool:
    """Does its jobs in this process, and counts them."""

    def __init__(self, name, jobs):
        self.name, self.jobs = name, jobs

    def warm_up(self):
        pass

    async def run(self, job, *arguments):
        self.jobs[self.name] += 1
        return job(*arguments)


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    """Only counted work decides, however slow the machine."""
    monkeypatch.setattr(runner, "time", SimpleNamespace(thread_time=float, perf_counter=float))


def jobs_for(setup, *moves, meanwhile=None):
    """The pools that do these moves, by default the first legal one, for a cold event loop."""
    jobs = Counter()
    workers = {name: Pool(name, jobs) for name in ("quick", "brisk", "heavy")}
    room = runner.Runner(SimpleNamespace(loop=Batches(), **workers))

    async def run():
        game_state = (await room.begin(setup, "")).game_state
        jobs.clear()
        SHELF.empty()
        beside = meanwhile and asyncio.create_task(meanwhile())
        for move in moves or [json.loads(bytes(game_state.legal_moves))[0]["uci"]]:
            command = partial(commands.play, move)
            game_state = (await room.perform(game_state, command, Rolls(""))).game_state
        if beside:
            beside.cancel()

    asyncio.run(run())
    return jobs


@pytest.mark.parametrize("name", ["makruk", "shatranj", "orda", "grand"])
def test_a_game_with_a_few_pieces_of_its_own_needs_no_worker(name):
    assert jobs_for(SETUPS[name]) == {}


def test_other_rooms_get_their_turn_while_the_event_loop_builds_tables():
    built = [0]

    async def watch():
        while True:
            built.append(SHELF.landings)
            await asyncio.sleep(0)

    jobs_for(SETUPS["grand"], meanwhile=watch)
    built.append(SHELF.landings)
    assert built[-1] > 3 * LOOP.squares
    assert max(after - before for before, after in pairwise(built)) <= LOOP.squares


def test_a_large_table_that_a_move_brings_in_is_left_to_a_worker():
    rider = [block("on-move", block("add-movement", betza="mQmNNmCCmZZ"))]
    setup = {"fen": "k11/12/12/12/12/12/12/12/12/12/P11/K11 w", "profile": profile(pawn=rider)}
    assert jobs_for(setup, "a2a3", "a12b12") == {"brisk": 2}


@pytest.mark.parametrize(("modifiers", "pool"), [(1, "brisk"), (3, "heavy")])
def test_a_costly_game_goes_straight_to_the_pool_of_its_weight(modifiers, pool):
    assert jobs_for(heavy_script(modifiers).setup, "a4a5") == {pool: 1}
