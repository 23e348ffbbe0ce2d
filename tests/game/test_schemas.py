import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from houserules import Game, load_recipe, recipes
from houserules.formats.file_kinds import KEYS
from houserules.game.views import catalogue
from houserules.modifiers.catalogue import profiles, templates
from houserules.variants import load_variant, variant_names
from tests import own_rules
from tests.formats.own import MARSH, with_met
from tests.modifiers.kit import block, on_type, profile

FOLDER = Path(__file__).parents[2] / "schemas"
SCHEMAS = {path.name: json.loads(path.read_text()) for path in FOLDER.glob("*.schema.json")}
REGISTRY = Registry().with_resources(
    (name, Resource.from_contents(schema)) for name, schema in SCHEMAS.items()
)


def validator(name):
    return Draft202012Validator(SCHEMAS[f"{name}.schema.json"], registry=REGISTRY)


def test_the_published_schemas_are_current(tmp_path):
    subprocess.run([sys.executable, "-m", "houserules.game.files.schemas", tmp_path], check=True)
    current = {path.name: json.loads(path.read_text()) for path in tmp_path.iterdir()}
    assert current == SCHEMAS, "run `make generate`"


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("setup", "setup"),
        ("layout", "layout"),
        ("profile", "profile"),
        ("custom-modifier", "customModifier"),
        ("saved-game", "savedGame"),
        ("piece", "piece"),
        ("house-rule", "houseRule"),
    ],
)
def test_a_schema_is_valid_and_has_the_keys_by_which_its_files_are_known(name, kind):
    schema = SCHEMAS[f"{name}.schema.json"]
    Draft202012Validator.check_schema(schema)
    references = re.findall(r'"#/\$defs/(\w+)"', json.dumps(schema))
    assert set(references) == set(schema.get("$defs", ()))
    assert set(schema["properties"]) == {"$schema", *KEYS[kind]}


def test_what_we_write_fits_its_schema():
    for layout in catalogue.layouts():
        validator("layout").validate(layout)
        validator("setup").validate(Game(layout).setup)
    for preset in catalogue.presets():
        validator("setup").validate(Game(presets=[preset["id"], *preset["requires"]]).setup)
    for premade in profiles():
        validator("profile").validate(premade)
    for template in templates():
        validator("custom-modifier").validate(template["modifier"])
    validator("setup").validate(MARSH)
    for piece in MARSH["pieces"]:
        validator("piece").validate(piece)
    game = Game.from_setup(templates()[0]["setup"])
    game.play("e4")
    game.resign("black")
    validator("saved-game").validate(json.loads(game.to_json()))


def test_every_recipe_and_a_game_with_house_rules_fit_their_schemas():
    for name in recipes():
        validator("house-rule").validate(load_recipe(name))
    for name in variant_names():
        validator("setup").validate(load_variant(name))
    mistyped = own_rules.rule("x", block("forbid", moves=own_rules.moves(bye="self")))
    assert not validator("house-rule").is_valid(mistyped)
    validator("setup").validate({"rules": [own_rules.GENTLE_KINGS]})
    validator("saved-game").validate(json.loads(own_rules.eventful_game().to_json()))
    assert not validator("setup").is_valid({"rules": [{"name": "x", "blocks": [{"kind": "y"}]}]})


@pytest.mark.parametrize(
    "setup",
    [
        {"preset": []},
        {"version": 2},
        {"layout": {"name": "No position"}},
        {"presets": [{"id": "piece-hp", "options": {"hp": 0}}]},
        {"profile": {"name": "x", "perType": [{"kind": "hp-bonus"}]}},
        {"profile": {"name": "x", "perType": [on_type("hp-bonus", "pawn", 11)]}},
        {"profile": profile(pawn=[block("on-move", block("deal-damage", amount="much"))])},
        {"profile": profile(pawn=[block("win-game", block("win-game"))])},
        {"profile": profile(on_type("hp", "pawn", 1))},
        {"profile": profile(pawn=[block("explode")])},
        with_met(letter="mm"),
        with_met(art={"white": "<svg/>", "black": "<svg/>"}),
        {"zones": {"camp": ["z0"]}},
    ],
)
def test_the_schema_refuses_a_faulty_setup(setup):
    assert not validator("setup").is_valid(setup)
