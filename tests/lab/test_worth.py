"""What the pieces proved to be worth, on made-up games in which that is known, and on real ones."""

import math
import random

import pytest

from houserules import Game
from houserules.game.game import match_of
from houserules.lab.material import lead_in, settled
from houserules.lab.selfplay import Played
from houserules.lab.worth import worth_of
from tests.lab.kit import SMALL, measure

CHESS = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}


def made_up(values, count, seed=0, edge=0.0):
    """Games that are won more often the larger the lead is, by `values`."""
    chance = random.Random(seed)
    for number in range(1, count + 1):
        lead = {name: chance.choice((-1, 0, 0, 1)) for name in values}
        lead["pawn"] = chance.randint(-3, 3)
        ahead = edge + 0.4 * sum(values[name] * lead[name] for name in values)
        winner = "white" if chance.random() < 1 / (1 + math.exp(-ahead)) else "black"
        yield Played(number, 0, [], winner, "checkmate", {}, [lead])


def proved(games):
    worth = worth_of(match_of(Game()), list(games))
    return worth, {piece["id"]: piece for piece in worth["pieces"]}


@pytest.mark.parametrize(
    "values", [CHESS, CHESS | {"bishop": 0, "knight": 8}, dict.fromkeys(CHESS, -1)]
)
def test_it_finds_the_values_by_which_the_games_were_decided(values):
    worth, pieces = proved(made_up(values, 1500, edge=0.5))
    assert worth["unit"] == "Pawn"
    for name, value in values.items():
        assert pieces[name]["worth"] == pytest.approx(value, abs=0.5, rel=0.2)


def test_the_intervals_hold_the_truth_about_19_times_in_20():
    held = []
    for seed in range(20):
        _, pieces = proved(made_up(CHESS, 600, seed))
        intervals = {name: pieces[name]["interval"] for name in CHESS if name != "pawn"}
        held += [ends[0] <= CHESS[name] <= ends[1] for name, ends in intervals.items() if ends]
    assert len(held) >= 70 and 0.88 <= sum(held) / len(held)


def test_a_piece_that_is_never_taken_has_no_worth_and_a_king_no_row():
    _, pieces = proved(made_up({"pawn": 1, "rook": 5}, 300))
    assert (pieces["queen"]["games"], pieces["queen"]["worth"]) == (0, None)
    assert pieces["rook"]["worth"] and "king" not in pieces


@pytest.mark.parametrize(
    ("games", "finding"),
    [
        (list(made_up(CHESS, 30)), "Too few games"),
        (list(made_up(dict.fromkeys(CHESS, 0), 200)), "Too few games"),
        (list(made_up(CHESS, 200, edge=20)), "Too many games ended alike"),
        ([], "Too few games"),
    ],
)
def test_games_that_tell_nothing_give_no_worth(games, finding):
    worth, pieces = proved(games)
    assert worth["unit"] is None and worth["finding"].startswith(finding)
    assert {piece["worth"] for piece in pieces.values()} == {None}


def test_a_lead_counts_the_hands_and_not_the_middle_of_an_exchange():
    game, leads = Game(presets=["crazyhouse"]), []
    for move in ["e4", "Nf6", "a3", "Nxe4", "a4", "a6", "d3", "h6", "dxe4", "h5"]:
        game.play(move)
        leads.append(lead_in(match_of(game).position))
    assert leads[-1] == {"knight": 2, "pawn": -2}
    assert settled(leads) == [{}, {"pawn": -2}]


def test_in_real_games_a_strong_piece_proves_worth_more_than_a_weak_one():
    weak = {"id": "bishop", "name": "Plodder", "letter": "b", "movement": "fW"}
    worth = measure({**SMALL, "pieces": [weak]}, games=120, nodes=30)["worth"]
    found = {piece["name"]: piece["worth"] for piece in worth["pieces"]}
    assert max(found["Queen"] or 0, found["Rook"] or 0) > found["Pawn"]
