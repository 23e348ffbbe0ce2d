"""What the bot reads from a setup, and what it prefers without looking ahead."""

import pytest

from benchmarks.tuning.__main__ import WEIGHTS, rewritten
from benchmarks.tuning.fitting import fit
from benchmarks.tuning.selfplay import play
from houserules import Game, load_variant
from houserules.bot.judging.evaluation import Evaluator
from houserules.bot.judging.stage import stage_of
from houserules.bot.judging.weights import read_table, shipped_table
from houserules.bot.search.exchange import Exchange
from houserules.game.game import match_of
from tests.own_rules import FREEZE


def position_of(variant, fen=None):
    setup = load_variant(variant) | ({"fen": fen} if fen else {})
    return match_of(Game.from_setup(setup)).position


def judged(fen, variant="chess"):
    return Evaluator(position_of(variant, fen)).evaluate()


@pytest.mark.parametrize(
    ("variant", "has_drops", "counts_checks"),
    [
        ("chess", False, False),
        ("crazyhouse", True, False),
        ("shogi", True, False),
        ("seirawan", False, False),
        ("3check", False, True),
        ("kingofthehill", False, False),
    ],
)
def test_it_finds_the_kind_of_game_by_trying_the_rules(variant, has_drops, counts_checks):
    stage = stage_of(position_of(variant))
    assert (stage.has_drops, stage.counts_checks) == (has_drops, counts_checks)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        pytest.param("4k3/p7/8/3P4/8/8/8/4K3", "4k3/3p4/8/3P4/8/8/8/4K3", id="a passed pawn"),
        pytest.param("4k3/ppp5/8/8/8/8/PPP5/4K3", "4k3/ppp5/8/8/8/P7/P1P5/4K3", id="sound pawns"),
        pytest.param("k7/8/8/6P1/8/8/8/K7", "4k3/8/8/6P1/8/8/8/K7", id="a pawn out of reach"),
        pytest.param(
            "r1bq1rk1/ppp2ppp/2n2n2/8/8/2N2N2/PPP2PPP/R1B1QRK1",
            "r1bq1rk1/ppp2ppp/2n2n2/8/5PPP/2N2N2/PPP5/R1B1QRK1",
            id="a sheltered king",
        ),
    ],
)
def test_it_prefers(better, worse):
    assert judged(f"{better} w - - 0 1") > judged(f"{worse} w - - 0 1")


def test_an_open_king_is_worse_the_more_the_enemy_has_in_hand():
    def cost_of_opening(hand):
        safe, bare = (f"6k1/5ppp/8/8/8/8/{row}/6K1[{hand}] w" for row in ("5PPP", "PPP5"))
        return judged(safe, "crazyhouse") - judged(bare, "crazyhouse")

    assert cost_of_opening("qrn") > cost_of_opening("p") > 0


def test_a_frozen_piece_keeps_most_of_its_worth():
    game = Game(fen="4k3/7p/2n5/8/8/8/7P/4K1N1 w - - 0 1", rules=[FREEZE])
    position = match_of(game).position
    before = Evaluator(position).evaluate()
    game.play(next(move for move in game.legal_moves() if move.is_action))
    assert 0 < Evaluator(position).evaluate() - before < 200


def test_a_position_and_its_mirror_image_are_judged_alike():
    game = Game()
    for move in "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5 e6 f4 Qb6 Qd2 Qxb2 Rb1 Qa3".split():
        game.play(move)
        board, turn, *_ = game.fen().split()
        mirrored = "/".join(board.swapcase().split("/")[::-1])
        assert judged(f"{board} {turn} -") == judged(f"{mirrored} {'w' if turn == 'b' else 'b'} -")


@pytest.mark.parametrize(
    ("variant", "fen", "move", "loses"),
    [
        ("chess", "k7/8/4p3/3p4/8/8/8/K2R4 w", "d1d5", True),
        ("chess", "k2r4/8/8/3p4/8/8/3R4/K2R4 w", "d2d5", False),
        ("chess", "k2r4/3r4/8/3p4/8/8/3R4/K2R4 w", "d2d5", True),
        ("chess", "8/8/4k3/3p4/8/8/6B1/K2R4 w", "d1d5", False),
        ("atomic", "k7/8/4p3/3p4/8/8/8/K2R4 w", "d1d5", False),
        ("crazyhouse", "k7/8/4p3/8/8/8/8/K7[N] w", "N@d5", True),
        ("xiangqi", "c3k4/9/p8/9/p8/9/9/9/9/R2K5 w", "a1a6", True),
    ],
)
def test_whether_a_trade_loses(variant, fen, move, loses):
    game = Game.from_setup(load_variant(variant) | {"fen": fen})
    position = match_of(game).position
    exchange = Exchange(position, Evaluator(position).appraiser, False)
    assert exchange.loses(next(m for m in game.legal_moves() if m.uci() == move), 0) == loses


def test_tuning_draws_a_wrong_weight_back():
    shipped = shipped_table()
    wrong = shipped | {"tempo": [150.0, 150.0, 0.0, 0.0]}
    fitted, _ = fit(wrong, wrong, [play(seed, nodes=100) for seed in (0, 1)])
    assert fitted["tempo"][0] < 145
    text = WEIGHTS.read_text(encoding="utf-8")
    assert rewritten(text, shipped) == text
    assert read_table(rewritten(text, fitted)) == fitted
