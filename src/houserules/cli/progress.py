"""Progress on long work. It goes to standard error, and only to a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from houserules.reading.text import Source

if TYPE_CHECKING:
    from rich.progress import Progress


def _display(wanted: bool = True) -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    shown = wanted and sys.stderr.isatty()
    return Progress(console=console, transient=True, redirect_stdout=False, disable=not shown)


@contextmanager
def steps(label: str, total: int) -> Iterator[Callable[[], None]]:
    """A bar for so many steps. Call the function that it gives after each."""
    with _display() as display:
        task = display.add_task(label, total=total)
        yield lambda: display.advance(task)


@contextmanager
def shares() -> Iterator[Callable[[str, float], None]]:
    """A bar for work of a changing size. Tell the function what goes on, and the share done."""
    with _display() as display:
        task = display.add_task("", total=1)
        yield lambda label, share: display.update(task, description=label, completed=share)


@contextmanager
def reading(file: Path, *, show_bar: bool = True) -> Iterator[Source]:
    """The file, with a bar that follows the reading. `-` is standard input."""
    if str(file) == "-":
        yield sys.stdin.buffer
    elif not file.is_file():
        yield file  # A pipe has no length, and a missing file is for the reader to report.
    else:
        with (
            _display(show_bar) as display,
            display.open(file, "rb", description="Reading") as stream,
        ):
            yield stream
