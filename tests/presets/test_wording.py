"""A preset's name and description are true of the options that it has."""

import pytest

from houserules import Game
from houserules.game.views import catalogue, wording
from houserules.testing import hp_of
from tests.playing import board, play


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ("three-check", "Three-check: Give check three times to win."),
        ("three-check:checks=5", "Five-check: Give check five times to win."),
        ("double-move", "Double move: A turn is two moves,"),
        ("double-move@white:moves=3", "Triple move (White only): A turn is three moves,"),
        ("king-of-the-hill", "King of the Hill: Bring"),
        ("king-of-the-hill:squares=a4+rim", "King of the Hill (hill: a4, rim): Bring"),
        ("king-heals", "Healing kings: At the end of your turn, your king regains 1 hit point "),
        ("king-heals:amount=2", "Healing kings (healing: 2): At the end of your turn, your king "),
    ],
)
def test_a_title_states_an_option_once_and_only_if_it_was_changed(choice, words):
    assert any(line.startswith(words) for line in wording.describe_presets([choice, "piece-hp"]))


def test_the_page_is_given_the_words_for_each_value():
    [entry] = [entry for entry in catalogue.presets() if entry["id"] == "three-check"]
    words = entry["options"]["properties"]["checks"]["x-wordings"]
    assert words["2"] == ["Two-check", "Give check twice to win."]
    assert words["3"] == [entry["name"], entry["description"]]


def test_poison_and_healing_do_as_much_as_they_say():
    game = board("Ke3 ke8", "piece-hp:hp=9", "poisoned-squares:damage=5", "king-heals:amount=2")
    play(game, "Ke4")
    assert hp_of(game, "e4") == 9 - 5 + 2


def test_an_implicit_option_is_saved_only_when_it_is_changed():
    assert Game(presets=["three-check:checks=3"]).presets[0]["options"] == {}
    assert Game(presets=["three-check:checks=4"]).presets[0]["options"] == {"checks": 4}
