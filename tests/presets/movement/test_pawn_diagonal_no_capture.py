from houserules.testing import type_of
from tests.playing import board, squares, targets


def test_a_pawn_also_steps_diagonally_forward():
    game = board("Ke1 Pd4 ke8 nc5", "pawn-diagonal-no-capture")
    assert targets(game, "d4") == squares("c5 d5 e5")
    assert game.play("d4e5").lines == ("The pawn sidesteps.",)


def test_where_the_step_is_also_en_passant_it_is_one_move_and_captures():
    game = board("Ke1 Pe5 ke8 pd7", "pawn-diagonal-no-capture", turn="black")
    game.play("d5")
    assert [str(move) for move in game.legal_moves()].count("e5d6") == 1
    assert game.play("e5d6").victim == "pawn"


def test_that_move_is_illegal_if_the_capture_is():
    game = board("Ka5 Pe5 ke8 pd7 rh5 Pa4", "pawn-diagonal-no-capture", turn="black")
    game.play("d5")
    assert targets(game, "e5") == squares("e6 f6")


def test_on_a_cylinder_the_step_wraps_and_promotes():
    game = board("Ke1 Pa7 ke5", "pawn-diagonal-no-capture", "wrap-board")
    game.play("a7h8q")
    assert type_of(game, "h8") == "queen"
