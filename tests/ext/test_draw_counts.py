"""A rule sets the counts of repetition and of the draw clock."""

import pytest

from houserules import Game, HouserulesError, ext
from houserules.bot import best_move
from tests.playing import board, ending, play
from tests.sandbox import rule

SHUFFLE = "Nf3 Nf6 Ng1 Ng8"


def counting(reason, count, **hooks):
    return rule(
        draw_count=lambda self, ctx: count if ctx.result.reason == reason else None, **hooks
    )


def test_a_lower_count_of_repetitions_ends_the_game_with_no_claim():
    game = Game(presets=[counting("repetition", 2)])
    play(game, SHUFFLE)
    assert ending(game) == (None, "repetition")


def test_a_higher_count_leaves_nothing_to_claim_before_it():
    game = Game(presets=[counting("repetition", 7)])
    play(game, " ".join([SHUFFLE] * 5))
    assert game.result is None and not game.can_claim_draw()
    with pytest.raises(HouserulesError, match="claimed: that takes fifty moves each"):
        game.claim_draw()
    play(game, SHUFFLE)
    assert ending(game) == (None, "repetition")


@pytest.mark.parametrize("count", [6, 200])
def test_the_clock_runs_out_at_its_count(count):
    fen = f"4k3/8/8/8/8/8/8/R3K3 w - - {count - 2} 200"
    game = Game(fen=fen, presets=[counting("move-clock", count)])
    game.play("Ra2")
    assert game.result is None and not game.can_claim_draw()
    game.play("Kd8")
    assert ending(game) == (None, "move-clock")


def test_the_bot_keeps_a_short_clock_from_drawing_a_won_game():
    game = board("Ke1 Qd1 Ph2 ke8", counting("move-clock", 2))
    assert best_move(game, nodes=600, seed=0).from_square == "h2"


def test_the_bot_still_mates_on_the_clocks_last_half_move():
    game = board("Kb6 Rh1 Pg2 ka8", counting("move-clock", 1))
    game.play(best_move(game, nodes=600, seed=0))
    assert ending(game) == ("white", "checkmate")


def test_the_bot_runs_the_clock_out_where_that_wins():
    def adjust_result(self, ctx):
        return ext.Result("white", "survival") if ctx.result.reason == "move-clock" else ctx.result

    game = board("Ke1 Ra1 ke8 na5", counting("move-clock", 1, adjust_result=adjust_result))
    game.play(best_move(game, nodes=600, seed=0))
    assert ending(game) == ("white", "survival")


@pytest.mark.parametrize("count", [1, True, 2.5])
def test_a_count_that_cannot_be_is_named(count):
    with pytest.raises(HouserulesError, match=r"draw_count of 'probe' .* at least 2"):
        Game(presets=[counting("repetition", count)])
