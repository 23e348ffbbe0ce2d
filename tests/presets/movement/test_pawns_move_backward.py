from houserules import Game
from tests.playing import board, play, squares, standing, targets


def test_a_pawn_steps_back_to_an_empty_square_only():
    game = board("Ke1 Pd4 ke8", "pawns-move-backward")
    assert targets(game, "d4") == squares("d3 d5")
    assert game.play("d3").lines == ("The pawn retreats.",)
    assert targets(board("Ka1 Pd4 ke8 nd3", "pawns-move-backward"), "d4") == {"d5"}


def test_it_never_steps_onto_its_own_first_rank():
    assert targets(board("Ke1 ke8 pb7", "pawns-move-backward", turn="black"), "b7") == squares(
        "b6 b5"
    )


def test_only_the_captures_of_such_pawns_reset_the_draw_clock():
    game = Game(presets=["pawns-move-backward@white"])
    clocks = [
        game.play(move) and game.fen().split()[4] for move in ("e4", "d5", "a3", "Nc6", "exd5")
    ]
    assert clocks == ["1", "0", "1", "2", "0"]


def test_with_a_double_move_a_pawn_can_go_and_come_back():
    game = Game(presets=["pawns-move-backward", "double-move"])
    play(game, "e3 e2")
    assert standing(game) == standing(Game())
