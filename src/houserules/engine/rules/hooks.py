"""Calling one rule's hook: naming it when it fails, and checking what it returns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, Literal, Protocol, TypeVar, final

from houserules.engine.board.move import Move
from houserules.engine.values import Blast, PieceKey, Reads
from houserules.errors import PluginError, WorkLimitError, describe
from houserules.notation.squares import Color

T = TypeVar("T")

Relevance = Literal["unused", "harmless", "reshapes", "full"] | Blast

# The most that a hook can add to a move. Each includes those before it.
PLAIN: Final = 0  # Nothing that bears on whether the move is legal.
RESHAPES: Final = 1  # Pieces may move otherwise, within their `widest_movements`.
BLASTS: Final = 2  # Pieces near the target may be lost, and its victim reborn.
ANYTHING: Final = 3

_EFFECTS: Final = {"harmless": PLAIN, "reshapes": RESHAPES, "full": ANYTHING}


class Rule(Protocol):
    """What the engine needs of an active preset. Its hooks are its methods, found by name."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def description(self) -> str: ...

    @property
    def piece_attributes(self) -> tuple[str, ...]: ...

    @property
    def key(self) -> str:
        """Text that is equal for equal rules: the id, the scope and the options."""

    def covers(self, color: Color) -> bool: ...

    def relevance(self, hook: str, piece: PieceKey | None) -> Relevance: ...

    def widest_movements(self, piece: PieceKey) -> Sequence[object] | None: ...

    def unconditional_movement(self, modifiers: object) -> object: ...


class HandRule(Rule, Protocol):
    """The rule that serves all those which use the hands. No player chooses it."""

    def as_hashed(self, state: dict[str, object]) -> dict[str, object]: ...


class HookArgument:
    """The base of everything that a hook is given."""

    def __init__(self) -> None:
        # The id of the rule being called. One argument serves each rule in turn.
        self._owner = ""


@final
class Hook:
    """One hook of one rule."""

    def __init__(
        self,
        owner: str,
        name: str,
        function: Callable[..., object],
        effect: int,
        blast: Blast | None = None,
    ) -> None:
        self.owner: Final = owner
        self.name: Final = name
        self.effect: Final = effect
        self.radius: Final[int] = 0 if blast is None else blast.radius
        self.rebirths: Final[frozenset[str] | None] = None if blast is None else blast.rebirths
        # What `@only` and `@reads` have declared.
        self.only: Final[tuple[str, ...] | None] = getattr(function, "only", None)
        self.reads: Final[Reads | None] = getattr(function, "reads", None)
        self._function: Final = function

    def call(self, argument: HookArgument) -> object:
        argument._owner = self.owner
        try:
            return self._function(argument)
        except (PluginError, WorkLimitError):
            raise
        except Exception as error:
            raise self.fault(f"raised {describe(error)}") from error

    def fault(self, what: str) -> PluginError:
        return PluginError(f"the hook {self.name} of {self.owner!r} {what}")

    def wrong(self, answer: object, wanted: str) -> PluginError:
        return self.fault(f"returned {repr(answer)[:80]}, where it must return {wanted}")

    def flag(self, argument: HookArgument) -> bool:
        answer = self.call(argument)
        if not isinstance(answer, bool):
            raise self.wrong(answer, "True or False")
        return answer

    def opinion(self, argument: HookArgument) -> bool | None:
        answer = self.call(argument)
        if answer is not None and not isinstance(answer, bool):
            raise self.wrong(answer, "True, False or None")
        return answer

    def number(self, argument: HookArgument) -> float:
        answer = self.call(argument)
        if isinstance(answer, float) and abs(answer) < 1e18:
            return answer
        if isinstance(answer, int):
            return float(answer)
        raise self.wrong(answer, "a number")

    def one(self, answer: object, kind: type[T]) -> T:
        if not isinstance(answer, kind):
            raise self.wrong(answer, f"a {kind.__name__}")
        return answer

    def many(self, answer: object, kind: type[T]) -> list[T]:
        items: list[T] = []
        for item in self._items(answer):
            if not isinstance(item, kind):
                raise self.wrong(answer, f"a list of {kind.__name__}")
            items.append(item)
        return items

    def moves(self, answer: object) -> list[Move]:
        """As `many`, for the type that is checked most often."""
        moves: list[Move] = []
        for item in self._items(answer):
            if not isinstance(item, Move):
                raise self.wrong(answer, "a list of Move")
            moves.append(item)
        return moves

    def _items(self, answer: object) -> list[object]:
        if isinstance(answer, list):
            return answer
        if isinstance(answer, tuple):
            return list(answer)
        raise self.wrong(answer, "a list")


def resolve(rule: Rule, name: str, piece: PieceKey | None = None) -> Hook | None:
    """The rule's hook of this name, unless it has none for such a piece."""
    relevance: object
    try:
        relevance = rule.relevance(name, piece)
    except Exception as error:
        raise PluginError(
            f"the relevance of {rule.id!r} for {name} raised {describe(error)}"
        ) from error
    if relevance == "unused":
        return None
    if isinstance(relevance, Blast):
        return Hook(rule.id, name, getattr(rule, name), BLASTS, relevance)
    if not isinstance(relevance, str) or relevance not in _EFFECTS:
        raise PluginError(
            f"the relevance of {rule.id!r} for {name} is {relevance!r}, "
            "where it must be 'unused', 'harmless' or 'full', 'reshapes' or a Blast"
        )
    return Hook(rule.id, name, getattr(rule, name), _EFFECTS[relevance])


def run(hooks: list[Hook], argument: HookArgument) -> None:
    for hook in hooks:
        hook.call(argument)


def all_agree(hooks: list[Hook], argument: HookArgument) -> bool:
    for hook in hooks:
        if not hook.flag(argument):
            return False
    return True


def first_opinion(hooks: list[Hook], argument: HookArgument) -> bool | None:
    for hook in hooks:
        answer = hook.opinion(argument)
        if answer is not None:
            return answer
    return None


def effect_of(hooks: list[Hook]) -> int:
    return max([PLAIN] + [hook.effect for hook in hooks])
