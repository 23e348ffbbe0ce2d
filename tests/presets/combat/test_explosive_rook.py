from houserules.testing import exists, hp_of
from tests.playing import board, effects, ending, play, squares, standing


def test_the_blast_reaches_two_squares_along_the_rank_and_file_through_any_piece():
    game = board("Kh1 Rd1 Pb4 Pa4 kh8 nd4 pd5 pd6 pd7 pe5 pf4", "explosive-rook")
    record = game.play("Rxd4")
    assert standing(game) == squares("Kh1 Rd4 Pa4 kh8 pd7 pe5")
    assert record.lines == ("The blast on d4 hits b4, f4, d5, d6.",)
    assert effects(record)[0] == ("explosion", "d4", 600)


def test_other_pieces_and_quiet_moves_set_off_nothing():
    game = board("Kh1 Rd1 Qa4 kh7 nd4 pd5 pe2", "explosive-rook")
    assert play(game, "Rd2 Kh6 Qxd4").effects == ()
    assert exists(game, "d5") and exists(game, "e2")


def test_a_blast_may_not_kill_ones_own_king_and_wins_by_killing_the_other():
    assert "kill your own king" in board("Kf4 Rd1 kh8 nd4", "explosive-rook").why_illegal("Rxd4")
    game = board("Kh1 Rd1 kf4 nd4 rh8", "explosive-rook")
    assert game.is_check()
    game.play("Rxd4")
    assert ending(game) == ("white", "royal-loss")


def test_a_threatened_blast_is_no_check():
    assert not board("Kh1 Ra1 kf4 nd4", "explosive-rook").play("Rd1").is_check


def test_a_pawn_that_becomes_a_rook_sets_off_no_blast():
    game = board("Ke1 Pb7 kh5 na8 pa7", "explosive-rook")
    game.play("bxa8=R")
    assert exists(game, "a7")


def test_with_hit_points_the_blast_comes_without_a_kill_and_spares_rook_and_victim():
    game = board("Kh1 Rd3 kh8 nd4 pd5", "explosive-rook", "piece-hp")
    game.play("Rxd4")
    assert [hp_of(game, square) for square in ("d3", "d4", "d5")] == [2, 1, 1]


def test_a_blast_that_kills_both_kings_draws():
    game = board("Kb4 Rd1 kf4 nd4", "explosive-rook", "piece-hp:hp=1")
    game.play("Rxd4")
    assert ending(game) == (None, "royal-loss")
