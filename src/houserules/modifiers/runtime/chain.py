"""What one half-move has set off so far, and the limits on that."""

from typing import Final

from houserules.engine.contexts.events import Event
from houserules.engine.state.piece import Piece
from houserules.modifiers import reports
from houserules.modifiers.runtime.program import Loadout

MAX_LEVELS: Final = 8
MAX_RUNS: Final = 1000
MAX_CATCH_UPS: Final = 8
"""How often gates and auras are worked out again in the middle of a half-move's triggers."""

STOPPED: Final = "A chain of abilities was stopped"

_NOTE: Final = "modifier chain"


class Chain:
    """It lives in the engine's notes, so each half-move and each trial starts with a new one."""

    def __init__(self) -> None:
        self.level = 0
        self.runs = 0
        self.catch_ups = 0
        self.stopped = False
        self.origins: dict[Piece, str] = {}
        # The move's own arrivals, whose triggers wait for the presets' side effects.
        self.arrivals: dict[Piece, str] = {}
        # What a piece that has just promoted held before, and its new type.
        self.promoted: dict[Piece, tuple[Loadout, str]] = {}
        # The triggers that changed something. Only a real half-move has any.
        self.effective: set[int] = set()
        # The side whose turn has started.
        self.starting: str | None = None
        # The revision and the side to move for which gates and auras were last worked out.
        self.surveyed = -1

    def stop(self, ctx: Event, limit: str) -> None:
        if not self.stopped:
            self.stopped = True
            reports.announce(ctx, f"{STOPPED} at {limit}.")


def chain_of(ctx: Event) -> Chain:
    notes = ctx.notes
    chain = notes.get(_NOTE)
    if not isinstance(chain, Chain):
        chain = notes[_NOTE] = Chain()
    return chain


def effective_firings(notes: dict[str, object] | None) -> set[int]:
    """The ids of the triggers that changed something in the half-move that left these notes."""
    chain = (notes or {}).get(_NOTE)
    return chain.effective if isinstance(chain, Chain) else set()
