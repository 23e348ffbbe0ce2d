"""Movement tables read backward: from a square, the paths by which it can be captured."""

from __future__ import annotations

from typing import Final, final

from houserules.engine.board.move import NOWHERE
from houserules.engine.tables.table import Step, Table, thread


@final
class AttackMap:
    """One side's tables, merged. Table number n is bit n of a step's `attackers`."""

    def __init__(self, size: int, tables: list[Table]) -> None:
        self.tables: Final = tables
        self._roots: Final[list[Step | None]] = [None] * size

    def first(self, target: int) -> Step | None:
        """The first step outward from `target`."""
        root = self._roots[target]
        if root is None:
            root = self._build(target)
            self._roots[target] = root
        return root.if_empty

    def _build(self, target: int) -> Step:
        root = Step(NOWHERE, None)
        for number, table in enumerate(self.tables):
            bit = 1 << number
            for step in _origins(root, table, target):
                step.attackers |= bit
            if table.facing is not None:
                for step in _origins(root, table.facing, target):
                    if step.attackers & bit == 0:
                        step.attackers |= bit
                        step.facers |= bit
        thread(root.if_empty, None)
        return root


def _origins(root: Step, table: Table, target: int) -> list[Step]:
    """Adds the table's captures on `target` to the tree, backward. Returns where each starts."""
    found = []
    for landing in table.captures_onto[target]:
        before = landing.parent
        if landing.capture is None or before is None or before.passes(target):
            continue
        step = root
        while before is not None and before.square != NOWHERE:
            step = step.child(before.square)
            before = before.parent
        found.append(step.child(landing.capture.origin))
    return found
