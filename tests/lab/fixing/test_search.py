import pickle
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from statistics import median

import pytest

from houserules import Game
from houserules.formats.setup import read_setup
from houserules.lab.experiment import PROBE, REFUSED, Experiment
from houserules.lab.fixing import catalogue, race
from houserules.lab.fixing.sample import Sample
from houserules.lab.fixing.search import Search
from tests.lab.fixing.pretence import QUEEN_ODDS, SMALL_ODDS, World, apparent_lead, material

DESCRIPTION = {"description": "White gives odds."}
ARMOURED = {"layout": "gardner", "presets": ["piece-hp@black"]}


def is_fair(score):
    return 0.4 <= score <= 0.6


@cache
def setup_in(conditions):
    return conditions.start(0).setup


@pytest.fixture(scope="module", autouse=True)
def steady_appraisal():
    """The bot's own would move these seeded searches each time that it is tuned."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogue, "_lead", lambda match: apparent_lead(match.setup))
        patch.setattr(race, "Catalogue", cache(catalogue.Catalogue))
        yield


@pytest.fixture(scope="module")
def run():
    """A search of queen odds, with each of its rounds and the progress during it."""
    search, rounds, progress = Search(Experiment.of(QUEEN_ODDS | DESCRIPTION, games=200)), [], []
    for trials in World().rounds(search):
        rounds.append(trials)
        progress += [search.progress(0), search.progress(len(trials) // 2)]
    return search.mending(), rounds, [*progress, search.progress()]


def test_it_offers_three_fixes_that_are_truly_fair(run):
    mending, _, _ = run
    assert (mending["outcome"], len(mending["fixes"])) == ("fixed", 3)
    for fix in mending["fixes"]:
        assert is_fair(World().score(fix["setup"])) and is_fair(fix["score"])
        assert fix["interval"][0] < fix["score"] < fix["interval"][1]
        assert Game.from_setup(fix["setup"]).setup == fix["setup"]


def test_a_setups_description_gains_its_fix(run):
    fix = run[0]["fixes"][0]
    assert fix["setup"]["description"] == f"White gives odds. To make it fair: {fix['description']}"


def test_no_fix_is_another_with_something_added(run):
    def parts(setup):
        read = read_setup(setup)
        return {*read.start.letters.items(), *(read.profile.per_type if read.profile else ())}

    changes = [parts(fix["setup"]) ^ parts(QUEEN_ODDS) for fix in run[0]["fixes"]]
    assert not any(one <= other or other <= one for one, other in combinations(changes, 2))


def test_a_fixs_figure_is_from_whole_games_at_full_strength_that_chose_nothing(run):
    mending, rounds, _ = run
    trials = [trial for trials in rounds for trial in trials if trial.number > PROBE]
    choosing = {trial.number for trial in trials if trial.conditions.is_brisk}
    for fix in mending["fixes"]:
        own = fix["setup"] | DESCRIPTION
        whole = [t for t in trials if not t.conditions.is_brisk and setup_in(t.conditions) == own]
        numbers = {trial.number for trial in whole}
        assert fix["games"] == len(numbers) >= 90 and numbers.isdisjoint(choosing)
        assert {trial.conditions.nodes for trial in whole} == {1000}
        assert fix["score"] == Sample.of(map(World().play, whole)).estimate.score


def test_most_changes_are_dropped_after_a_few_games(run):
    games = Counter(trial.conditions.setup for trials in run[1] for trial in trials)
    assert len(games) > 20 and median(games.values()) < 50


def test_progress_never_goes_back_and_ends_complete(run):
    mending, _, progress = run
    shares = [each["share"] for each in progress]
    assert shares == sorted(shares) and shares[0] == 0 and shares[-2] < shares[-1] == 1
    assert progress[-1]["games"] == mending["games"]


def test_it_is_the_same_in_any_order_and_across_pickling():
    search = Search(Experiment.of(SMALL_ODDS, games=20))
    while trials := search.trials:
        played = {trial: World().play(trial) for trial in reversed(trials)}
        search = pickle.loads(pickle.dumps(search)).after(played)
    assert search.mending() == World().mend(SMALL_ODDS, games=20)


def test_a_fair_setup_is_told_so():
    mending = World().mend({}, games=200)
    assert (mending["outcome"], mending["fixes"], mending["tried"]) == ("fair", [], 0)
    assert mending["conclusion"].startswith("It needs no fix")


def test_it_combines_changes_where_one_is_not_enough():
    class Steep(World):
        """No one change is worth 18 pawns."""

        def log_odds(self, setup, nodes):
            return 0.4 * (material(setup) + 18)

    [best, *_] = Steep().mend({}, games=200)["fixes"]
    assert is_fair(Steep().score(best["setup"]))


def test_it_finds_a_number_whose_effect_only_play_shows():
    class Checks(World):
        def log_odds(self, setup, nodes):
            return 2 * (5 - setup.presets[-1].options["checks"])

    [best, *_] = Checks().mend({"layout": "gardner", "presets": ["three-check"]})["fixes"]
    assert best["description"] == "In “Three-check”, “Checks” is 5 in place of 3."


def test_what_no_small_change_can_mend_gets_that_answer():
    class Hopeless(World):
        def log_odds(self, setup, nodes):
            return 3 + material(setup) / 100

    mending = Hopeless().mend({})
    assert (mending["outcome"], mending["fixes"]) == ("unfixable", [])
    said = f"in {mending['before']['games']} games as it is, and no small change was found"
    assert said in mending["conclusion"]


class Drawn(World):
    def draws(self, setup):
        return 0.75


class Sudden(World):
    def length(self, setup):
        return 7


class Forced(World):
    def is_forced(self, setup):
        return True


class Faulty(World):
    def play(self, trial):
        game = super().play(trial)
        is_refused = trial.conditions.is_tentative and trial.number % 9 == 8
        return replace(game, winner=None, reason=REFUSED) if is_refused else game


class FairForBeginners(World):
    def log_odds(self, setup, nodes):
        return -3 if nodes >= 1000 else 0.4 * material(setup)


@pytest.mark.parametrize("world", [Drawn, Sudden, Forced, Faulty, FairForBeginners])
def test_an_even_score_alone_is_no_fix(world):
    assert world().mend(SMALL_ODDS, games=40)["outcome"] == "unfixable"


def test_a_fix_that_differs_for_a_weaker_bot_says_so():
    class Subtle(World):
        def log_odds(self, setup, nodes):
            return 0.4 * material(setup) + (0 if nodes >= 1000 else 1.2)

    fixes = Subtle().mend(QUEEN_ODDS, games=200)["fixes"]
    assert any("with a weaker bot" in fix.get("caveat", "") for fix in fixes)


def test_what_is_fair_only_until_the_bot_thinks_longer_is_not_called_fair():
    class Deep(World):
        def log_odds(self, setup, nodes):
            return -3 if nodes > 1000 else 0

    mending = Deep().mend({}, games=200)
    assert mending["outcome"] == "unfixable"
    assert mending["conclusion"].endswith("It depends on the strength: better play helps Black.")


def test_stronger_games_that_only_hint_at_unfairness_are_followed_by_more():
    class Hinting(World):
        def play(self, trial):
            one_in = 5 if trial.number < PROBE else 2
            winner = "black" if trial.number % one_in else "white"
            game = super().play(trial)
            return game if trial.number == PROBE else replace(game, winner=winner, reason="mate")

    mending = Hinting().mend({})
    assert (mending["outcome"], mending["before"]["stronger"]["games"]) == ("unfixable", 28)


def test_a_fix_that_a_stronger_bot_gainsays_says_so():
    class Deep(World):
        def log_odds(self, setup, nodes):
            return -4 if nodes > 1000 else 0.4 * (material(setup) - 6)

    fixes = Deep().mend({})["fixes"]
    assert fixes and all("with a stronger bot" in fix["caveat"] for fix in fixes)


class Armoured(World):
    """Black's hit points are worth just its rook, and nothing else matters."""

    def log_odds(self, setup, nodes):
        [rule] = setup.presets
        has_rooks = "r" in setup.start.letters.values()
        return 3 * (not has_rooks) - 3 * (rule.options["hp"] > 1 and rule.scope == "black")

    def acted(self, setup):
        return {"preset piece-hp": 1 if setup.presets[0].options["hp"] == 1 else 15}


def test_a_rule_is_never_made_idle_and_is_shared_only_as_a_last_resort():
    first, second = (fix["description"] for fix in Armoured().mend(ARMOURED)["fixes"])
    assert first == "Black starts without the rook."
    assert second.endswith("“Hit points” holds for both sides.")


def test_games_that_never_end_leave_nothing_to_even_out():
    class Endless(World):
        def play(self, trial):
            return replace(super().play(trial), winner=None, reason=None)

    mending = Endless().mend({})
    assert (mending["outcome"], mending["tried"]) == ("unfixable", 0)
    assert "cut off" in mending["conclusion"]
