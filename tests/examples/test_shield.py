import pytest

from houserules import Game
from houserules.testing import check_preset, exists, hp_of, piece_at
from tests.playing import board, play

pytestmark = pytest.mark.usefixtures("examples")

DUEL = "Ke1 Ra1 ke8 na5"


def shield_of(game, square):
    return piece_at(game, square).get("Shield")


def test_a_shield_absorbs_one_capture_and_breaks():
    game = board(DUEL, "shield")
    record = game.play("Rxa5")
    assert record.lines == ("The shield on a5 takes the blow.",)
    assert (shield_of(game, "a1"), shield_of(game, "a5")) == (1, None)
    assert play(game, "Kd8 Rxa5").victim_died


@pytest.mark.parametrize("order", [("shield", "piece-hp"), ("piece-hp", "shield")])
def test_it_absorbs_before_hit_points_in_either_activation_order(order):
    game = board(DUEL)
    for preset in order:
        game.activate(preset)
    game.play("Rxa5")
    assert (shield_of(game, "a5"), hp_of(game, "a5")) == (None, 2)
    play(game, "Kd8 Rxa5")
    assert hp_of(game, "a5") == 1


def test_it_absorbs_a_blast_and_equips_new_pieces():
    game = board("Ke1 Ra1 Qh1 ke7 na5 pb5 ph5", "shield", "explosive-rook", "queen-splits")
    game.play("Rxa5")
    assert shield_of(game, "b5") is None
    play(game, "Kd6 Qxh5 Kd7 Qxh5")
    assert (shield_of(game, "h5"), shield_of(game, "h6")) == (1, 1)


def test_the_attribute_goes_with_its_piece():
    game = board("Ke1 Qa1 Ph2 ke8 na5", "shield@white:strength=3", "queen-splits")
    queen = piece_at(game, "a1")
    game.play("Qxa5")
    assert not exists(game, queen)
    assert [piece.square for piece in game.pieces() if piece.get("Shield")] == ["h2", "a5", "a6"]


def test_nothing_of_a_shield_is_saved_once_its_piece_has_died():
    game = board(DUEL, "shield@black")
    assert '"Shield"' in game.to_json()
    play(game, "Rxa5 Kd8 Rxa5")
    assert '"Shield"' not in game.to_json()


def test_switching_it_off_takes_the_shields_away():
    game = Game(presets=["shield"])
    game.deactivate("shield")
    assert shield_of(game, "a1") is None


def test_it_passes_the_preset_check():
    check_preset("shield", presets=["piece-hp"], games=1, half_moves=20)
