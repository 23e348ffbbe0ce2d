"""The bot in the library's games. `make bench NAME=library` plays every one of them."""

import pytest

from benchmarks.bot.players import bot, play_match, random_mover
from houserules import Game, load_variant
from houserules.bot import best_move
from houserules.bot.judging.evaluation import Evaluator
from houserules.bot.search.budget import Budget
from houserules.bot.search.oversight import Eyesight
from houserules.bot.search.quiescence import Quiescence
from houserules.bot.search.tools import Tools
from houserules.bot.search.transpositions import code_of
from houserules.bot.thinking import think
from houserules.engine.board.move import NOWHERE
from houserules.game.game import match_of


def game_of(name, fen):
    return Game.from_setup({**load_variant(name), "fen": fen})


def score_of(game):
    return Evaluator(match_of(game).position).evaluate()


@pytest.mark.parametrize(
    "name", ["minixiangqi", "minishogi", "duck", "placement", "breakthrough", "losers"]
)
def test_it_beats_a_random_mover(name):
    assert play_match(load_variant(name), bot(300), random_mover, "black", games=1)["win"] == 1


def test_it_looks_past_the_duck_to_the_reply():
    game = game_of("duck", "4k3/8/5n2/3p4/8/8/8/3QK3 w - - 0 1")
    assert think(game, depth=1, seed=0).move.uci() != "d1d5"


def test_it_shields_its_king_with_the_duck():
    game = game_of("duck", "4r2k/8/8/8/8/8/P7/4K3 w - - 0 1")
    game.play("a2a3")
    assert think(game, depth=1, seed=0).move.to_square[0] == "e"


def test_it_mates_with_a_dropped_gold_but_never_with_a_pawn():
    cornered = "8k/9/6NG1/9/9/9/9/9/K8[{}] w - - 0 1"
    assert think(game_of("shogi", cornered.format("G")), depth=2, seed=0).wins_in == 1
    game = game_of("shogi", cornered.format("P"))
    assert best_move(game, nodes=500, seed=0).uci() != "P@i8"
    game.play("P@i8")
    assert game.result.winner == "black"


@pytest.mark.parametrize(("goal", "is_good"), [([], True), (["suicide-chess"], False)])
def test_a_piece_in_hand_is_a_burden_where_one_on_the_board_is(goal, is_good):
    empty, full = (
        score_of(Game(fen=f"4k3/8/8/8/8/8/8/4K3[{hand}] w - - 0 1", presets=["crazyhouse", *goal]))
        for hand in ("", "R")
    )
    assert full > empty if is_good else full < empty


def test_pieces_are_a_burden_where_being_mated_wins():
    fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"
    assert score_of(game_of("misere", fen)) < 0 < score_of(Game(fen=fen))


def test_a_line_that_ends_in_stalemate_is_no_lead():
    position = match_of(game_of("misere", "4k3/8/8/8/8/8/2q5/K7 w - - 0 1")).position
    tools = Tools(position, Budget(10, None, lambda: False), Eyesight())
    calm, evaluator = Quiescence(tools), tools.evaluator
    assert calm.settle(0, 1, 0, 0, NOWHERE) == 0 < evaluator.evaluate()


def test_the_search_tells_each_way_through_a_gate_from_the_others():
    moves = game_of("seirawan", "4k3/8/8/8/8/8/8/4K2R[EH] w K - 0 1").legal_moves()
    assert {"e1g1h", "h1e1h", "h1h2e"} <= {move.uci() for move in moves}
    assert len({code_of(move) for move in moves}) == len(moves)
