"""The blocks that end a game by its past or by points."""

import json

from houserules import Game
from houserules.bot import best_move
from houserules.bot.thinking import think
from houserules.game.files import snapshot
from houserules.game.game import match_of
from tests.game.house_rules import block, pieces, rule
from tests.playing import board as plain_board
from tests.playing import ending, play

PERPETUAL = [rule("Perpetual check", block("ending", when="perpetual-check", result="lose"))]
HOUNDED = "Kh1 Qe4 pg7 kg8 qa2 rb2"
CHECKS = "Qe8 Kh7 Qh5 Kg8 "
SHUFFLING = [rule("To and fro", block("no-shuffling"))]


def board(placed, *presets, rules):
    return Game(fen=plain_board(placed).fen(), presets=presets, rules=rules)


def reopened(game):
    """As the server opens it: with no replay."""
    return Game._of(snapshot.load(json.loads(json.dumps(snapshot.dump(match_of(game))))))


def test_an_ending_of_the_engine_adds_no_hook_to_a_move():
    blocks = [block("ending", when=when, result="lose") for when in ("stalemate", "repetition")]
    rules = match_of(Game(rules=[rule("Endings", *blocks)])).position.rules
    assert not (rules.game_result or rules.adjudicate or rules.on_move_played)


def test_perpetual_check_loses_when_a_position_stands_for_the_third_time():
    game = board(HOUNDED, rules=PERPETUAL)
    play(game, CHECKS * 2)
    assert ending(game) is None
    game.play("Qe8")
    assert ending(game) == ("black", "perpetual-check")


def test_one_quiet_move_makes_it_an_ordinary_repetition():
    game = board(HOUNDED, rules=PERPETUAL)
    play(game, CHECKS + "Qe8 Kh7 Qe3 Kg8 Qe8")
    assert ending(game) is None and game.can_claim_draw()


def test_the_checks_are_remembered_by_a_snapshot_and_through_undo():
    game = board(HOUNDED, rules=PERPETUAL)
    for move in (CHECKS * 2).split():
        game = reopened(game)
        game.play(move)
    game.play("Qh4"), game.undo(), game.play("Qe8")
    assert ending(game) == ("black", "perpetual-check")


def test_with_the_duck_the_checks_that_count_are_those_that_a_turn_leaves():
    game = board(HOUNDED, "duck-chess", rules=PERPETUAL)
    play(game, "Qe8 @a4 Kh7 @b4 Qh5 @a4 Kg8 @b4 " * 2 + "Qe8 @a4")
    assert ending(game) == ("black", "perpetual-check")


def test_the_bot_saves_itself_by_perpetual_check_only_where_that_draws():
    for rules, repeats in (((), True), (PERPETUAL, False)):
        game = board(HOUNDED, rules=rules)
        play(game, CHECKS * 2)
        again = [move for move in game.legal_moves() if move.uci() == "h5e8"]
        assert (think(game, depth=1, among=again).score > -100) == repeats
        assert not repeats or best_move(game, nodes=400, seed=0) in again


def test_a_third_arrival_in_five_moves_loses():
    game = Game(rules=SHUFFLING)
    play(game, "Nf3 Nc6 Nd4 Na5 Nf3 Nf6 Nd4 Ng8")
    game = reopened(game)
    game.play("Nf3")
    assert ending(game) == ("black", "move-repetition")


def test_a_capture_by_either_side_starts_the_count_again():
    game = Game(fen="4k3/r7/8/8/8/8/P7/4K1N1 w", rules=SHUFFLING)
    play(game, "Nf3 Rxa2 Nd4 Ra3 Nf3 Ra4 Nd4 Ra5 Nf3")
    assert ending(game) is None


def test_only_the_pieces_that_are_named_may_not_shuffle():
    game = Game(rules=[rule("Rooks", block("no-shuffling", pieces=pieces(types="rook")))])
    play(game, "Nf3 Nc6 Nd4 Na5 Nf3 Nf6 Nd4 Ng8 Nf3")
    assert ending(game) is None


def test_the_bot_does_not_shuffle_into_a_loss():
    game = board("Kh1 Ra1 kh8 pb7", rules=SHUFFLING)
    play(game, "Rb1 Kg8 Ra1 Kf8 Rb1 Kf7 Ra1 Kf6")
    assert all(best_move(game, nodes=300, seed=seed).uci() != "a1b1" for seed in range(4))


def test_points_decide_a_stalemate_and_a_bonus_counts_for_black():
    count = {"type": "count", "of": pieces(side="you")}
    for bonus, winner in ((0, "white"), (1, None), (1.5, "black")):
        points = rule("Points", block("tie-break", points=count, bonus=bonus))
        game = board("Kh1 Qb5 ka8", rules=[points])
        game.play("Qb6")
        assert ending(game) == (winner, "stalemate")
    assert str(game.result) == "Black wins on points, 2.5 to 2."


def test_a_side_that_can_only_promote_its_last_piece_may_be_given_a_draw():
    rules = [rule("Stuck", block("ending", when="only-promotion", result="draw"))]
    game = board("Kh1 Qb5 ka8 pd2", rules=rules)
    game.play("Qb6")
    assert ending(game) == (None, "only-promotion")
    game.undo(), game.play("Qb4")
    assert ending(game) is None
