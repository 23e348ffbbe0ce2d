import pytest

from houserules import Game, HouserulesError
from houserules.game.game import match_of
from houserules.game.views import view
from tests.playing import board, ending, play


def given(game):
    return [counter["value"] for counter in view.display(match_of(game))["counters"]]


def test_the_third_check_wins():
    game = board("Ke1 Ra1 ke8", "three-check")
    assert play(game, "Ra8+ Ke7 Ra7+").lines == ("Check 2 of 3.",)
    assert " 1+3 " in game.fen()
    play(game, "Ke6 Ra6")
    assert ending(game) == ("white", "three-checks")


def test_a_double_check_counts_once():
    game = board("Ka1 Re1 Ne4 ke8", "three-check")
    game.play("Nf6+")
    assert given(game) == [1, 0]


@pytest.mark.parametrize("fields", ["1+2 0 1", "0 1 +2+1"])
def test_a_fen_may_count_the_checks_either_way(fields):
    assert given(Game(fen=f"4k3/8/8/8/8/8/8/R3K3 w - - {fields}", presets=["three-check"])) == [
        2,
        1,
    ]


def test_a_turn_of_two_moves_scores_once():
    game = board("Ke1 Ra1 ke8", "three-check", "double-move:check_ends_turn=false")
    play(game, "Ra8+ Rb8+")
    assert given(game) == [1, 0]


def test_with_hit_points_a_check_that_is_ignored_counts_again():
    game = board("Ke1 Ra1 ke8 ph7", "three-check", "piece-hp")
    play(game, "Ra8+ h6 Kd1")
    assert given(game) == [2, 0]


def test_a_check_to_any_royal_piece_counts():
    game = board("Ke1 Ra1 ke8 qd5", "three-check", "coregal")
    game.play("Rd1+")
    assert given(game) == [1, 0]


def test_a_monsters_threat_in_two_moves_does_not_count():
    game = board("Ka1 Pd4 ke8", "three-check", "monster-rules")
    assert play(game, "d5 d6").is_check and given(game) == [0, 0]


def test_it_conflicts_with_the_objectives_that_have_no_check():
    with pytest.raises(HouserulesError, match="conflicts"):
        Game(presets=["three-check", "suicide-chess"])


def test_the_number_of_checks_can_be_chosen_and_the_fen_counts_down_from_it():
    game = board("Ke1 Ra1 ke8", "three-check:checks=12")
    assert play(game, "Ra8+ Ke7 Ra7+ Ke6 Ra6+").lines == ("Check 3 of 12.",)
    assert " 9+12 " in game.fen() and game.result is None
    assert given(Game(fen=game.fen(), presets=game.presets)) == [3, 0]
    game = board("Ke1 Ra1 ke8", "three-check:checks=1")
    game.play("Ra8")
    assert (ending(game), str(game.result)) == (("white", "one-check"), "White wins by one check.")


def test_a_fen_cannot_need_more_checks_than_the_game_does():
    with pytest.raises(HouserulesError, match="Three-check ends at 3; raise its number"):
        Game(fen="4k3/8/8/8/8/8/8/R3K3 w - - 5+5 0 1", presets=["three-check"])


@pytest.mark.parametrize(("checks", "kept"), [(5, 2), (2, 1)])
def test_a_new_goal_keeps_the_checks_given_but_does_not_end_the_game(checks, kept):
    game = board("Ke1 Ra1 ke8", "three-check")
    play(game, "Ra8+ Ke7 Ra7+")
    game.set_presets([f"three-check:checks={checks}"])
    assert (given(game), game.result) == ([kept, 0], None)
