from houserules import Game
from houserules.testing import hp_of, type_of
from tests.playing import board, ending, play, targets


def test_a_capture_wounds_and_the_attacker_stays_until_it_kills():
    game = board("Ke1 Ra1 ke8 na5", "piece-hp")
    record = game.play("Rxa5")
    assert (record.victim_died, record.lines) == (False, ("The knight on a5 has 1 HP left.",))
    assert (type_of(game, "a1"), hp_of(game, "a5"), game.turn) == ("rook", 1, "black")
    play(game, "Kd8 Rxa5")
    assert (type_of(game, "a5"), hp_of(game, "a5")) == ("rook", 2)


def test_an_attacker_that_stays_does_not_promote_or_lose_its_castling():
    game = board("Ke1 Rh1 Pb7 ke5 ra8 ph4", "piece-hp", castling="K")
    play(game, "bxa8=Q Ke6 Rxh4 Ke5")
    assert type_of(game, "b7") == "pawn"
    assert game.play("O-O").is_castling


def test_a_promoted_pawn_keeps_its_wound():
    game = board("Ke1 Pb7 ke5 rh7", "piece-hp:hp=3", turn="black")
    play(game, "Rxb7 b8=Q")
    assert hp_of(game, "b8") == 2


def test_check_is_a_warning_and_the_kings_death_loses():
    game = board("Ke1 Ra1 ke8 ph7", "piece-hp")
    assert game.play("Ra8").is_check
    play(game, "h6 Rxe8 h5")
    assert game.result is None
    game.play("Rxe8")
    assert ending(game) == ("white", "royal-loss")


def test_a_side_out_of_scope_has_no_hit_points_and_must_mind_check():
    game = board("Ke1 Ra1 ke8 ph7", "piece-hp@white")
    game.play("Ra8")
    assert (hp_of(game, "e8"), targets(game, "h7")) == (None, set())


def test_switched_on_mid_game_it_gives_full_hit_points():
    game = board("Ke1 Ra1 ke8 na5", "piece-hp")
    game.play("Rxa5")
    game.deactivate("piece-hp")
    assert hp_of(game, "a5") is None
    game.activate("piece-hp:hp=5")
    assert hp_of(game, "a5") == 5


def test_with_a_double_move_one_turn_can_kill():
    game = board("Ke1 Ra1 ke8 na5", "piece-hp", "double-move")
    assert play(game, "Rxa5 Rxa5").victim_died


def test_the_log_tells_of_a_piece_that_a_side_effect_kills():
    game = Game(presets=["piece-hp:hp=1", "poisoned-squares"])
    assert game.play("e4").lines == ("Poison strikes on e4.", "The pawn on e4 falls.")
