import sys

import chess.engine
import chess.variant
import pytest
from chess.engine import Limit

from houserules import Game
from houserules.bot.uci import Engine

MATE_IN_TWO = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 1"


def answers(*commands, **setup):
    lines = []
    Engine(Game(**setup), lines.append, seed=0).serve(commands)
    return lines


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
    assert " nodes 60 " in answers("setoption name Level value 1", "go movetime 60000")[-2]


def test_it_moves_in_a_dead_position_but_not_after_mate():
    assert answers("position fen k7/8/K7/8/8/8/8/8 b - - 0 1", "go depth 1")[-1] == "bestmove a8b8"
    mated = answers("position startpos moves f2f3 e7e5 g2g4 d8h4", "go depth 1")
    assert mated[-1] == "bestmove (none)"


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("position startpos moves e2e5", "cannot move to e5"),
        ("position fen 9/9", "FEN"),
        ("position", "position startpos"),
        ("go nodes many", "nodes needs a whole number"),
        ("setoption name Level value 9", "Level goes from 1 to 5"),
        ("setoption name UCI_Variant value shogi", "unknown variant"),
        ("postion startpos", "did you mean 'position'"),
    ],
)
def test_a_bad_command_is_explained_and_the_engine_goes_on(command, complaint):
    lines = answers(command, "", "position startpos", "go nodes 30")
    assert lines[0].startswith("info string") and complaint in lines[0]
    assert lines[-1].split()[1] in [move.uci() for move in Game().legal_moves()]


def test_it_gives_no_move_for_a_position_that_it_refused():
    assert answers("position startpos moves e2e5", "go depth 1")[-1] == "bestmove (none)"
