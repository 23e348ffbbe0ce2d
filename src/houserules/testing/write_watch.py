"""Catching, in the act, a hook that changes a game behind the journal's back.

The pieces are noted before each call of a hook, and each difference after it must be one that the
journal holds. Comparing whole games would miss a write that is the same every time.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from operator import attrgetter
from unittest.mock import patch

from houserules.engine.contexts.context import Context
from houserules.engine.contexts.events import Event
from houserules.engine.state.journal import DOOMED, FACT_SET, MOVED, REMOVED, ROLE_SET, SIDE_SET
from houserules.engine.state.piece import Piece
from houserules.engine.state.position import Position
from houserules.errors import PluginError
from houserules.ext.hooks import HOOKS
from houserules.ext.preset import Preset
from houserules.game.play import rulebook

_HookMethod = Callable[[Preset, object], object]

# Each field of a piece, and the kinds of journal entry that change it.
_FIELDS: dict[str, tuple[int, ...]] = {
    "id": (),
    "side": (SIDE_SET,),
    "color": (SIDE_SET,),
    "home_index": (),
    "index": (MOVED,),
    "has_moved": (MOVED, ROLE_SET, SIDE_SET),
    "role": (ROLE_SET, SIDE_SET),
    "is_on_board": (REMOVED,),
    "is_doomed": (DOOMED,),
}
_fields_of = attrgetter(*_FIELDS)


@contextmanager
def watching(presets: Iterable[type[Preset]]) -> Iterator[None]:
    """In games that start inside it, such a hook of these presets raises PluginError."""
    with ExitStack() as undo:
        undo.callback(rulebook._cached.cache_clear)  # Rules hold on to the hooks that they found.
        for preset in set(presets):
            for name in HOOKS:
                if (hook := getattr(preset, name)) is not getattr(Preset, name):
                    undo.enter_context(patch.object(preset, name, _watched(name, hook)))
        rulebook._cached.cache_clear()
        yield


def _watched(name: str, hook: _HookMethod) -> _HookMethod:
    @wraps(hook)
    def call(preset: Preset, ctx: object) -> object:
        if not isinstance(ctx, Context):
            return hook(preset, ctx)  # It is given no game.
        before = _Before(ctx._position)
        answer = hook(preset, ctx)
        if isinstance(ctx, Event):
            deed, advice = before.unjournalled(), "which undo cannot restore; write through ctx"
        else:
            deed, advice = before.any_write(), "but it answers a question, and may only read"
        if deed:
            raise PluginError(f"the hook {name} of {preset.id!r} wrote {deed}, {advice}")
        return answer

    return call


class _Before:
    """A position's pieces and state as a hook found them."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._height = position.writes
        self._state = position.state.copy()
        self._pieces = [piece for army in position.armies for piece in army]
        self._notes = list(map(_note, self._pieces))

    def any_write(self) -> str | None:
        has_journalled = self._position.writes != self._height
        return self.unjournalled() or ("to the game" if has_journalled else None)

    def unjournalled(self) -> str | None:
        """The first change for which the journal has no entry, in words."""
        position, notes = self._position, list(map(_note, self._pieces))
        if notes == self._notes and position.state == self._state:
            return None
        entries = position._entries[self._height : position.writes]
        written = {(entry.piece, entry.write) for entry in entries}
        named = {(entry.piece, entry.name) for entry in entries if entry.write == FACT_SET}
        for piece, old, new in zip(self._pieces, self._notes, notes, strict=True):
            for (field, writes), was, now in zip(_FIELDS.items(), old[0], new[0], strict=True):
                if was != now and not any((piece, write) in written for write in writes):
                    return f"piece.{field} of a {piece.type}"
            for name in _differing(old[1], new[1]):
                if (piece, name) not in named:
                    return f"piece.facts[{name!r}] of a {piece.type}"
            if new[2] > old[2]:
                return f"piece.{list(vars(piece))[-1]} of a {piece.type}"
        unnamed = (
            key for key in _differing(self._state, position.state) if (None, key) not in named
        )
        return next((f"the state {key!r}" for key in unnamed), None)


def _note(piece: Piece) -> tuple[tuple[object, ...], dict[str, object], int]:
    """Its fields, its attributes, and the number of its fields, which can grow if uncompiled."""
    return _fields_of(piece), piece.facts.copy(), len(getattr(piece, "__dict__", ()))


def _differing(old: dict[str, object], new: dict[str, object]) -> list[str]:
    return [name for name in old | new if old.get(name) != new.get(name)]
