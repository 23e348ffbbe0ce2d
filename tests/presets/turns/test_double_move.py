from houserules import Game
from houserules.ext import TurnEvent
from houserules.game.game import match_of
from tests.playing import board, ending, play, targets


def movers(game, moves):
    return "".join(game.play(move).color[0] for move in moves.split())


def test_a_turn_is_two_half_moves_for_the_sides_in_scope():
    assert movers(Game(presets=["double-move"]), "e4 d4 e5 d5 a3") == "wwbbw"
    assert movers(Game(presets=["double-move@black"]), "e4 e5 d5 a3") == "wbbw"


def test_the_log_says_who_moves_again():
    game = Game(presets=["double-move"])
    assert [game.play(move).lines for move in ("e4", "d4")] == [("White moves again.",), ()]


def test_each_half_move_must_be_legal_by_itself():
    assert "d1" not in targets(board("Ke1 ke8 rd8", "double-move"), "e1")


def test_a_check_ends_the_turn():
    assert movers(board("Ke1 Ra1 ke8", "double-move"), "Ra8+ Ke7") == "wb"


def test_with_that_option_off_the_second_move_may_take_the_king():
    game = board("Ke1 Ra1 ke8", "double-move:check_ends_turn=false")
    play(game, "Ra8+ Rxe8")
    assert ending(game) == ("white", "royal-loss")


def test_balanced_makes_only_the_games_first_turn_a_single_move():
    assert movers(Game(presets=["double-move:balanced=true"]), "e4 e5 d5 a3 a4 a6") == "wbbwwb"
    game = Game()
    game.play("e4")
    game.activate("double-move:balanced=true")
    assert movers(game, "e5 d5") == "bb"


def test_only_a_double_step_that_ends_the_turn_can_be_taken_en_passant():
    game = board("Ke1 Pe2 ke8 pd4", "double-move")
    play(game, "e4 Kd1")
    assert "e3" not in targets(game, "d4")
    game = board("Ke1 Pe2 ke8 pd4", "double-move")
    assert play(game, "Kd1 e4 dxe3").is_en_passant


def test_the_turn_passes_if_there_is_no_second_move():
    game = board("Pa3 pa5 kh8", "double-move")
    game.play("a4")
    assert (game.turn, game.result) == ("black", None)


def test_with_hit_points_a_check_does_not_end_the_turn():
    assert movers(board("Ke1 Ra1 ke8", "double-move", "piece-hp"), "Ra8+ Rxe8") == "ww"


def test_a_turn_can_be_any_number_of_moves():
    assert movers(Game(presets=["double-move:moves=3"]), "a3 b3 c3 a6 b6 c6 d3") == "wwwbbbw"
    assert movers(Game(presets=["double-move:moves=3,balanced=1"]), "a3 a6 b6 c6 d3") == "wbbbw"


def test_the_short_first_turn_stays_short_however_often_that_is_asked():
    position = match_of(Game(presets=["double-move:balanced=true"])).position
    [hook] = position.rules.sides[0].should_advance_turn
    assert [hook.flag(TurnEvent(position)) for _ in range(2)] == [True, True]
