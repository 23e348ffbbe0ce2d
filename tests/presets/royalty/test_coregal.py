from houserules.testing import royals_of
from tests.playing import board, ending, promotions, targets


def test_a_queen_can_be_checked_and_may_not_stand_attacked():
    game = board("Ke1 Ra1 ke8 qd5 ph7", "coregal")
    assert game.play("Rd1").san == "Rd1+"
    assert targets(game, "h7") == set() and "d1" not in targets(game, "d5")


def test_a_fork_of_king_and_queen_mates():
    game = board("Ke1 Nb5 ke8 qa8", "coregal")
    game.play("Nc7")
    assert ending(game) == ("white", "checkmate")


def test_a_promoted_queen_is_royal():
    assert "queen" not in promotions(board("Ke1 Pa7 kh5 rh8", "coregal"))
    game = board("Ke1 Pa7 kh5", "coregal")
    assert game.play("a8=Q").lines == ("The new queen is royal.",)
    assert royals_of(game, "white") == ["e1", "a8"]


def test_a_blast_that_kills_a_queen_wins():
    game = board("Ke1 Ra1 kh8 na5 qa7", "coregal", "explosive-rook")
    game.play("Rxa5")
    assert ending(game) == ("white", "royal-loss")
