"""One UCI `go`, answered on a thread of its own so that commands are still heard."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Event, Thread

from houserules.bot import uci_moves
from houserules.bot.levels import LEVELS
from houserules.bot.search.scores import WIN
from houserules.bot.thinking import MAX_DEPTH, think
from houserules.bot.thought import Line, Thought
from houserules.bot.uci_limits import read_limits
from houserules.bot.uci_options import CHESS960, HASH, LEVEL, MULTI_PV, OVERHEAD, SHOW_WDL, Settings
from houserules.errors import HouserulesError
from houserules.game.game import Game, match_of

NO_POSITION = "there is no position, since the last one was refused"
# Of a move's time, what is kept for the step that closes its turn; and that step's least nodes.
_STEP_SHARE = 0.25
_STEP_NODES = 500


def remark(text: object) -> str:
    return f"info string {' '.join(str(text).split())}"


class Go(Thread):
    """It starts thinking when the search `after` has answered, so answers keep their order."""

    def __init__(
        self,
        game: Game | None,
        words: list[str],
        settings: Settings,
        seed: int | None,
        send: Callable[[str], None],
        after: "Go | None",
    ) -> None:
        super().__init__()
        self._game = game
        self._words = words
        self._settings = settings
        self._seed = seed
        self._send = send
        self._after = after
        self._released = Event()
        self._must_stop = False

    @property
    def is_pondering(self) -> bool:
        return "ponder" in self._words

    def release(self) -> None:
        """Lets it answer unasked: at its limits, or at once if it has none."""
        self._released.set()

    def stop(self) -> None:
        self._must_stop = True
        self.release()

    def run(self) -> None:
        """Every `go` gets its `bestmove`, or the other program would wait for ever."""
        if self._after is not None:
            self._after.join()
            self._after = None
        if self.is_pondering:
            self._released.wait()
        best = "(none)"
        try:
            if self._game is None:
                raise HouserulesError(NO_POSITION)
            if self._game.result is None:
                best = self._think(self._game)
            else:
                self._tell_result(self._game)
        except HouserulesError as error:
            self._send(remark(error))
        finally:
            if "infinite" in self._words:
                self._released.wait()
            self._send(f"bestmove {best}")

    def _think(self, game: Game) -> str:
        started, level = time.monotonic(), LEVELS.get(int(self._settings[LEVEL]))
        limits = read_limits(self._words, game, int(self._settings[OVERHEAD]))
        budgets = [nodes for nodes in (limits.nodes, level and level.nodes) if nodes]

        wanted = int(self._settings[MULTI_PV])
        is_joined, allowed = uci_moves.joins_steps(match_of(game)), limits.seconds
        search = partial(
            think,
            depth=limits.depth or MAX_DEPTH,
            seed=self._seed,
            whim=level.whim if level else 0,
            carelessness=level.carelessness if level else 0,
            megabytes=int(self._settings[HASH]),
        )

        def tell(thought: Thought) -> None:
            seconds = max(time.monotonic() - started, 1e-3)
            for number, line in enumerate(thought.lines, 1):
                rank, texts = f" multipv {number}" if wanted > 1 else "", self._texts(game, line)
                self._send(
                    f"info depth {thought.depth}{rank} {self._score_of(line)} "
                    f"nodes {thought.nodes} nps {int(thought.nodes / seconds)} "
                    f"time {int(seconds * 1000)}" + (f" pv {' '.join(texts)}" if texts else "")
                )

        thought = search(
            game,
            seconds=allowed * (1 - _STEP_SHARE) if allowed and is_joined else allowed,
            nodes=min(budgets, default=None),
            lines=wanted,
            among=limits.among,
            is_stopped=self._released.is_set if limits.is_endless else lambda: self._must_stop,
            on_depth=tell,
        )

        def with_its_step(line: Line) -> Line:
            """`stop` does not cut this short, or a step at random would spoil the move."""
            if self._texts(game, line):
                return line
            after, share = game.copy(), _STEP_SHARE / len(thought.lines)
            after.play(line.moves[0])
            nodes = _STEP_NODES + int(thought.nodes * share) * (not self._must_stop)
            step = search(after, seconds=allowed and allowed * share, nodes=nodes).move
            return replace(line, moves=(line.moves[0], step))

        if is_joined:
            thought = replace(thought, lines=tuple(map(with_its_step, thought.lines)))
        tell(thought)
        return self._texts(game, thought.lines[0])[0]

    def _tell_result(self, game: Game) -> None:
        winner = game.result and game.result.winner
        if winner is None:
            score = self._proven("cp 0", "0 1000 0")
        elif winner == game.turn:
            score = self._proven(f"cp {WIN}", "1000 0 0")  # `mate 0` would be read as a loss.
        else:
            score = self._proven("mate 0", "0 0 1000")
        self._send(remark(f"The game is over. {game.result}"))
        self._send(f"info depth 0 {score}")

    def _score_of(self, line: Line) -> str:
        distance = line.wins_in
        if distance is None:
            return f"score cp {line.score}"
        if distance > 0:
            return self._proven(f"mate {(distance + 1) // 2}", "1000 0 0")
        return self._proven(f"mate {distance // 2}", "0 0 1000")

    def _proven(self, score: str, chances: str) -> str:
        """Only a certain result has chances, since the bot has no model of them."""
        return f"score {score}" + (f" wdl {chances}" if self._settings[SHOW_WDL] == "true" else "")

    def _texts(self, game: Game, line: Line) -> list[str]:
        return uci_moves.line_texts(game, line.moves, self._settings[CHESS960] == "true")
