import random

import pytest

from houserules.lab.statistics import Estimate, differ, judge


@pytest.mark.parametrize("chances", [(0.5, 0, 0.5), (0.3, 0.5, 0.2), (0.9, 0.05, 0.05)])
@pytest.mark.parametrize("games", [20, 200])
def test_the_interval_holds_the_true_score_about_19_times_in_20(chances, games):
    chance, truth, held = random.Random(0), chances[0] + chances[1] / 2, 0
    for _ in range(1000):
        results = chance.choices("wdl", chances, k=games)
        estimate = Estimate.of(*map(results.count, "wdl"))
        held += estimate.low <= truth <= estimate.high
    assert 935 <= held <= 990


def test_without_draws_it_is_the_plus_four_interval():
    assert Estimate.of(60, 0, 40) == Estimate(0.6, 0.5019, 0.6905)


@pytest.mark.parametrize(
    ("results", "leaning", "words"),
    [
        ((450, 100, 450), "fair", "Fair."),
        ((500, 100, 400), "fair", "Fair, with a slight edge for White."),
        ((35, 0, 65), "black", "It favours Black, though perhaps only a little."),
        ((18, 1, 1), "white", "Clearly unfair: it favours White."),
        ((5, 0, 5), "unclear", "it takes more games"),
        ((3, 0, 0), "unclear", "it takes more games"),
    ],
)
def test_the_verdict_says_no_more_than_the_interval_supports(results, leaning, words):
    found, verdict = judge(Estimate.of(*results), mostly_unfinished=False)
    assert found == leaning and words in verdict


def test_there_is_no_verdict_where_most_games_were_cut_off():
    assert judge(Estimate.of(40, 0, 0), mostly_unfinished=True)[1].startswith("No verdict")


def test_two_scores_differ_only_by_more_than_chance():
    assert differ(Estimate.of(70, 0, 30), Estimate.of(50, 0, 50))
    assert not differ(Estimate.of(50, 0, 50), Estimate.of(60, 0, 40))
