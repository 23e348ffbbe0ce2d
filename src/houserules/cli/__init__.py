"""The command line: one file a command, registered in `app.py`."""

from houserules.cli.app import main

__all__ = ["main"]
