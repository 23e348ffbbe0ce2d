import pytest

from houserules import Game, HouserulesError
from tests.playing import board, squares, standing, targets


def test_a_pawn_moves_diagonally_and_captures_straight_ahead():
    game = board("Ke1 Pd4 ke8 nd5 nc5", "berolina-pawns")
    assert targets(game, "d4") == squares("d5 e5")
    assert game.play("d4d5").lines == ("A Berolina capture.",)


def test_the_double_step_goes_along_one_diagonal_over_an_empty_square():
    assert targets(board("Ke1 Pd2 Nc3 ke8", "berolina-pawns"), "d2") == squares("e3 f4")


def test_en_passant_is_the_straight_capture_onto_the_skipped_square():
    game = board("Ke1 Pc5 ke8 pd7", "berolina-pawns", turn="black")
    game.play("d7b5")
    assert game.fen().split()[3] == "c6b5"
    assert game.play("c5c6").is_en_passant
    assert standing(game) == squares("Ke1 Pc6 ke8")


def test_a_pawn_checks_the_square_in_front_of_it():
    assert board("Ke1 Pd6 ke8", "berolina-pawns").play("d6e7").is_check


def test_an_ordinary_pawn_takes_a_berolina_pawn_en_passant():
    game = board("Ke1 Pd2 ke8 pd4", "berolina-pawns@white")
    game.play("d2f4")
    assert game.play("d4e3").victim == "pawn"


def test_on_a_cylinder_the_double_step_wraps():
    assert targets(board("Ke1 Pa2 ke8", "berolina-pawns", "wrap-board"), "a2") == squares(
        "b3 c4 h3 g4"
    )


@pytest.mark.parametrize(
    "other", ["berolina-pawns-2", "pawn-diagonal-no-capture", "pawns-move-backward"]
)
def test_it_conflicts_with_the_other_pawn_movements(other):
    with pytest.raises(HouserulesError, match="conflicts"):
        Game(presets=["berolina-pawns", other])
