import queue
import sys
import threading
import tracemalloc

import chess.engine
import chess.variant
import pytest
from chess.engine import Limit

from houserules import Game
from houserules.bot.search.transpositions import EXACTLY, Transpositions
from houserules.bot.uci import Engine
from houserules.bot.uci_limits import read_limits

MATE_IN_TWO = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 1"
MATED = "position startpos moves f2f3 e7e5 g2g4 d8h4"
AN_HOUR = 3_600_000


def answers(*commands, **setup):
    lines = []
    Engine(Game(**setup), lines.append, seed=0).serve(commands)
    return lines


class Talk:
    """An engine whose input stays open."""

    def __init__(self):
        self._said, self._heard = queue.Queue(), queue.Queue()
        engine = Engine(Game(), self._heard.put, seed=0)
        threading.Thread(target=engine.serve, args=[iter(self._said.get, None)]).start()

    def say(self, *commands):
        for command in commands:
            self._said.put(command)

    def until(self, start):
        """What it sends, up to a line with this start."""
        lines = [self._heard.get(timeout=60)]
        while not lines[-1].startswith(start):
            lines.append(self._heard.get(timeout=60))
        return lines

    def has_answered(self):
        self.say("isready")
        return any(line.startswith("bestmove") for line in self.until("readyok"))


@pytest.fixture
def talk():
    talk = Talk()
    yield talk
    talk.say("quit")


@pytest.fixture(scope="module")
def engine():
    command = [sys.executable, "-m", "houserules", "uci"]
    with chess.engine.SimpleEngine.popen_uci(command, timeout=60) as running:
        yield running


@pytest.mark.parametrize(
    "variant", ["chess", "atomic", "crazyhouse", "antichess", "3check", "horde"]
)
def test_python_chess_plays_through_it_and_finds_every_move_legal(engine, variant):
    board = chess.variant.find_variant(variant)()
    while board.ply() < 24 and not board.is_game_over():
        move = engine.play(board, Limit(nodes=100)).move
        assert move in board.legal_moves
        board.push(move)


def test_it_announces_a_mate(engine):
    info = engine.analyse(chess.Board(MATE_IN_TWO), Limit(mate=2))
    assert (info["score"].white().mate(), info["pv"][0].uci()) == (2, "b3b8")


def test_it_castles_as_the_other_program_writes_it(engine):
    for chess960, text in [(False, "e1g1"), (True, "e1h1")]:
        board = chess.Board("4k3/8/8/8/8/8/8/4K2R w K - 0 1", chess960=chess960)
        only = [board.parse_san("O-O")]
        assert engine.play(board, Limit(depth=1), root_moves=only).move.uci() == text


def test_an_endless_search_answers_when_it_is_stopped(engine):
    with engine.analysis(chess.Board()) as analysis:
        assert next(iter(analysis))["depth"] == 1
    assert analysis.wait().move in chess.Board().legal_moves


def test_it_plays_on_a_clock_that_has_all_but_run_out():
    assert answers("position startpos", "go wtime 5 btime -20")[-1].startswith("bestmove ")


def test_a_fen_keeps_the_rules_that_it_was_started_with():
    commands = ["position fen 8/4k1p1/7q/8/8/8/8/1KB3R1 w - - 0 1", "go depth 2"]
    assert answers(*commands, presets=["explosive-rook"])[-1] == "bestmove g1g7"
    assert answers(*commands)[-1] == "bestmove c1h6"


def test_a_level_limits_its_nodes():
    assert " nodes 100 " in answers("setoption name Level value 1", "go movetime 60000")[-2]


def test_it_moves_in_a_dead_position_but_not_after_mate():
    assert answers("position fen k7/8/K7/8/8/8/8/8 b - - 0 1", "go depth 1")[-1] == "bestmove a8b8"
    mated = answers(MATED, "go depth 1")
    assert mated[-1] == "bestmove (none)"


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("position startpos moves e2e5", "cannot move to e5"),
        ("position fen 9/8", "FEN"),
        ("position", "position startpos"),
        ("go nodes many", "nodes needs a whole number"),
        ("setoption name Level value 9", "Level goes from 0 to 5"),
        ("setoption name Hash value 0", "Hash goes from 1 to"),
        ("setoption name Move Overhead", "Move Overhead goes from 0 to"),
        ("setoption name UCI_Chess960 value yes", "true or false"),
        ("setoption name Thread value 2", "did you mean 'threads'"),
        ("setoption name Threads value 4", "no effect: the search uses one thread"),
        ("setoption name SyzygyPath value ./syzygy/", "no effect: the bot reads no tablebases"),
        ("setoption name UCI_Variant value shoggy", "unknown variant"),
        ("postion startpos", "did you mean 'position'"),
    ],
)
def test_a_bad_command_is_explained_and_the_engine_goes_on(command, complaint):
    lines = answers(command, "", "position startpos", "go nodes 30")
    assert lines[0].startswith("info string") and complaint in lines[0]
    assert lines[-1].split()[1] in [move.uci() for move in Game().legal_moves()]


def test_it_gives_no_move_for_a_position_that_it_refused():
    assert answers("position startpos moves e2e5", "go depth 1")[-1] == "bestmove (none)"


def test_it_takes_the_options_that_lichess_bot_sets_by_default(engine):
    stock = {"Move Overhead": 100, "Threads": 4, "Hash": 512, "SyzygyPath": "./syzygy/"}
    engine.configure(stock | {"UCI_ShowWDL": True})
    clocks = Limit(white_clock=3, black_clock=3)
    assert engine.play(chess.Board(), clocks, ponder=True).move in chess.Board().legal_moves
    assert engine.analyse(chess.Board(MATE_IN_TWO), Limit(mate=2))["wdl"].white().wins == 1000
    assert "wdl" not in engine.analyse(chess.Board(), Limit(depth=1))


def test_the_overhead_comes_off_each_move_on_a_clock():
    assert read_limits(["wtime", "60000"], Game(), 100).seconds == 1.9
    assert read_limits(["movetime", "500"], Game(), 100).seconds == 0.5
    lines = answers("setoption name move overhead value 10000", "go wtime 20000 movestogo 2")
    assert "depth 4" not in "".join(lines)


def test_the_table_of_positions_stays_within_its_memory():
    tracemalloc.start()
    table = Transpositions(1)
    for key in range(1 << 59, (1 << 59) + 30_000):
        table.store(key, 3, EXACTLY, 10, 0, 1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 1 << 19 < peak <= 1 << 20


def test_unknown_words_before_a_command_are_skipped():
    assert answers("joho  debug on", "\tjoho ho isready", "joho quit", "isready") == ["readyok"]


def test_a_second_go_leaves_it_listening_and_each_go_gets_its_answer(talk):
    talk.say(f"go movetime {AN_HOUR} searchmoves a2a3 a2a4", "position startpos moves e2e4")
    talk.say(f"go movetime {AN_HOUR} searchmoves h7h5")
    assert not talk.has_answered()
    talk.say("stop")
    assert talk.until("bestmove")[-1].startswith("bestmove a2a")
    assert talk.until("bestmove")[-1] == "bestmove h7h5"


def test_searches_from_a_script_each_run_to_their_limit():
    lines = answers("go nodes 500", "go infinite", "go btime 5", "go nodes 700")
    last_words = [lines[at - 1] for at, line in enumerate(lines) if line.startswith("bestmove")]
    assert len(last_words) == 4
    assert " nodes 500 " in last_words[0] and " nodes 700 " in last_words[3]


@pytest.mark.parametrize(
    ("commands", "last_word"),
    [
        ([MATED], "info depth 0 score mate 0"),
        (["position fen k7/2Q5/1K6/8/8/8/8/8 b - - 0 1"], "info depth 0 score cp 0"),
        (
            ["setoption name UCI_Variant value antichess", "position fen 8/8/8/8/8/p7/P7/8 w - -"],
            "info depth 0 score cp 1000000",
        ),
        (["position nowhere"], "info string there is no position"),
    ],
)
def test_an_endless_search_with_no_move_to_make_still_waits_for_stop(talk, commands, last_word):
    talk.say(*commands, "go infinite")
    talk.until(last_word)
    assert not talk.has_answered()
    talk.say("stop")
    assert talk.until("bestmove") == ["bestmove (none)"]


def test_after_ponderhit_it_thinks_to_its_limits(talk):
    talk.say("go ponder nodes 500")
    assert not talk.has_answered()
    talk.say("ponderhit")
    assert " nodes 500 " in talk.until("bestmove")[-2]
