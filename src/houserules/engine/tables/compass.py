"""Directions and distances on a board whose edges the rules may have joined."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.geometry import WHITE, Area, Geometry
from houserules.engine.board.move import NOWHERE
from houserules.engine.tables.paths import Stride, trace
from houserules.engine.values import EdgeRule
from houserules.notation.lines import Line

# Clockwise from the top of the board, as White sees it. Four places on is the opposite way.
DIRECTIONS: Final = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]


@final
class Compass:
    """Pieces and holes play no part in it."""

    def __init__(self, geometry: Geometry, edge: EdgeRule | None) -> None:
        strides = [Stride(Line(*step), geometry.full_reach, edge, None) for step in DIRECTIONS]
        self._size: Final = geometry.size
        # By origin and direction, the squares in their order.
        self.rays: Final = [
            [trace(geometry, stride, WHITE, origin).squares for stride in strides]
            for origin in range(geometry.size)
        ]
        self._distances: Final[list[list[int] | None]] = [None] * geometry.size
        self._areas: Final[dict[int, Area]] = {}

    def distances(self, origin: int) -> list[int]:
        """To each square, in single steps."""
        found = self._distances[origin]
        if found is None:
            found = [NOWHERE] * self._size
            found[origin], reached, done = 0, [origin], 0
            while done < len(reached):
                for ray in self.rays[reached[done]]:
                    if ray and found[ray[0]] == NOWHERE:
                        found[ray[0]] = found[reached[done]] + 1
                        reached.append(ray[0])
                done += 1
            self._distances[origin] = found
        return found

    def around(self, centre: int, radius: int) -> Area:
        """A square and those within so many single steps of it."""
        area = self._areas.get(radius << 8 | centre)
        if area is None:
            area = Area([distance <= radius for distance in self.distances(centre)])
            self._areas[radius << 8 | centre] = area
        return area

    def offset(self, origin: int, right: int, up: int) -> int:
        """Across and then up, as White sees it, or NOWHERE."""
        across = self._along(origin, 2 if right > 0 else 6, abs(right))
        return NOWHERE if across == NOWHERE else self._along(across, 0 if up > 0 else 4, abs(up))

    def direction(self, origin: int, target: int) -> int:
        """That of the shortest straight or diagonal way to the target, or NOWHERE."""
        found, least = NOWHERE, self._size
        for number, ray in enumerate(self.rays[origin]):
            if target in ray and ray.index(target) < least:
                found, least = number, ray.index(target)
        return found

    def _along(self, origin: int, direction: int, steps: int) -> int:
        ray = self.rays[origin][direction]
        return origin if steps == 0 else ray[steps - 1] if steps <= len(ray) else NOWHERE
