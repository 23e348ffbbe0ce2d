from houserules import Game
from tests.playing import board, ending, play, promotions, targets


def test_a_capture_must_be_made():
    game = Game(presets=["suicide-chess"])
    play(game, "e4 d5")
    assert [str(move) for move in game.legal_moves()] == ["e4d5"]
    assert "You must capture when you can" in game.why_illegal("a3")
    assert game.play("exd5").lines == ("Black has 15 left to lose.",)


def test_losing_every_piece_wins():
    game = board("Ra1 ka5", "suicide-chess")
    game.play("Rxa5")
    assert ending(game) == ("black", "no-pieces")


def test_having_no_move_wins():
    game = board("Pa3 pa5", "suicide-chess")
    game.play("a4")
    assert ending(game) == ("black", "no-moves")


def test_there_is_no_castling_and_pawns_may_become_kings():
    game = board("Ke1 Rh1 Pa7 kc5", "suicide-chess", castling="K")
    assert "cannot castle under Antichess" in game.why_illegal("O-O")
    assert "king" in promotions(game)


def test_with_hit_points_even_a_capture_that_will_not_kill_is_forced():
    assert targets(board("Ra1 ka5", "suicide-chess", "piece-hp"), "a1") == {"a5"}


def test_castling_can_be_allowed_and_then_crosses_attacks():
    game = Game(fen="5r1k/8/8/8/8/8/7P/4K2R w K", presets=["suicide-chess:castling=true"])
    assert game.play("O-O").is_castling
