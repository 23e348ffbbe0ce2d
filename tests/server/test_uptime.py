"""What counts as an outage, and what one does to a clock, on a wall clock that the test moves."""

import asyncio
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from houserules.server.rooms.clock import GameClock
from houserules.server.store import uptime as uptime_module
from houserules.server.store.connecting import connect
from houserules.server.store.database import Database
from houserules.server.store.uptime import Uptime, uncovered
from tests.playing import seeds

TICK = 400
RUNNING = GameClock.from_setting({"baseSeconds": 60}).run_for("black", 0, turn_ended=True)
PAUSED = RUNNING.paused(10_000, 500_000, grace=20_000)


def test_a_clock_is_charged_up_to_an_outage_and_then_waits():
    shown = PAUSED.shown(519_000)
    assert (shown["black"], shown["running"], PAUSED.due_at) == (50_000, None, 520_000)


def test_a_clock_waits_no_longer_than_the_grace():
    assert (PAUSED.flagged(569_999), PAUSED.flagged(570_000)) == (None, "black")


def test_a_clock_runs_from_when_its_player_is_back():
    clock = PAUSED.welcomed(["black"], 503_000)
    assert (clock.shown(504_000)["running"], clock.due_at) == ("black", 553_000)
    assert PAUSED.welcomed(["white"], 503_000).left("black", 510_000) == 50_000


def test_a_quick_move_does_not_start_the_clock_of_a_player_who_is_not_back():
    clock = PAUSED.welcomed(["black"], 501_000).run_for("white", 502_000, turn_ended=True)
    assert (clock.left("black", 521_000), clock.left("white", 521_000)) == (49_000, 59_000)


def test_a_side_that_has_moved_is_back():
    clock = PAUSED.run_for("white", 502_000, turn_ended=True)
    assert clock.run_for("black", 503_000, turn_ended=True).left("black", 504_000) == 49_000


def test_an_outage_neither_cuts_a_longer_wait_short_nor_lends_it_to_the_other_side():
    clock = RUNNING.paused(0, 0, grace=9_000_000).welcomed(["white"], 0)
    clock = clock.paused(1000, 5000, grace=20_000)
    assert (clock.expected_by("white"), clock.expected_by("black")) == (25_000, 9_000_000)


def test_a_second_outage_within_the_grace_costs_nothing_either():
    assert PAUSED.paused(505_000, 900_000, grace=20_000).left("black", 920_000) == 50_000


def test_an_outage_does_not_raise_a_fallen_flag():
    assert RUNNING.paused(60_000, 500_000, grace=20_000).flagged(500_000) == "black"


def test_a_takeback_does_not_bring_back_a_wait():
    assert PAUSED.resumed("black", 510_000).shown(511_000) == RUNNING.shown(11_000)


@pytest.mark.parametrize(
    ("covers", "gaps"),
    [
        ([], [(10, 50)]),
        ([(0, 30), (30, 90)], []),
        ([(35, 40), (0, 20), (5, 15)], [(20, 35), (40, 50)]),
        ([(0, 5), (60, 70), (80, 90)], [(10, 50)]),
    ],
)
def test_an_outage_is_what_no_span_covers(covers, gaps):
    assert uncovered(10, 50, covers) == gaps


@pytest.mark.parametrize("seed", seeds(2))
def test_the_time_charged_is_that_which_some_server_was_up_for_and_saved(
    seed, address, monkeypatch
):
    """Two servers start, freeze, stop and are killed at random. A third then reads the outages."""
    rng, wall = Random(seed), SimpleNamespace(ms=0)
    monkeypatch.setattr(uptime_module, "wall_ms", lambda: wall.ms)
    saved = set()

    async def started(database):
        uptime = Uptime(database)
        await uptime.start()
        return uptime

    async def lives(database):
        """Does one tick's work at each step."""
        while True:
            uptime, unsaved = await started(database), set()
            for _ in range(rng.randrange(20)):
                yield
                await uptime.pulse()
                unsaved.add(wall.ms - TICK)
                if rng.random() < 0.2:
                    await uptime.save()
                    saved.update(unsaved)
                if rng.random() < 0.1:
                    for _ in range(rng.randrange(3, 9)):
                        yield
                    await uptime.now()
            stops_cleanly = rng.random() < 0.5
            if stops_cleanly:
                uptime.stop()
            for _ in range(rng.randrange(1, 20)):
                yield
                if stops_cleanly:
                    await uptime.pulse()
            if stops_cleanly:
                await uptime.save()
                saved.update(unsaved)

    async def outages():
        with closing(Database(connect(address))) as one, closing(Database(connect(address))) as two:
            servers = lives(one), lives(two)
            for _ in range(150):
                wall.ms += TICK
                for server in servers:
                    await anext(server)
            return await (await started(one)).outages(0, wall.ms)

    free = {tick for began, ended in asyncio.run(outages()) for tick in range(began, ended, TICK)}
    charged = set(range(0, wall.ms, TICK)) - free
    assert saved and free
    assert charged == saved
