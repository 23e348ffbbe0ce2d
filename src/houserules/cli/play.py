"""`houserules play`."""

from collections.abc import Callable
from pathlib import Path

import typer

from houserules.cli import setup_options as given
from houserules.cli.output import print_lines
from houserules.errors import HouserulesError
from houserules.formats.san import write_san
from houserules.game.game import Game
from houserules.game.records import MoveRecord

_HELP = """\
Type a move, as SAN (Nf3) or UCI (g1f3), or one of these:
  moves      list the legal moves
  undo       take back the last move
  draw       claim a draw, or agree to one
  resign     give up the game
  board      show the board again
  fen, pgn   print the position, or the game
  save FILE  write the game: as PGN if FILE ends in .pgn, otherwise as a saved game
  quit       leave"""


def play(
    setup: given.SetupFile = None,
    layout: given.LayoutOption = None,
    fen: given.FenOption = None,
    preset: given.PresetOption = None,
    profile: given.ProfileOption = None,
    seed: given.SeedOption = None,
) -> None:
    """Play a game in the terminal.

    \b
    Example: houserules play --preset piece-hp --preset explosive-rook
    """
    _Table(given.start_game(setup, layout, fen, preset, profile, seed)).run()


class _Table:
    """A game at the prompt. It stays open after the result, for `save` and `undo`."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._saved: set[Path] = set()
        self._commands: dict[str, Callable[[], object]] = {
            "help": lambda: typer.echo(_HELP),
            "moves": self._list_moves,
            "undo": lambda: self._change(game.undo),
            "draw": lambda: self._change(self._draw),
            "resign": lambda: self._change(lambda: game.resign(game.turn)),
            "board": self._show,
            "fen": lambda: typer.echo(game.fen()),
            "pgn": lambda: typer.echo(game.to_pgn()),
        }

    def run(self) -> None:
        from houserules.game.wording import describe_rules

        print_lines([*describe_rules(self._game), "Type a move, or 'help'."])
        self._show()
        while (line := self._ask(self._prompt())) not in (None, "quit", "exit"):
            try:
                self._obey(line or "")
            except HouserulesError as error:
                print_lines([str(error)])

    def _prompt(self) -> str:
        return (
            "Game over (save FILE, undo, quit)> " if self._game.result else f"{self._game.turn}> "
        )

    @staticmethod
    def _ask(prompt: str) -> str | None:
        try:
            return input(prompt).strip()
        except EOFError:
            typer.echo()
            return None

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        if word.lower() == "save":
            self._save(rest.strip())
        elif line.lower() in self._commands:
            self._commands[line.lower()]()
        elif line:
            self._report(self._game.play(line))

    def _report(self, record: MoveRecord) -> None:
        print_lines([f"{record.color.title()} plays {record.san}.", *record.lines])
        self._show()

    def _show(self) -> None:
        print_lines(["", *str(self._game).split("\n")])

    def _change(self, action: Callable[[], None]) -> None:
        action()
        self._show()

    def _list_moves(self) -> None:
        moves, position = self._game.legal_moves(), self._game._match.position
        typer.echo(" ".join(sorted(write_san(position, move, moves) for move in moves)) or "None.")

    def _draw(self) -> None:
        if self._game.can_claim_draw():
            self._game.claim_draw()
        else:
            self._game.agree_draw()

    def _save(self, name: str) -> None:
        if not name:
            raise HouserulesError("say where, as in: save game.pgn")
        text = self._game.to_pgn() if name.lower().endswith(".pgn") else self._game.to_json()
        try:
            path = Path(name).expanduser()
            if path.exists() and path not in self._saved:
                answer = self._ask(f"{name} exists. Replace it? [y/N] ") or ""
                if answer.lower() not in ("y", "yes"):
                    raise HouserulesError("Not saved.")
            path.write_text(text, encoding="utf-8")
        except (OSError, RuntimeError) as error:  # RuntimeError: `~name` is nobody's home.
            raise HouserulesError(f"cannot save {name}: {error}") from error
        self._saved.add(path)
        print_lines([f"Saved {name}."])
