"""Bad neighbours. Each goes on until the others have been measured, then says how it fared."""

import asyncio
import json
import statistics
from contextlib import suppress

import httpx
from websockets.exceptions import ConnectionClosed

from benchmarks.load.scripts import Script
from benchmarks.load.servers import Running
from benchmarks.load.tables import Table, message, stop_reading

_DROPPED = "houserules_stalled_readers_total"


async def nobody(server: Running, measured: asyncio.Event) -> str:
    return ""


async def heavy_room(script: Script, server: Running, measured: asyncio.Event) -> str:
    seconds: list[float] = []
    while not measured.is_set():
        table = await Table.seat(server.url, script)
        while table.played < len(script.moves) and not (seconds and measured.is_set()):
            seconds.append(await table.move())
        table.close()
    return f"{statistics.median(seconds):.1f} s a move"


async def lab_job(server: Running, measured: asyncio.Event) -> str:
    # There is no TLS here, and loading the certificates would hold up the measured clients.
    client = httpx.AsyncClient(base_url=server.address, trust_env=False, timeout=60, verify=False)
    async with client:
        async with client.stream("POST", "/api/lab", json={"setup": {}}) as answer:
            async for line in answer.raise_for_status().aiter_lines():
                if measured.is_set():
                    return f"{json.loads(line)['figures']['games']} games played"
    raise RuntimeError("the lab's job ended before the other games were measured")


async def stalled_reader(server: Running, measured: asyncio.Event) -> str:
    """It asks at the default rate limit, and comes back whenever it is dropped."""
    watched = await Table.seat(server.url, Script({}, []))
    dropped = 0.0
    while not measured.is_set():
        client, before = await stop_reading(server.url), dropped
        while dropped == before and not measured.is_set():
            with suppress(ConnectionClosed):
                for _ in range(25):
                    await client.send(message("room.join", roomCode=watched.code))
            await asyncio.sleep(0.5)
            dropped = await asyncio.to_thread(server.metric, _DROPPED)
        client.transport.abort()
    watched.close()
    return f"dropped: {dropped:.0f}"
