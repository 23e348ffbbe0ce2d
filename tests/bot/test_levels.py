"""The low levels go wrong as people do: they overlook a move, and otherwise mean well."""

from houserules import Game
from houserules.bot.levels import LEVELS
from houserules.bot.search.oversight import Eyesight
from houserules.game.game import match_of

SEEDS = range(40)
# The knight on d5 is guarded, from far away, by the bishop on g8.
BAIT = "6bk/p6p/8/3n4/8/8/P2Q3P/7K w - - 0 1"


def choices(level, fen):
    return [LEVELS[level].choose(Game(fen=fen), seed=seed).uci() for seed in SEEDS]


def test_a_beginner_often_overlooks_a_defender_and_a_strong_player_never():
    assert 3 < choices(1, BAIT).count("d2d5") < 35
    assert LEVELS[4].choose(Game(fen=BAIT), seed=0).uci() != "d2d5"


def test_a_beginner_mostly_takes_a_free_queen():
    assert 20 < choices(1, "7k/p7/8/3q4/4P3/8/P7/K7 w - - 0 1").count("e4d5") < 40


def test_a_beginner_does_not_open_at_random():
    rim = {"a2a3", "a2a4", "h2h3", "h2h4", "b1a3", "g1h3"}  # A random mover: 12 times in 40.
    assert sum(move in rim for move in choices(1, Game().fen())) <= 4


def test_a_long_backward_move_is_missed_more_often_than_a_step_forward():
    game = Game(fen="8/3R4/8/7k/8/8/8/K7 w - - 0 1")
    position, moves = match_of(game).position, game.legal_moves()
    seen = [m.uci() for seed in range(200) for m in Eyesight(30, seed).noticed(position, moves)]
    assert seen.count("d7d1") + 40 < seen.count("d7d8") < 200
