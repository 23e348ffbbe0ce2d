"""python-chess finds the same tree in an annotated file before and after we write it back."""

import io
import random

import chess
import chess.pgn
import pytest

from houserules import Game, read_pgn
from tests.playing import seeds

COMMENTS = [
    *("Good.", "Why (not) 1-0; $2?", "Two\nlines", "One.\n\nTwo.", "Zoë's ♞ 🙂", "% 1. e4 *"),
    *("[%clk 0:02:59.9]", "[%eval #-2]", "[%cal Ge2e4,Rd2d4] [%csl Yf7] Look", "word " * 30),
]
LICHESS_STUDY = """[Event "Openings: Chapter 1"]
[Result "*"]
[Variant "Standard"]
[StudyName "Openings"]

{ The Italian.

Know it well. } { [%csl Gf7][%cal Gf1c4,Gc4f7] }
1. e4 { [%eval 0.18] [%clk 0:03:00] } 1... e5 2. Nf3 Nc6 (2... f6?? { [%anno "Ann", ann] Blunder. \
Nc6 was best. } { [%eval 2.1] } 3. Nxe5! fxe5 (3... Qe7 $14) 4. Qh5+ $18) (2... d6) 3. Bc4!? *
"""
CHESSBASE = """[Event "Club"]
[Result "1-0"]
[SetUp "1"]
[FEN "r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 3"]

{[%evp 0,4,20,31,15,22,90]} 3... Nf6 {[#] Black invites the storm, as he had
done the year before. [%cal Rf3g5,
Rg5f7]} ({Quieter is} $142 3... Bc5 4. c3 (4. b4 $5 Bxb4 $44) (4. O-O Z0 5. Ng5 {
with a threat}) 4... Nf6 $11 {1/2-1/2 (20) Ann,A (2100)-Bo,B (2050) Oslo 2020}) 4.
Ng5 $1 $36 {[%eval 35,18] [%emt 0:00:07]} d5 {Black resigned.} 1-0
""".replace("\n", "\r\n")
CHESS_COM = """[Event "Live Chess"]
[Result "0-1"]
[Termination "bo won by checkmate"]

1. f3 $6 {[%clk 0:09:58.3][%timestamp 17]} 1... e5 {[%clk 0:09:59.9][%timestamp 1]} 2. g4 $4
{[%c_effect
g4;square;g4;type;Blunder;persistent;true]} (2. e4 {[%c_arrow
f1c4;keyPressed;none;from;f1;to;c4]}) 2... Qh4# 0-1
"""


def tree(text):
    """Each node's move, NAGs, comments and continuations, in order."""
    game = chess.pgn.read_game(io.StringIO(text, newline=None))
    assert not game.errors
    nodes, waiting = [(words(game.comments), len(game.variations))], [*game.variations]
    while waiting:
        node = waiting.pop()
        before = node.starting_nags, words(node.starting_comments)
        nodes.append((before, node.move, node.nags, words(node.comments), len(node.variations)))
        waiting += node.variations
    return nodes


def words(comments):
    """Comments that stand together are joined."""
    return " ".join(comments).split()


def random_tree(rng):
    game = chess.pgn.Game()
    nodes = [game]
    for _ in range(60):
        parent = nodes[-1] if rng.random() < 0.7 else rng.choice(nodes)
        board = parent.board()
        moves = [*board.legal_moves]
        if moves:
            passes = rng.random() < 0.03 and not board.is_check()
            nodes.append(parent.add_variation(chess.Move.null() if passes else rng.choice(moves)))
    for node in nodes:
        if rng.random() < 0.3:
            node.comments = rng.sample(COMMENTS, rng.randint(1, 2))
        if node is not game and rng.random() < 0.2:
            node.nags = set(rng.sample(range(1, 256), rng.randint(1, 3)))
        if node.starts_variation() and rng.random() < 0.4:
            node.starting_comments = [rng.choice(COMMENTS)]
    return game.accept(chess.pgn.StringExporter(columns=rng.choice([None, 40, 80])))


def written_back(text):
    (game,) = read_pgn(io.BytesIO(text.encode()))
    assert Game.from_json(game.to_json()).annotations == game.annotations
    return game.to_pgn()


@pytest.mark.parametrize("seed", seeds(20))
def test_a_random_tree_is_written_back_whole(seed):
    text = random_tree(random.Random(seed))
    written = written_back(text)
    assert tree(written) == tree(text)
    assert written_back(written) == written


@pytest.mark.parametrize("text", [LICHESS_STUDY, CHESSBASE, CHESS_COM], ids=["li", "base", "com"])
def test_a_file_in_another_programs_style_is_written_back_whole(text):
    assert tree(written_back(text)) == tree(text)
