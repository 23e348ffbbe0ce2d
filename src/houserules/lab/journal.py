"""The games that a run has finished, kept on disk so that an interrupted run resumes."""

import json
from dataclasses import asdict
from pathlib import Path

from houserules.lab.experiment import Conditions
from houserules.lab.selfplay import Played


class Journal:
    """One line a game, in a file named after the conditions, so no other run can take it up."""

    def __init__(self, folder: Path, conditions: Conditions) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._path = folder / f"{conditions.key}.jsonl"
        self._path.touch()
        self.played: dict[int, Played] = {}
        for line in self._path.read_bytes().splitlines():
            try:
                played = Played(**json.loads(line))
            except (ValueError, TypeError):
                continue  # Blank, or cut short by a crash. That game is played again.
            self.played[played.number] = played

    def keep(self, played: Played) -> None:
        """A game that is known already is not counted again."""
        if played.number not in self.played:
            with self._path.open("a", encoding="utf-8") as file:
                # The line break comes first, to close any line that a crash left open.
                file.write("\n" + json.dumps(asdict(played)))
            self.played[played.number] = played

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)
