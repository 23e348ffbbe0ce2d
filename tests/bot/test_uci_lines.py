"""The `pv` and `MultiPV`."""

import sys

import chess.engine
import pytest

from houserules import Game
from houserules.bot.uci import Engine
from houserules.bot.uci_moves import line_texts

MATE_IN_TWO = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 1"
BOTH_CAN_CASTLE = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"


@pytest.fixture(scope="module")
def engine():
    command = [sys.executable, "-m", "houserules", "uci"]
    with chess.engine.SimpleEngine.popen_uci(command, timeout=60) as running:
        yield running


def last_lines(game, count, go):
    """The moves of each line as it was last sent, and the best move."""
    said = []
    Engine(game, said.append, seed=0).serve([f"setoption name MultiPV value {count}", go])
    lines = [text.partition(" pv ")[2].split() for text in said if text.startswith("info depth")]
    return lines[-count:], said[-1].removeprefix("bestmove ")


def texts_of(game, moves, is_chess960=False):
    twin, line = game.copy(), []
    for text in moves.split():
        line.append(next(move for move in twin.legal_moves() if move.uci() == text))
        twin.play(text)
    return " ".join(line_texts(game, line, is_chess960))


def test_the_line_to_a_mate_is_whole(engine):
    info = engine.analyse(chess.Board(MATE_IN_TWO), chess.engine.Limit(mate=2))
    assert [move.uci() for move in info["pv"]] == ["b3b8", "d7b8", "d1d8"]


@pytest.mark.parametrize("chess960", [False, True])
def test_python_chess_reads_three_lines_with_the_best_first(engine, chess960):
    board = chess.Board(BOTH_CAN_CASTLE, chess960=chess960)
    firsts = [board.parse_san(san) for san in ("O-O", "O-O-O", "a3")]
    infos = engine.analyse(board, chess.engine.Limit(depth=3), multipv=3, root_moves=firsts)
    assert [info["multipv"] for info in infos] == [1, 2, 3]
    assert {info["pv"][0] for info in infos} == set(firsts)
    scores = [info["score"].white() for info in infos]
    assert scores == sorted(scores, reverse=True)
    for info in infos:
        assert len(info["pv"]) > 1 and board.variation_san(info["pv"])


def test_there_are_no_more_lines_than_moves(engine):
    board = chess.Board("k7/8/8/8/8/8/6r1/K7 w - - 0 1")
    assert len(engine.analyse(board, chess.engine.Limit(depth=2), multipv=5)) == 1


def test_castling_is_written_alike_all_along_a_line():
    game, line = Game(fen=BOTH_CAN_CASTLE), "a2a3 e8c8 e1g1"
    assert texts_of(game, line) == line
    assert texts_of(game, line, is_chess960=True) == "a2a3 e8a8 e1h1"


def test_the_duck_is_joined_to_each_move_and_a_move_without_it_is_left_out():
    game = Game(fen=BOTH_CAN_CASTLE, presets=["duck-chess"])
    assert texts_of(game, "a2a3 @d5 e8g8 @d4 e1c1") == "a2a3,a3d5 e8g8,g8d4"


def test_a_pass_is_written_by_the_king_of_its_moment():
    game = Game(fen=BOTH_CAN_CASTLE, presets=["may-pass"])
    assert texts_of(game, "e1d1 0000 d1c1 a7a6 0000") == "e1d1 e8e8 d1c1 a7a6 c1c1"


@pytest.mark.parametrize(
    ("presets", "go"),
    [([], "go depth 2"), ([], "go nodes 20"), (["fog-of-war"], "go nodes 100")],
)
def test_every_line_with_the_duck_can_be_played_turn_by_turn(presets, go):
    game = Game(fen="4k/p4/5/P4/K4 w", presets=["duck-chess", *presets])
    lines, best = last_lines(game, 2, go)
    assert best == lines[0][0] != lines[1][0]
    for line in lines:
        twin = game.copy()
        for text in line:
            mover = twin.turn
            twin.play(text)
            assert "," in text and (twin.turn != mover or twin.result)
