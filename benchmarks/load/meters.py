"""Timed play. What is compared takes turns in short bursts, as a machine's speed drifts."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from benchmarks.load.scripts import Script
from benchmarks.load.servers import Running
from benchmarks.load.tables import Table, close_all, play_all, seat_all


@dataclass
class Meter:
    """Adds up the bursts that one set of games plays flat out."""

    server: Running
    tables: list[Table]
    seconds: float = 0
    cpu_seconds: float = 0
    latencies: list[float] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def cpu_per_move(self) -> float:
        return self.cpu_seconds / len(self.latencies)

    async def burst(self, count: int) -> None:
        """Every game plays `count` moves."""
        cpu, began = self.server.cpu_seconds(), time.perf_counter()
        self.latencies += await play_all(self.tables, count)
        self.seconds += time.perf_counter() - began
        self.cpu_seconds += self.server.cpu_seconds() - cpu


@dataclass
class Load(Meter):
    """So many games at once, which give way to new ones after `length` moves.

    `memory` is the bytes for each room when the first games had reached that length.
    """

    scripts: Sequence[Script] = ()
    length: int = 0
    memory_before: int = 0
    memory: float | None = None

    @classmethod
    async def seat(
        cls, server: Running, scripts: Sequence[Script], games: int, length: int
    ) -> "Load":
        # Rooms of every kind come first, so that shared tables are not billed to rooms.
        warm = await seat_all(server.url, scripts, len(scripts))
        await play_all(warm, length)
        close_all(warm)
        before = server.memory()
        tables = await seat_all(server.url, scripts, games)
        return cls(server, tables, scripts=scripts, length=length, memory_before=before)

    async def burst(self, count: int) -> None:
        while count:
            if self.tables[0].played == self.length:
                close_all(self.tables)
                self.tables = await seat_all(self.server.url, self.scripts, len(self.tables))
            part = min(count, self.length - self.tables[0].played)
            await super().burst(part)
            count -= part
            if self.memory is None and self.tables[0].played == self.length:
                self.memory = (self.server.memory() - self.memory_before) / len(self.tables)
