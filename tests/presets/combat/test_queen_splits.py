from houserules.testing import exists, hp_of, piece_at, royals_of, type_of
from tests.playing import board, play, squares, standing


def test_a_queen_that_kills_becomes_a_new_rook_and_a_new_bishop_in_front():
    game = board("Ke1 Qd1 kh8 nd5", "queen-splits")
    queen = piece_at(game, "d1")
    record = game.play("Qxd5")
    assert standing(game) == squares("Ke1 Rd5 Bd6 kh8") and not exists(game, queen)
    assert record.lines == ("The queen splits into a rook on d5 and a bishop on d6.",)


def test_the_bishop_goes_clockwise_from_its_owners_forward():
    game = board("Ka1 Nd5 Pd4 kh8 qd8", "queen-splits", turn="black")
    game.play("Qxd5")
    assert type_of(game, "c4") == "bishop"


def test_the_square_she_left_counts_and_with_no_room_there_is_no_bishop():
    game = board("Ke1 Qb8 kh5 na8 pa7 pb7", "queen-splits")
    game.play("Qxa8")
    assert type_of(game, "b8") == "bishop"
    game = board("Ke1 Qh8 kh5 Pg7 Ph7 na8 pa7 pb7 nb8", "queen-splits", "wrap-board")
    assert game.play("Qxa8").lines[-1] == "The queen splits into a rook on a8."


def test_a_pawn_that_becomes_a_queen_does_not_split():
    game = board("Ke1 Pb7 kh5 na8", "queen-splits")
    game.play("bxa8=Q")
    assert type_of(game, "a8") == "queen"


def test_with_hit_points_only_a_kill_splits_and_the_parts_are_whole():
    game = board("Ke1 Qd1 kh8 rd5", "queen-splits", "piece-hp")
    play(game, "Qxd5 Rxd1")
    assert (type_of(game, "d1"), hp_of(game, "d1")) == ("queen", 1)
    game.play("Qxd5")
    assert (hp_of(game, "d5"), hp_of(game, "d6")) == (2, 2)


def test_the_split_of_a_royal_queen_is_no_death():
    game = board("Ke1 Qd1 kh8 nd5", "queen-splits", "coregal")
    game.play("Qxd5")
    assert (game.result, royals_of(game, "white")) == (None, ["e1"])
