"""What can be wrong with a profile or a custom modifier, and where."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from houserules.errors import ProfileError

Path = tuple[str | int, ...]
"""The keys and indexes that lead to a field or a block."""

MALFORMED = ProfileError.code
_PROBLEMS_IN_A_MESSAGE = 3


@dataclass(frozen=True)
class Problem:
    """An error or a warning. `code` is stable, and `path` leads to the field or block at fault.

    Where `message` speaks of a file's keys and ids, `plain` says the same in an editor's labels.
    """

    code: str
    message: str
    path: Path = ()
    plain: str | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Report:
    """A profile can be played if it has no `errors`."""

    errors: list[Problem]
    warnings: list[Problem]


class RefusedError(ProfileError):
    """A refusal that keeps each of its `problems`, so that an editor can show them in place."""

    def __init__(self, problems: Sequence[Problem], *, code: str | None = None) -> None:
        message = ". ".join(str(problem) for problem in problems[:_PROBLEMS_IN_A_MESSAGE])
        if len(problems) > _PROBLEMS_IN_A_MESSAGE:
            message += f" (and {len(problems) - _PROBLEMS_IN_A_MESSAGE} more)"
        super().__init__(message, code=code)
        self.problems = list(problems)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.problems,), self.__dict__


def malformed(path: Path, message: str, plain: str | None = None) -> Problem:
    """The problem of a field that cannot be read. Its message begins with the place."""
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in path)
    placed = f"{place.lstrip('.')}: {message}" if path else message
    return Problem(MALFORMED, placed, path, plain or message)
