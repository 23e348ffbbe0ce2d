"""Loading other people's rules: from installed packages, and from a file."""

import importlib.util
import os
import sys
from collections.abc import Callable
from threading import RLock

from houserules.errors import PluginError, describe
from houserules.ext.registry import all_or_nothing

ENTRY_POINT_GROUP = "houserules.plugins"

_lock = RLock()
_files: list[str] = []
_entry_points: set[str] = set()
_searched = False


def load_installed() -> None:
    """Imports each module in the entry-point group, once. Raises PluginError for a faulty one."""
    global _searched
    with _lock:
        if _searched:
            return
        from importlib.metadata import entry_points  # Slow to import.

        # A plugin's own look-ups come back here, and must not start the search again.
        _searched = True
        try:
            for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda e: e.name):
                if entry.value not in _entry_points:
                    _run(f"{entry.name!r} ({entry.value})", entry.load)
                    _entry_points.add(entry.value)
        except PluginError:
            _searched = False
            raise


def load_plugin(path: str | os.PathLike[str]) -> None:
    """Runs a Python file that registers rules. Loading the same file again does nothing.

    Raises PluginError, naming the file, if it fails; none of its rules is registered then.
    """
    file = os.path.realpath(path)
    with _lock:
        if file in _files:
            return
        if not os.path.isfile(file):
            raise PluginError(f"the plugin {os.fspath(path)} is not a file")
        name = f"houserules_plugin_{len(_files)}"
        spec = importlib.util.spec_from_file_location(name, file)
        if spec is None or spec.loader is None:
            raise PluginError(f"the plugin {os.fspath(path)} is not a Python (.py) file")
        loader = spec.loader
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        _run(os.fspath(path), lambda: loader.exec_module(module))
        _files.append(file)


def loaded_files() -> tuple[str, ...]:
    """The files loaded so far, for a worker process to load in its turn."""
    return tuple(_files)


def _run(name: str, load: Callable[[], object]) -> None:
    try:
        with all_or_nothing():
            load()
    except (Exception, SystemExit) as error:
        cause = error if isinstance(error, PluginError) else describe(error)
        raise PluginError(f"the plugin {name} failed to load: {cause}") from error
