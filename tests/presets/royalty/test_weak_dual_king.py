from houserules.testing import royals_of
from tests.playing import board, ending, promotions


def test_neither_of_two_kings_is_royal_and_the_last_one_is():
    game = board("Ke1 Ra1 kh8 ka5", "weak-dual-king")
    assert royals_of(game, "black") == []
    assert game.play("Rxa5").lines == ("Black's last king is now royal.",)
    assert (game.result, royals_of(game, "black")) == (None, ["h8"])


def test_promoting_to_a_second_king_escapes_check():
    game = board("Ke1 Pa7 kh5 re7", "weak-dual-king")
    assert promotions(game) == {"king"}
    game.play("a8=K")
    assert royals_of(game, "white") == []


def test_a_blast_that_kills_both_kings_wins():
    game = board("Ke1 Ra1 kb5 kc5 na5 ph7", "weak-dual-king", "explosive-rook")
    game.play("Rxa5")
    assert ending(game) == ("white", "royal-loss")
