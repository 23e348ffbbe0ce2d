import pytest

from houserules import Game, HouserulesError
from houserules.testing import hp_of
from tests.playing import board, ending, play, targets


def test_no_move_may_give_check():
    game = board("Kh1 Rb1 ka3", "racing-kings")
    assert {"a1", "b3"}.isdisjoint(targets(game, "b1"))
    assert "No move may give check" in game.why_illegal("Ra1")


def test_black_wins_at_once_on_the_top_rank():
    game = board("Kh7 ka7", "racing-kings", turn="black")
    game.play("Ka8")
    assert ending(game) == ("black", "race")


def test_white_wins_at_once_if_black_cannot_follow():
    game = board("Kh7 ka6", "racing-kings")
    game.play("Kh8")
    assert ending(game) == ("white", "race")


@pytest.mark.parametrize(("reply", "winner"), [("Ka8", None), ("Ka6", "white")])
def test_otherwise_black_has_one_turn_to_draw(reply, winner):
    game = board("Kh7 ka7", "racing-kings")
    assert game.play("Kh8").lines == ("White is home. Black has one turn to draw level.",)
    game.play(reply)
    assert ending(game) == (winner, "race")


@pytest.mark.parametrize(("second", "winner"), [("Ka8", None), ("Kb7", "white")])
def test_with_a_double_move_black_has_both_moves_to_draw(second, winner):
    game = board("Kh7 ka6", "racing-kings", "double-move")
    play(game, "Kh8 Kg8 Ka7")
    assert game.result is None
    game.play(second)
    assert ending(game) == (winner, "race")


def test_with_hit_points_a_king_that_walks_into_an_attack_can_be_hit():
    game = board("Kh1 Rb1 ka3", "racing-kings", "piece-hp", turn="black")
    play(game, "Kb4 Rxb4")
    assert hp_of(game, "b4") == 1


def test_in_knightmate_the_royal_knight_runs():
    game = board("Nh1 nb6 ka7", "racing-kings", "knightmate-rules", turn="black")
    play(game, "Kb8 Ng3")
    assert game.result is None
    game.play("Na8")
    assert ending(game) == ("black", "race")


def test_it_conflicts_with_three_check():
    with pytest.raises(HouserulesError, match="conflicts"):
        Game("racing-kings", presets=["racing-kings", "three-check"])
