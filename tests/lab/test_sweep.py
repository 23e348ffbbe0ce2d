import pytest

from houserules import Game, HouserulesError
from houserules.lab.sweep import sweep
from houserules.modifiers import premade
from tests.own_rules import TALLY

TOUGH = {"presets": ["piece-hp"], "profile": premade.premade_profiles()["tough-knights"].to_dict()}


def knights_hp(text):
    _, setups = sweep(TOUGH, text)
    return {value: Game.from_setup(s).piece_at("b1").get("Hp") for value, s in setups.items()}


def test_it_varies_a_presets_option():
    base = Game.from_setup(TOUGH).piece_at("b1").get("Hp") - 2
    assert knights_hp("piece-hp:hp=1..3") == {"1": base + 1, "2": base + 2, "3": base + 3}


def test_it_varies_a_modifiers_value_by_its_kind_or_by_its_path():
    assert knights_hp("hp-bonus = 4, 0") == {"0": 2, "4": 6}
    assert knights_hp("profile.perType.0.value=0..4:4") == {"0": 2, "4": 6}


def test_it_varies_a_number_in_a_house_rule_by_its_path():
    _, setups = sweep({"rules": [TALLY]}, "rules.0.blocks.1.params.when.right=1,2")
    games = [Game.from_setup(setup) for setup in setups.values()]
    for game in games:
        for move in ("e4", "d5", "exd5"):
            game.play(move)
    assert [game.result is not None for game in games] == [True, False]


def test_fractional_steps_do_not_drift():
    assert list(sweep(TOUGH, "hp-bonus=0..0.3:0.1")[1]) == ["0", "0.1", "0.2", "0.3"]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("layout=gardner, classic", ["gardner", "classic"]),
        ("fen=k7/8/8/8/8/8/8/KR6 w - - 0 1,null", ["k7/8/8/8/8/8/8/KR6 w - - 0 1", None]),
        ("name=True,false,2,2.5,1e4", [True, False, 2, 2.5, "1e4"]),
        ('name="a, b","7",Ann\'s', ["a, b", "7", "Ann's"]),
        ('presets=[],["cylinder", {"id": "atomic"}]', [[], ["cylinder", {"id": "atomic"}]]),
    ],
)
def test_a_value_is_json_where_it_looks_like_json_and_otherwise_text(text, values):
    name, setups = sweep({"name": "Mine"}, text)
    assert [setup[name] for setup in setups.values()] == values


def test_it_varies_the_side_that_a_preset_is_for():
    _, setups = sweep({"presets": ["piece-hp"]}, "presets.0.scope=white,black")
    tough = [Game.from_setup(setup).piece_at("b1").get("Hp") for setup in setups.values()]
    assert tough == [2, None]


def test_it_varies_the_squares_of_a_goal():
    setup = {"fen": "7k/7p/8/8/8/4K3/7P/8 w - - 0 1", "presets": ["king-of-the-hill"]}
    games = map(Game.from_setup, sweep(setup, "king-of-the-hill:squares=d4+e4,a1")[1].values())
    assert [game.play("Ke4") and game.result is not None for game in games] == [True, False]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("piece-hp:hp", "NAME=VALUES"),
        ("piece-hp:hp=low..high", "NAME=VALUES"),
        ("piece-hp:hp=3..1", "must go upwards"),
        ("piece-hp:hp=1..3:0", "must go upwards"),
        ("piece-hp:hp=2", "from 2 to 50 values"),
        ("piece-hp:hp=1..999999999", "from 2 to 50 values"),
        ("piece-hp:hp=1,,2", "NAME=VALUES"),
        ("presets=[],[1", "cannot read the sweep's value"),
        ("zzz=1,2", "choose from piece-hp:hp, layout, fen, presets, profile, "),
        ("piece-hp=1,2", "did you mean 'piece-hp:hp'"),
    ],
)
def test_a_faulty_sweep_is_explained(text, complaint):
    with pytest.raises(HouserulesError, match=complaint):
        sweep(TOUGH, text)
