import io

import pytest

from houserules import HouserulesError, read_pgn
from houserules.lab.experiment import Experiment
from houserules.lab.selfplay import play
from tests.lab.kit import SMALL, measure, warning

QUEEN_ODDS = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def test_queen_odds_is_clearly_unfair():
    report = measure({"fen": QUEEN_ODDS}, games=24, nodes=150)
    assert report["verdict"] == "Clearly unfair: it favours White."
    assert report["interval"][0] > 0.6
    assert "150 nodes" in report["method"] and "not perfect play" in report["method"]


def test_a_setup_and_its_colour_flipped_twin_have_mirrored_scores():
    one = measure({**SMALL, "fen": "r1bqk/ppppp/5/PPPPP/RNBQK w - - 0 1"}, games=80)
    twin = measure({**SMALL, "fen": "rnbqk/ppppp/5/PPPPP/R1BQK b - - 0 1"}, games=80)
    assert (one["leaning"], twin["leaning"]) == ("white", "black")
    low, high = one["interval"]
    assert low <= 1 - twin["score"] <= high


def test_a_mate_in_one_is_flagged_with_that_game():
    report = measure({"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"}, games=3)
    found = warning(report, "FORCED_WIN")
    assert found["message"] == "White can force a win at once."
    assert found["example"]["moves"] == "1. Ra8#"
    (game,) = read_pgn(io.StringIO(found["example"]["pgn"]))
    assert game.result.reason == "checkmate"
    assert (report["white"], report["medianLength"]) == (3, 1)


def test_a_forced_win_is_found_even_if_it_is_too_deep_for_the_games():
    report = measure({"fen": "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"}, games=1, nodes=5, max_length=2)
    assert warning(report, "FORCED_WIN")["message"] == "White can force a win in 2 turns."


def test_a_forced_loss_for_the_first_player_is_flagged_too():
    report = measure({"fen": "7k/5K2/8/8/8/8/8/6R1 b - - 0 1"}, games=1)
    assert warning(report, "FORCED_WIN")["example"]["moves"] == "1... Kh7 2. Rh1#"


def test_games_that_are_cut_off_are_not_draws():
    report = measure({}, games=3, max_length=4)
    assert (report["games"], report["unfinished"], report["draws"]) == (3, 3, 0)
    assert (report["score"], report["interval"], report["leaning"]) == (None, None, "unclear")
    assert [found["code"] for found in report["warnings"]] == ["OFTEN_UNFINISHED"]


def test_a_drawish_setup_is_flagged():
    report = measure({"fen": "2k2/5/p1p1p/P1P1P/5/2K2 w - - 0 1"}, games=4)
    assert warning(report, "MOSTLY_DRAWS")["example"]["result"].startswith("Draw")


def test_a_game_that_is_over_at_the_start_is_refused():
    with pytest.raises(HouserulesError, match="over before its first move"):
        Experiment.of({"fen": "k7/8/K7/8/8/8/8/8 w - - 0 1"})


def test_openings_vary_with_the_game_and_with_the_seed():
    def games(seed):
        trials = Experiment.of({}, games=8, nodes=200, max_length=6, seed=seed).trials()[1:]
        return {tuple(play(trial).moves) for trial in trials}

    assert len(games(0) | games(1)) == 16


@pytest.mark.parametrize(("seed", "starts"), [(None, 4), (518, 1)])
def test_a_shuffled_layout_is_drawn_for_each_game_unless_the_setup_has_a_seed(seed, starts):
    conditions = Experiment.of({"layout": "chess960", "seed": seed}).conditions
    assert conditions == Experiment.of({"layout": "chess960", "seed": seed}).conditions
    assert len({conditions.start(drawn).fen() for drawn in range(4)}) == starts
