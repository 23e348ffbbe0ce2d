"""What every command prints the same way: errors and JSON."""

import json
from typing import Annotated

import typer

ERROR_STATUS = 2

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for other programs.")]


def printable(text: str) -> str:
    """The text on one line, without the control characters that a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def print_error(message: str) -> None:
    typer.echo(f"houserules: {printable(message)}", err=True)


def print_json(value: object) -> None:
    """Print a value on one line, so that several of them make JSON Lines."""
    typer.echo(json.dumps(value))
