"""The bot with a game's own pieces, zones, holes and boards."""

from random import Random

import pytest

from benchmarks.bot.players import bot, play_match, random_mover
from houserules import Game
from houserules.bot import best_move
from houserules.bot.judging.evaluation import Evaluator
from houserules.bot.uci import Engine
from houserules.bot.values import piece_value
from houserules.ext import Result
from houserules.formats.setup import read_setup
from houserules.gallery import GALLERY
from houserules.game.game import match_of
from tests.playing import ending
from tests.sandbox import registrations_taken_back, rule

OWN = [entry for entry in GALLERY if "pieces" in entry.setup]
DUCK = {"id": "duck", "name": "Duck", "letter": "d", "movement": "K", "neutral": True}
SHAH = {"id": "shah", "name": "Shah", "letter": "s", "movement": "WN", "royal": True}
STONE = {"id": "stone", "name": "Stone", "letter": "o", "movement": ""}
TOKIN = {"id": "tokin", "name": "Tokin", "letter": "+f", "movement": "WfF"}
FOOT = {"id": "foot", "name": "Foot", "letter": "f", "movement": "fW"}
FOOT |= {"promotion": {"zone": "enemy-half", "to": ["tokin"], "forced": False}}
PIECES = [DUCK, SHAH, STONE, TOKIN, FOOT]


def game_at(fen, *presets, pieces=PIECES, **more):
    placement = fen.split()[0].replace("D", "").replace("d", "")
    kingless = [
        c for c, royals in (("white", "KS"), ("black", "ks")) if not {*royals} & {*placement}
    ]
    layout = {"fen": fen, "kingless": kingless}
    return Game.from_setup({"layout": layout, "pieces": pieces, "presets": presets, **more})


def judged(game):
    return Evaluator(match_of(game).position).evaluate()


def uci_answers(game, *commands):
    said = []
    Engine(game, said.append, seed=0).serve(commands)
    return said


@pytest.mark.parametrize("entry", OWN, ids=lambda entry: entry.id)
def test_it_beats_a_random_mover(entry):
    color = "white" if OWN.index(entry) % 2 else "black"
    assert play_match(entry.setup, bot(200), random_mover, color, games=1).share == 1


@pytest.mark.parametrize(
    "fen",
    [
        "k/1/1/1/1/1/P/K w",
        "KNR2rnk w",
        "r/1/R w",
        "N1/1n/2 w",
        "k1*/*1*/1R*/*1K w",
        "k*6/**6/8/3D4/8/8/6**/R5*K w",
        "s2o/f3/1D1F/O2S w",
        "r4k5r/pppppppppppp/12/2*6*2/12/5**5/12/4D7/2*6*2/12/FFFFFFFFFFFF/R4S5R w",
    ],
)
@pytest.mark.parametrize("presets", [(), ("piece-hp",), ("crazyhouse",)])
def test_it_plays_on_odd_boards(fen, presets):
    game, rng = game_at(fen, *presets), Random(fen)
    while game.result is None and len(game.move_log) < 8:
        game.play(best_move(game, nodes=150, seed=rng.randrange(99)))
    assert game.move_log


def test_on_a_single_square_it_says_that_the_game_is_over():
    assert uci_answers(game_at("R w"), "go depth 1")[-1] == "bestmove (none)"


def test_it_mates_a_royal_piece_of_the_games_own():
    game = game_at("s7/***5/1*6/8/8/8/8/K6R w")
    game.play(best_move(game, nodes=500, seed=0))
    assert ending(game) == ("white", "checkmate")


def test_it_moves_a_neutral_piece_to_mate():
    lured = DUCK | {"movement": "R", "confinedTo": "centre"}
    game = game_at("R2D3k/6pp/8/8/8/8/8/K7 w", pieces=[lured])
    game.play(move := best_move(game, nodes=500, seed=0))
    assert (move.from_square, ending(game)) == ("d8", ("white", "checkmate"))


def test_a_neutral_piece_counts_for_neither_side():
    assert judged(game_at("k7/8/8/3D4/8/8/8/7K w")) == judged(game_at("k7/8/8/8/8/8/8/7K w"))


def test_a_piece_is_drawn_to_its_own_promotion_zone():
    def lead_on(rank, zone):
        climber = FOOT | {"promotion": {"zone": "camp", "to": ["queen"]}}
        rows = ["F7" if each == rank else "8" for each in range(7, 1, -1)]
        fen = "/".join(["7k", *rows, "7K"])
        return judged(game_at(f"{fen} w", pieces=[climber], zones={"camp": [zone]}))

    assert lead_on(4, "a5-h5") > lead_on(4, "a6-h6") > lead_on(4, "a8-h8")
    assert lead_on(7, "a8-h8") > lead_on(4, "a8-h8")


def test_it_promotes_into_a_plus_form_and_says_so_over_uci():
    game = game_at("7k/8/8/8/F7/8/8/7K w")
    assert uci_answers(game, "go depth 1")[-1] == "bestmove a4a5+"
    assert "info string" not in " ".join(uci_answers(game, "position startpos moves a4a5+"))


def test_of_moves_with_the_same_squares_it_returns_the_one_that_it_means():
    def offer(self, ctx):
        (king,) = ctx.pieces(ctx.color, "king")
        return [ctx.special_move(king, "a2", tag) for tag in ("bow", "win", "yawn")]

    def apply(self, ctx):
        if ctx.move.tag == "win":
            ctx.declare_result(Result(ctx.color, "trick", "A trick wins."))

    with registrations_taken_back():
        game = game_at("7k/7p/8/8/8/8/8/K7 w", rule(side_moves=offer, apply_special_move=apply))
        move = best_move(game, nodes=200, seed=0)
        assert (
            uci_answers(game, "go depth 2")[-1] == f"bestmove {move}" == "bestmove a1a2:probe-win"
        )
        among = uci_answers(game, "go depth 1 searchmoves a1a2:probe-bow")
        assert among[-1] == "bestmove a1a2:probe-bow"
        game.play(move)
        assert ending(game) == ("white", "trick")


def test_a_piece_is_valued_in_pawns_whether_or_not_it_is_on_the_board():
    setup = read_setup({"pieces": PIECES})
    values = {name: piece_value(setup, name) for name in ("stone", "pawn", "tokin", "rook")}
    assert values["stone"] == 0 < values["pawn"] == 1 < values["tokin"] < values["rook"] == 5
