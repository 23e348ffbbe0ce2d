"""Jobs on the event loop are done back to back, and each caller gets its own answer."""

import asyncio
from functools import partial

from houserules.server.batches import Batches
from houserules.server.games.lanes import TooMuchTracing


def test_jobs_that_arrive_together_are_done_kind_by_kind_before_any_caller_goes_on():
    batches, happened = Batches(), []

    async def ask(name):
        await batches.run(name[0], partial(happened.append, f"job {name}"))
        happened.append(f"caller {name}")

    async def run():
        await asyncio.gather(ask("a1"), ask("b1"), ask("a2"))
        await ask("b2")

    asyncio.run(run())
    assert happened == [
        *("job a1", "job a2", "job b1", "caller a1", "caller a2", "caller b1"),
        *("job b2", "caller b2"),
    ]


def test_a_job_that_fails_or_is_called_off_costs_the_others_nothing():
    batches, done = Batches(), []

    def give_up():
        raise TooMuchTracing

    async def run():
        failing = batches.run("", give_up)
        unwanted = batches.run("", partial(done.append, "unwanted"))
        unwanted.cancel()
        assert await batches.run("", lambda: 7) == 7
        assert isinstance(failing.exception(), TooMuchTracing)

    asyncio.run(run())
    assert done == []


def test_a_fault_that_a_future_cannot_hold_leaves_nobody_waiting():
    batches = Batches()

    async def run():
        failing, other = batches.run("", partial(next, iter(()))), batches.run("", lambda: 7)
        await asyncio.sleep(0)
        assert isinstance(failing.exception().__cause__, StopIteration)
        assert other.result() == 7

    asyncio.run(run())
