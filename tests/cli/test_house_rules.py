import json
from pathlib import Path

import pytest

from houserules import Game, load_recipe, recipes
from tests.own_rules import FLAG, FREEZE, IDLE_KNIGHTS, PASSING


def written(value, name="rule.json"):
    Path(name).write_text(json.dumps(value))
    return name


def test_rules_from_options_join_those_of_the_setup(cli):
    setup = written({"rules": [IDLE_KNIGHTS]}, "setup.json")
    assert cli("perft", "--depth", "1", setup, "--rule", written(PASSING)).out == "17\n"


def test_a_house_rule_will_do_as_a_setup(cli):
    assert cli("perft", "--depth", "1", written(IDLE_KNIGHTS)).out == "16\n"


def test_a_listed_recipe_can_be_played_by_its_id(cli):
    listed = json.loads(cli("list", "recipes", "--json").out)
    assert [entry["id"] for entry in listed] == list(recipes())
    entry = max(listed, key=lambda each: len(each["presets"]))
    cli("play", "--rule", entry["id"], typed="save game.json\n")
    wanted = Game(presets=entry["presets"], rules=[load_recipe(entry["id"])])
    assert Game.from_json(Path("game.json").read_text()).setup == wanted.setup


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ({"presets": ["atomic"]}, "rule.json is a setup, where --rule takes a house rule"),
        ({"name": "Odd", "blocks": [{"kind": "forbidd"}]}, "did you mean 'forbid'"),
    ],
)
def test_a_file_that_is_no_good_rule_is_refused_with_the_cause(cli, content, words):
    status, _, error = cli("perft", "--depth", "1", "--rule", written(content))
    assert status == 2 and words in error


def test_check_says_what_a_house_rule_does(cli):
    first, second = cli("check", written(IDLE_KNIGHTS)).out.splitlines()
    assert first == "A house rule: Idle knights." and "knight" in second.lower()


def test_actions_are_listed_and_played_by_name(cli):
    out = cli("play", "--rule", written(FREEZE), typed="moves\nfreeze g8\ne4\nNf6\n").out
    assert "Freeze: @b8:freeze @g8:freeze" in out and "White plays @g8:freeze." in out
    assert "Cannot play Nf6." in out


def test_against_the_bot_a_closing_step_is_undone_with_its_move(cli):
    out = cli("play", "--bot", "1", "--rule", written(FLAG), typed="e4\nplant a3\nundo\nfen\n").out
    assert out.count("Black plays") == 2 and Game().fen() in out


def test_the_engine_reads_and_plays_actions(cli):
    typed = (
        "position startpos moves e2e4\ngo nodes 50\nposition startpos moves e2e4 @a3\ngo nodes 50\n"
    )
    out = cli("uci", "--rule", written(FLAG), typed=typed).out
    step, reply = (line.split()[1] for line in out.splitlines() if line.startswith("bestmove"))
    assert step in ("@a3", "@h6") and reply[1] in "78"
