from houserules.testing import royals_of
from tests.playing import board, ending, promotions


def test_mating_either_king_wins():
    game = board("Ke1 Ra1 kh8 kd4 pg7 ph7", "dual-king")
    game.play("Ra8")
    assert ending(game) == ("white", "checkmate")


def test_a_pawn_may_promote_to_a_king_which_is_royal():
    game = board("Ke1 Pa7 kh5", "dual-king")
    assert game.play("a8=K").lines == ("The new king is royal too.",)
    assert royals_of(game, "white") == ["e1", "a8"]
    assert "king" not in promotions(board("Ke1 Pa7 kh5 rh8", "dual-king"))


def test_with_hit_points_the_death_of_either_king_loses():
    game = board("Ke1 Ra1 kh8 ka5", "dual-king", "piece-hp:hp=1")
    game.play("Rxa5")
    assert ending(game) == ("white", "royal-loss")
