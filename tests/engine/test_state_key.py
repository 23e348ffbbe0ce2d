import os
import subprocess
import sys

import pytest

from houserules import Game
from houserules.engine.state_key import state_key


def key(*moves, **setup):
    game = Game(**setup)
    for move in moves:
        game.play(move)
    return state_key(game._match.position, game.legal_moves())


def test_a_transposition_is_the_same_state():
    assert key("Nf3", "Nf6", "Nc3") == key("Nc3", "Nf6", "Nf3")


def test_an_en_passant_that_cannot_be_taken_does_not_count():
    assert key("e4", "e5") == key("e3", "e6", "e4", "e5")


def test_an_en_passant_that_can_be_taken_counts():
    fen = "4k3/8/8/3pP3/8/8/8/4K3 w - {} 0 1"
    assert key(fen=fen.format("d6")) != key(fen=fen.format("-"))


@pytest.mark.parametrize("rights", ["K", "Q", "-"])
def test_castling_rights_count(rights):
    fen = "4k3/8/8/8/8/8/8/R3K2R w {} - 0 1"
    assert key(fen=fen.format(rights)) != key(fen=fen.format("KQ"))


def test_which_piece_is_wounded_counts():
    setup = {"fen": "7k/8/8/2p1p3/3P4/8/8/K7 w - - 0 1", "presets": ["piece-hp"]}
    assert key("dxc5", **setup) != key("dxe5", **setup)


def test_the_half_moves_left_in_the_turn_count():
    presets = ["double-move"]
    after_one = key("Ka2", fen="7k/8/8/8/8/8/8/K7 w - - 0 1", presets=presets)
    assert after_one != key(fen="7k/8/8/8/8/8/K7/8 w - - 0 1", presets=presets)


def test_the_rules_count():
    assert key() != key(presets=["wrap-board"]) != key(presets=["wrap-board@white"])


def test_it_is_the_same_in_another_process():
    code = "import houserules; print(houserules.Game(presets=['piece-hp'])._match.states.hex())"
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert int(printed, 16) == key(presets=["piece-hp"])
