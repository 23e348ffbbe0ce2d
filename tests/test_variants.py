"""The library of games."""

import json

import pytest

from houserules import Game, HouserulesError, load_variant
from houserules.variants import variant_names


@pytest.mark.parametrize("name", variant_names())
def test_a_game_is_plain_data_that_introduces_itself_and_starts(name):
    setup = json.loads(json.dumps(load_variant(name)))
    assert setup["name"]
    assert setup["description"].endswith(".")
    game = Game.from_setup(setup)
    assert game.legal_moves()
    assert game.result is None


def test_a_change_to_a_loaded_game_stays_with_the_caller():
    load_variant("circe")["rules"].clear()
    assert load_variant("circe")["rules"]


def test_a_name_may_have_capitals_and_spaces():
    assert load_variant(" Knight Relay") == load_variant("knight-relay")


@pytest.mark.parametrize(
    ("name", "advice"),
    [("marseilais", "did you mean 'marseillais'"), ("../gallery_figures", "choose from andernach")],
)
def test_an_unknown_name_is_refused_with_the_nearest(name, advice):
    with pytest.raises(HouserulesError, match=advice):
        load_variant(name)


def test_ini_text_is_refused():
    with pytest.raises(HouserulesError, match="cannot be read from INI"):
        load_variant("circe", ini="[circe:chess]")
