"""What every command prints the same way: text, errors and JSON."""

import io
import json
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

ERROR_STATUS = 2

FileArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="A path, or - for standard input.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for other programs.")]


def tolerate_any_text() -> None:
    """Has the standard streams escape what their encoding lacks, where they would raise.

    A pipe on Windows has a legacy code page, and names from files can be in any script.
    """
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Input that the calling program has begun to read cannot be changed.
            with suppress(io.UnsupportedOperation):
                stream.reconfigure(errors="backslashreplace")


def printable(text: str) -> str:
    """The text on one line, without the control characters that a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def print_lines(lines: Iterable[str]) -> None:
    """Print text that may come from a file."""
    typer.echo("\n".join(map(printable, lines)))


def print_error(message: str) -> None:
    # A progress bar stands in for sys.stderr, to keep such lines clear of itself.
    print(f"houserules: {printable(message)}", file=sys.stderr)


def print_warning(message: str) -> None:
    print_error(f"warning: {message}")


def print_json(value: object) -> None:
    """Print a value on one line, so that several of them make JSON Lines."""
    typer.echo(json.dumps(value))
