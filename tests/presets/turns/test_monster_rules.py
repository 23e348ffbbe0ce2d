import pytest

from houserules import Game, HouserulesError
from tests.playing import board, ending, play, squares, targets


@pytest.mark.parametrize("scope", ["both", "white"])
def test_white_moves_twice_and_black_once(scope):
    game = Game("monster", presets=[f"monster-rules@{scope}"])
    records = [game.play(move) for move in ("e4", "e5", "a6", "d4")]
    assert [record.color for record in records] == ["white", "white", "black", "white"]
    assert [record.lines for record in records[:2]] == [("White moves again.",), ()]


def test_the_scope_black_is_refused():
    with pytest.raises(HouserulesError, match="cannot have the scope 'black'"):
        Game("monster", presets=["monster-rules@black"])


def test_white_may_pass_through_check_if_a_second_move_gets_out():
    game = board("Ke1 kh8 rd7", "monster-rules")
    game.play("Kd1")
    assert targets(game, "d1") == squares("c1 c2 e1 e2")


def test_black_is_in_check_when_two_white_moves_could_take_the_king():
    game = board("Ka1 Pd4 ke8 ph7", "monster-rules")
    assert play(game, "d5 d6").is_check
    assert targets(game, "h7") == set()


def test_the_king_alone_can_mate():
    game = board("Kc4 ka8", "monster-rules")
    play(game, "Kb5 Kb6")
    assert ending(game) == ("white", "checkmate")


def test_with_hit_points_black_may_ignore_the_threat():
    game = board("Ka1 Pd4 ke8 ph7", "monster-rules", "piece-hp")
    play(game, "d5 d6 h6 d7")
    assert game.result is None


@pytest.mark.parametrize("other", ["double-move@black", "suicide-chess"])
def test_its_conflicts(other):
    with pytest.raises(HouserulesError, match="conflicts"):
        Game(presets=["monster-rules@white", other])
