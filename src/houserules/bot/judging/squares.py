"""What each square adds to the worth of a piece that stands on it."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from houserules.engine.board.geometry import Geometry
from houserules.engine.rules.role import Role
from houserules.engine.rules.worth import mobilities

FAR: Final = 6
"""So many steps from its promotion, or more, a piece has no thought of it."""


@lru_cache(maxsize=8)
def distances(geometry: Geometry) -> list[list[int]]:
    """Between any two squares, in king steps."""
    files, squares = geometry.files, range(geometry.size)
    return [
        [max(abs(a % files - b % files), abs(a // files - b // files)) for b in squares]
        for a in squares
    ]


@lru_cache(maxsize=64)
def steps_to(zone: frozenset[int], geometry: Geometry) -> list[int]:
    """From each square, up to `FAR`."""
    return [min([FAR] + [row[goal] for goal in zone]) for row in distances(geometry)]


def outwards(index: int, geometry: Geometry) -> int:
    """In half squares from the centre, across and along."""
    return _sideways(index, geometry) + abs(2 * (index // geometry.files) - geometry.ranks + 1)


def usual_reach(role: Role) -> float:
    """How many squares it can expect to reach, from those where it can move at all."""
    reach = [each for each in mobilities(role.table) if each > 0]
    return max(1.0, sum(reach) / max(1, len(reach)))


def of_piece(
    role: Role, kind: str, side: int, geometry: Geometry, weights: dict[str, float]
) -> list[float]:
    reach, usual = mobilities(role.table), usual_reach(role)
    per_reach, centre = weights[f"{kind}.reach"], weights[f"{kind}.centre"]
    forward, home = weights[f"{kind}.forward"], weights[f"{kind}.home"]
    invader = weights[f"{kind}.invader"]
    squares = []
    for index in range(geometry.size):
        rank = geometry.own_rank(index, side)
        bonus = per_reach * (reach[index] - usual) / usual
        bonus += centre * (0.5 - _sideways(index, geometry) / geometry.files)
        bonus += forward * (min(rank, geometry.ranks * 5 // 8) / geometry.ranks - 0.25)
        if rank == 0:
            bonus += home
        elif rank >= geometry.ranks - 2:
            bonus += invader
        squares.append(bonus)
    return squares


def of_pawn(role: Role, side: int, geometry: Geometry, weights: dict[str, float]) -> list[float]:
    reach, usual = mobilities(role.table), usual_reach(role)
    squares = []
    for index in range(geometry.size):
        rank, sideways = geometry.own_rank(index, side), _sideways(index, geometry)
        bonus = weights["pawn.centre"] * (0.5 - sideways / geometry.files)
        if not role.promotes:
            bonus += weights["pawn.reach"] * (reach[index] - usual) / usual
        if sideways <= 1 and rank > 1:
            bonus += weights["pawn.in-centre"] * (1.0 if rank > 2 else 0.5)
        bonus += weights["pawn.forward"] * (rank / geometry.ranks - 0.25)
        squares.append(bonus)
    return squares


def of_royal(role: Role, side: int, geometry: Geometry, weights: dict[str, float]) -> list[float]:
    squares = []
    for index in range(geometry.size):
        rank, sideways = geometry.own_rank(index, side), _sideways(index, geometry)
        if role.confines is not None:
            bonus = weights["royal.confined.forward"] * rank
            bonus += weights["royal.confined.aside"] * sideways / 2
        else:
            bonus = weights["royal.wing"] * min(sideways, geometry.files - 3) / 2
            bonus += weights["royal.outwards"] * outwards(index, geometry) / 2
            bonus += weights["royal.off-home"] * min(rank, 1)
            bonus += weights["royal.forward"] * max(0, min(rank, 4) - 1)
        squares.append(bonus)
    return squares


def _sideways(index: int, geometry: Geometry) -> int:
    return abs(2 * (index % geometry.files) - geometry.files + 1)
