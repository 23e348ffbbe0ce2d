"""House rules go wherever a game does: into copies, files and words."""

import io
import json
import pickle

import pytest

from houserules import Game, HouserulesError, read_pgn
from houserules.game.files.opening import read_document
from houserules.game.game import match_of
from houserules.game.play import rule_changes
from houserules.game.views.briefing import briefing
from houserules.house import narrate_rule
from tests.own_rules import FREEZE, GENTLE_KINGS, IDLE_KNIGHTS, PASSING, eventful_game


def essence(game):
    saved = json.loads(game.to_json())
    return saved["setup"], saved["rules"], saved["facts"], [r.san for r in game.move_log]


def from_pgn(game):
    (read,) = read_pgn(io.StringIO(game.to_pgn()))
    return read


def document(value):
    return read_document(io.StringIO(json.dumps(value)))


@pytest.mark.parametrize(
    "carry",
    [Game.copy, from_pgn, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["copy", "pgn", "saved"],
)
def test_a_game_comes_back_whole_plays_on_and_can_be_undone_to_its_start(carry):
    game = eventful_game()
    twin = carry(game)
    for each in (game, twin):
        each.play("e5")
        each.play("plant a3")
    assert twin.rules[-1]["name"] == "Gentle kings"
    while match_of(game).actions:
        assert essence(twin) == essence(game)
        game.undo()
        twin.undo()
    assert essence(twin) == essence(Game.from_setup(game.setup))


def test_pgn_names_actions_and_changes_for_people():
    text = " ".join(eventful_game().to_pgn().split())
    assert '[Variant "House rules"]' in text
    assert "2. @g8:freeze exd5 2... -- 3. Nf3 {House rules now: Passing, Frost," in text


def test_a_pgn_that_ends_with_a_pass_keeps_it():
    game = Game(rules=[PASSING])
    for move in ("e4", "pass"):
        game.play(move)
    assert [record.action for record in from_pgn(game).move_log] == [None, "Pass"]


def test_a_game_that_cannot_be_replayed_keeps_the_names_of_its_actions():
    saved = json.loads(eventful_game().to_json())
    saved["actions"][0]["move"] = "e2e5"
    with pytest.warns(UserWarning, match="stored position"):
        game = Game.from_json(json.dumps(saved))
    assert [record.action for record in game.move_log[:5]] == [None, None, "Freeze", None, "Pass"]


def test_a_free_move_has_begun_the_turn():
    game = Game(rules=[FREEZE])
    game.play("freeze g8")
    with pytest.raises(HouserulesError, match="middle of a turn"):
        game.set_rules([])


def test_changing_presets_or_the_profile_keeps_the_house_rules():
    game = Game(rules=[IDLE_KNIGHTS])
    game.activate("piece-hp")
    game.swap_profile({"name": "Plain"}, immediate=True)
    assert "Idle knights" in game.why_illegal("Nf3")


def test_parts_that_are_changed_together_never_hold_apart():
    """Without either rule, White would be checkmated between the two."""
    no_check = {"name": "No check", "blocks": [{"kind": "no-check"}]}
    game = Game(fen="k7/8/8/8/8/8/5PPP/r5K1 w", presets=["suicide-chess"])
    rule_changes.request(match_of(game), {"presets": [], "rules": [no_check]}, immediate=True)
    assert game.result is None and game.presets == []
    assert essence(from_pgn(game)) == essence(game)
    assert "{Presets now: none. House rules now: No check." in " ".join(game.to_pgn().split())
    game.undo()
    assert game.rules == [] and game.presets[0]["id"] == "suicide-chess"


def test_a_later_change_replaces_only_its_own_part_of_one_that_waits():
    game = Game()
    match = match_of(game)
    parts = {"presets": ["piece-hp"], "rules": [IDLE_KNIGHTS], "profile": {"name": "Plain"}}
    rule_changes.request(match, parts, immediate=False)
    game.activate("wrap-board", immediate=False)
    game.swap_profile(None, immediate=True)
    game = Game.from_json(game.to_json()).copy()
    game.play("e4")
    assert {preset["id"] for preset in game.presets} == {"piece-hp", "wrap-board"}
    assert ([rule["id"] for rule in game.rules], game.profile) == (["idle-knights"], None)


def test_the_rules_in_words_give_each_house_rule_its_name_its_side_and_its_narration():
    told = narrate_rule(GENTLE_KINGS)
    game = Game(rules=[GENTLE_KINGS | {"scope": "black"}, GENTLE_KINGS | {"name": told}])
    assert briefing(match_of(game))[1:] == [f"Gentle kings (Black only): {told}", told]


def test_a_house_rule_is_a_kind_of_file():
    found = document(GENTLE_KINGS)
    assert (found.kind, found.summary) == ("houseRule", "A house rule: Gentle kings.")
    assert found.content == Game(rules=[GENTLE_KINGS]).rules[0]
    with pytest.raises(HouserulesError, match="did you mean 'blocks'"):
        document({"name": "Typo", "blokcs": []})


def test_a_name_and_house_rules_are_a_setup():
    assert document({"name": "Mine", "rules": [GENTLE_KINGS]}).kind == "setup"
