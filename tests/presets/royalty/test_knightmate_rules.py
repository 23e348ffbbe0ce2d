import pytest

from houserules.testing import royals_of
from tests.playing import board, ending, play, promotions


def test_knights_are_royal_and_kings_are_ordinary():
    game = board("Ne1 Ra1 ne8 ka5", "knightmate-rules")
    assert royals_of(game, "black") == ["e8"]
    game.play("Rxa5")
    assert game.result is None
    assert play(game, "Nc7 Rc5").is_check


def test_an_attack_on_any_knight_is_check_and_a_fork_can_mate():
    game = board("Nh1 Pd4 nc6 ne6", "knightmate-rules")
    game.play("d5")
    assert ending(game) == ("white", "checkmate")


def test_with_hit_points_only_the_last_knights_death_loses():
    game = board("Nh1 Ra1 na5 na8 ph7", "knightmate-rules", "piece-hp:hp=1")
    play(game, "Rxa5 h6")
    assert game.result is None
    game.play("Rxa8")
    assert ending(game) == ("white", "royal-loss")


def test_pawns_promote_to_king_in_place_of_knight():
    game = board("Ne1 Pa7 nh5", "knightmate-rules")
    assert promotions(game) == {"queen", "rook", "bishop", "king"}
    assert game.play("a8=K").lines == ("The new king is not royal.",)


@pytest.mark.parametrize("layout", ["classic", "knightmate"])
def test_knights_castle_only_by_the_option_in_any_layout(layout):
    def can_castle(preset):
        return board("Ne1 Rh1 ne8", preset, castling="K", layout=layout).why_illegal("O-O") is None

    assert can_castle("knightmate-rules:knight_castles=true")
    assert not can_castle("knightmate-rules")


def test_an_ordinary_king_may_castle_across_an_attack():
    game = board("Ke1 Rh1 Na4 ng7 rf8", "knightmate-rules", castling="K")
    assert game.play("O-O").is_castling
