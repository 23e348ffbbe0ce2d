import sys

import pytest

from houserules import Game, HouserulesError, ext
from houserules.ext import plugins
from tests.sandbox import registrations_taken_back

PLUGIN = """\
from houserules import ext

@ext.register
class Calm(ext.Preset):
    id = "calm"
    name = "Calm"
    description = "Nothing happens."
    category = "turns"
"""


def written(folder, text, name="calm.py"):
    (folder / name).write_text(text)
    return folder / name


def test_a_file_registers_its_rules_and_loading_it_again_does_nothing(tmp_path):
    file = written(tmp_path, PLUGIN)
    ext.load_plugin(file)
    ext.load_plugin(str(file))
    assert Game(presets=["calm"]).presets[0]["id"] == "calm"


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("undefined", r"NameError: name 'undefined' is not defined \(calm.py, line 9\)"),
        ("def", r"SyntaxError: .*calm.py, line 9"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("import no_such_module", "ModuleNotFoundError"),
        ("ext.register(type('Twin', (Calm,), {}))", "the preset id 'calm' is taken"),
    ],
)
def test_a_faulty_file_is_named_registers_nothing_and_can_be_mended(tmp_path, ending, words):
    with pytest.raises(HouserulesError, match=f"the plugin .*calm.py failed to load: {words}"):
        ext.load_plugin(written(tmp_path, PLUGIN + ending))
    with pytest.raises(HouserulesError, match="unknown preset 'calm'"):
        Game(presets=["calm"])
    ext.load_plugin(written(tmp_path, PLUGIN))
    Game(presets=["calm"])


def test_what_is_no_python_file_is_refused(tmp_path):
    with pytest.raises(HouserulesError, match=r"missing\.py is not a file"):
        ext.load_plugin(tmp_path / "missing.py")
    with pytest.raises(HouserulesError, match=r"calm\.txt is not a Python"):
        ext.load_plugin(written(tmp_path, PLUGIN, "calm.txt"))


def test_a_faulty_installed_plugin_is_named_and_the_built_in_rules_still_play(
    tmp_path, monkeypatch
):
    written(tmp_path, PLUGIN + "1 / 0", "broken_rules.py")
    metadata = tmp_path / "broken-1.dist-info"
    metadata.mkdir()
    written(metadata, "Name: broken\nVersion: 1\n", "METADATA")
    written(metadata, "[houserules.plugins]\nbroken = broken_rules\n", "entry_points.txt")
    monkeypatch.syspath_prepend(tmp_path)
    plugins._searched = False
    for _ in range(2):
        with pytest.raises(
            HouserulesError, match=r"'broken' \(broken_rules\) failed to load: Zero"
        ):
            Game(presets=["calm"])
    assert "broken_rules" not in sys.modules
    assert Game(presets=["piece-hp"]).play("e4").san == "e4"


def test_a_game_saved_with_a_plugin_is_refused_by_name_without_it(tmp_path):
    with registrations_taken_back():
        ext.load_plugin(written(tmp_path, PLUGIN))
        saved = Game(presets=["calm"]).to_json()
    with pytest.raises(HouserulesError, match="'calm'"):
        Game.from_json(saved)
