"""The Universal Chess Interface: the bot as an engine for other programs."""

import time
from collections.abc import Callable, Iterable
from threading import Event, Thread

from houserules.bot.levels import LEVELS
from houserules.bot.thinking import MAX_DEPTH, Thought, think
from houserules.bot.uci_limits import Limits, read_limits
from houserules.build import VERSION
from houserules.engine.move import Move
from houserules.errors import HouserulesError, unknown
from houserules.formats.pgn_tags import setup_from_tags
from houserules.game.game import Game
from houserules.game.match import Match

# `chess` stands for the setup that the engine was started with. The rest are lichess's.
_VARIANTS = (
    *("chess", "antichess", "atomic", "crazyhouse"),
    *("horde", "kingofthehill", "racingkings", "3check"),
)
_OPTIONS = (
    f"option name Level type spin default 0 min 0 max {len(LEVELS)}",
    "option name UCI_Chess960 type check default false",
    f"option name UCI_Variant type combo default chess var {' var '.join(_VARIANTS)}",
)


class Engine:
    """`startpos` is the game that it is given, and a FEN keeps that game's rules."""

    def __init__(self, start: Game, send: Callable[[str], None], seed: int | None = None) -> None:
        self._own = self._start = start
        self._game: Game | None = start
        self._send = send
        self._seed = seed
        self._level = 0
        self._writes_king_onto_rook = False
        self._stop = Event()
        self._search: Thread | None = None
        self._is_endless = False
        self._commands: dict[str, Callable[[list[str]], object]] = {
            "uci": self._introduce,
            "isready": lambda words: send("readyok"),
            "setoption": self._set_option,
            "ucinewgame": lambda words: self._set_position(["startpos"]),
            "position": self._set_position,
            "go": self._go,
            "stop": lambda words: self._finish(at_once=True),
            "ponderhit": lambda words: self._finish(at_once=True),
            "debug": lambda words: None,
        }

    def serve(self, lines: Iterable[str]) -> None:
        """Obeys commands until `quit`. If the input ends first, a search with limits runs out."""
        try:
            for line in lines:
                command, *words = line.split() or [""]
                if command == "quit":
                    return
                if command:
                    self._obey(command, words)
            self._finish(at_once=self._is_endless)
        finally:
            self._finish(at_once=True)

    def _obey(self, command: str, words: list[str]) -> None:
        try:
            if command not in self._commands:
                raise HouserulesError(unknown("command", command, self._commands))
            self._commands[command](words)
        except HouserulesError as error:
            self._complain(error)

    def _complain(self, error: HouserulesError) -> None:
        self._send(f"info string {' '.join(str(error).split())}")

    def _introduce(self, words: list[str]) -> None:
        names = (f"id name houserules {VERSION}", "id author the houserules authors")
        for line in (*names, *_OPTIONS, "uciok"):
            self._send(line)

    def _set_option(self, words: list[str]) -> None:
        name, _, value = " ".join(words[1:]).lower().partition(" value ")
        if name == "uci_chess960":
            self._writes_king_onto_rook = value == "true"
        elif name == "level":
            if value not in map(str, (0, *LEVELS)):
                raise HouserulesError(f"Level goes from 1 to {len(LEVELS)}, or is 0 for no limit")
            self._level = int(value)
        elif name == "uci_variant":
            self._set_variant(value)
        else:
            raise HouserulesError(unknown("option", name, ("level", "uci_chess960", "uci_variant")))

    def _set_variant(self, name: str) -> None:
        if name == "chess":
            self._start = self._own
        else:
            self._start = Game._of(Match.start(setup_from_tags({"Variant": name})))
        self._game = self._start

    def _set_position(self, words: list[str]) -> None:
        self._game = None  # After a fault, a move for the position before would mislead.
        place, _, moves = " ".join(words).partition(" moves")
        if place == "startpos":
            game = self._start.copy()
        elif place.startswith("fen "):
            game = Game.from_setup(self._start.setup | {"fen": place.removeprefix("fen ")})
        else:
            raise HouserulesError("write 'position startpos' or 'position fen FEN', then any moves")
        match = game._match
        for move in moves.split():
            match.play(match.find_move(move, play_on=True))
        if match.may_play_on:
            match.result = None  # Whether a drawn game goes on is for the other program to say.
        self._game = game

    def _go(self, words: list[str]) -> None:
        self._finish(at_once=self._is_endless)
        self._stop.clear()
        self._search = Thread(target=self._answer, args=(self._game, words))
        self._is_endless = not {*words} & {"movetime", "nodes", "depth", "mate", "wtime", "btime"}
        self._is_endless |= bool({*words} & {"infinite", "ponder"})
        self._search.start()

    def _finish(self, *, at_once: bool) -> None:
        if at_once:
            self._stop.set()
        if self._search is not None:
            self._search.join()

    def _answer(self, game: Game | None, words: list[str]) -> None:
        """Every `go` gets its `bestmove`, or the other program would wait for ever."""
        best = "(none)"
        try:
            if game is None:
                raise HouserulesError("there is no position, since the last one was refused")
            limits = read_limits(words, game)
            best = self._text(self._think(game, limits), game)
            if limits.waits_for_stop:
                self._stop.wait()
        except HouserulesError as error:
            self._complain(error)
        finally:
            self._send(f"bestmove {best}")

    def _think(self, game: Game, limits: Limits) -> Move:
        started, level = time.monotonic(), LEVELS.get(self._level)
        budgets = [nodes for nodes in (limits.nodes, level and level.nodes) if nodes]

        def tell(thought: Thought) -> None:
            seconds = max(time.monotonic() - started, 1e-3)
            self._send(
                f"info depth {thought.depth} score {_score(thought)} nodes {thought.nodes} "
                f"nps {int(thought.nodes / seconds)} time {int(seconds * 1000)} "
                f"pv {self._text(thought.move, game)}"
            )

        thought = think(
            game,
            seconds=limits.seconds,
            nodes=min(budgets, default=None),
            depth=limits.depth or MAX_DEPTH,
            seed=self._seed,
            whim=level.whim if level else 0,
            among=limits.among,
            is_stopped=self._stop.is_set,
            on_depth=tell,
        )
        tell(thought)
        return thought.move

    def _text(self, move: Move, game: Game) -> str:
        if move.is_castling and self._writes_king_onto_rook:
            return f"{move.from_square}{game._match.position.geometry.names[move.other]}"
        return move.uci()


def _score(thought: Thought) -> str:
    distance = thought.wins_in
    if distance is None:
        return f"cp {thought.score}"
    return f"mate {(distance + 1) // 2 if distance > 0 else distance // 2}"
