"""The clients: two sockets a game, playing a script."""

import asyncio
import json
import random
import socket
import time
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.scripts import Script

PATIENCE = 300
CLOCK = {"baseSeconds": 3600, "incrementSeconds": 2}


def message(kind: str, **payload: object) -> str:
    return json.dumps({"v": 1, "type": kind, "payload": payload})


async def open_socket(url: str) -> ClientConnection:
    return await connect(
        url, proxy=None, compression=None, ping_interval=None, max_size=None, max_queue=None
    )


async def receive(client: ClientConnection, *kinds: bytes) -> bytes:
    """The next message of one of these types. Any error ends the benchmark."""
    while True:
        text = await client.recv(decode=False)
        if b'"type":"error"' in text[:40]:
            raise RuntimeError(f"the server refused: {text.decode()}")
        if any(kind in text[:40] for kind in kinds):
            return text


@dataclass
class Table:
    script: Script
    code: str
    players: dict[str, ClientConnection]
    played: int = 0

    @classmethod
    async def seat(cls, url: str, script: Script) -> "Table":
        white, black = await open_socket(url), await open_socket(url)
        await white.send(message("room.create", setup=script.setup, clock=CLOCK))
        welcome = await receive(white, b"room.created", b"room.joined")
        code = json.loads(welcome)["payload"]["roomCode"]
        await black.send(message("room.join", roomCode=code))
        await receive(black, b"room.joined")
        return cls(script, code, {"white": white, "black": black})

    async def move(self) -> float:
        """Plays the next move, and gives the seconds until both players had heard of it."""
        color, uci = self.script.moves[self.played]
        began = time.perf_counter()
        await self.players[color].send(message("game.move", move=uci, seq=self.played))
        for client in self.players.values():
            await receive(client, b"game.delta")
        self.played += 1
        return time.perf_counter() - began

    async def play(self, count: int, pace: float | None, offset: float) -> list[float]:
        """`count` moves: one every `pace` seconds, or each as soon as the last is answered.

        A paced move is timed from when it was due, so a stall counts against all that it delays.
        """
        began, latencies = time.perf_counter(), []
        for index in range(count):
            late = 0.0
            if pace:
                late = time.perf_counter() - (began + (offset + index) * pace)
                await asyncio.sleep(max(0, -late))
            latencies.append(max(0, late) + await self.move())
        return latencies

    def close(self) -> None:
        for client in self.players.values():
            client.transport.abort()


async def seat_all(url: str, scripts: Sequence[Script], games: int) -> list[Table]:
    tables: list[Table] = []
    async with asyncio.timeout(PATIENCE):
        for start in range(0, games, 50):
            chosen = (
                scripts[index % len(scripts)] for index in range(start, min(games, start + 50))
            )
            tables += await asyncio.gather(*(Table.seat(url, script) for script in chosen))
    return tables


async def play_all(tables: Sequence[Table], count: int, pace: float | None = None) -> list[float]:
    chance = random.Random(0)
    async with asyncio.timeout(PATIENCE):
        each = await asyncio.gather(*(table.play(count, pace, chance.random()) for table in tables))
    return [latency for latencies in each for latency in latencies]


def close_all(tables: Sequence[Table]) -> None:
    for table in tables:
        table.close()


async def stop_reading(url: str) -> ClientConnection:
    """A client that reads nothing of what it is sent."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", urlsplit(url).port))
    client = await connect(url, sock=narrow, compression=None, ping_interval=None)
    client.transport.pause_reading()
    return client
