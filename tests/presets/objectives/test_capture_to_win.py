from houserules import Game
from houserules.testing import exists
from tests.playing import board, ending, play, targets


def test_the_first_capture_wins():
    game = Game(presets=["capture-to-win"])
    assert play(game, "e4 d5 exd5").lines == ("White draws first blood.",)
    assert ending(game) == ("white", "first-capture")


def test_the_self_check_rule_still_binds():
    assert "a7" not in targets(board("Ke1 Ra1 kh8 re7 pa7", "capture-to-win"), "a1")


def test_checkmate_still_wins():
    game = Game(presets=["capture-to-win"])
    play(game, "f3 e5 g4 Qh4")
    assert ending(game) == ("black", "checkmate")


def test_with_hit_points_the_capture_must_kill_and_a_blast_does_not_count():
    game = board("Ke1 Ra1 Rb1 kh8 na5 nb4 nc5 pb5", "capture-to-win", "piece-hp", "explosive-rook")
    play(game, "Rxa5 Kg8 Rxb4")
    assert not exists(game, "b5") and game.result is None
    play(game, "Kh8 Rxa5")
    assert ending(game) == ("white", "first-capture")
