"""Files of games that have their own name, pieces, zones or holes."""

import doctest
import io
import json
import re
from pathlib import Path

import pytest

from houserules import Game, HouserulesError, read_pgn
from houserules.game.files.opening import read_document, recognise
from tests.formats.own import MARSH, MET, with_met


def read_back(game):
    (again,) = read_pgn(io.StringIO(game.to_pgn()))
    assert (again.setup, again.fen()) == (game.setup, game.fen())
    assert [each.san for each in again.move_log] == [each.san for each in game.move_log]
    return again


def test_a_game_with_every_key_goes_through_pgn_and_a_saved_game(recwarn):
    game = Game.from_setup(MARSH)
    moves = ["e6=+P", "Dd3", "+Pe5", "c2=E", "O-O"]
    assert [game.play(move).san.rstrip("+") for move in moves] == moves
    assert read_back(game).tags["Event"] == MARSH["name"]
    assert Game.from_json(game.to_json()).to_pgn() == game.to_pgn()
    assert not recwarn.list


@pytest.mark.parametrize(
    "setup",
    [
        {"name": "Atomic"},
        {"description": 'Plain chess]\n[Variant "Horde"]'},
        {"pieces": [{"id": "knight", "name": "Knight", "letter": "n", "movement": "NW"}]},
        {"zones": {"centre": ["a1"]}, "presets": ["king-of-the-hill"]},
        {"fen": "4k3/8/8/8/4*3/8/8/R3K3 w"},
    ],
)
def test_a_game_with_anything_of_its_own_is_never_written_as_a_known_variant(setup):
    assert read_back(Game.from_setup(setup)).tags["Variant"] == "House rules"


def test_an_event_that_was_given_is_kept():
    game = Game.from_setup({"name": "Mine"})
    game.tags["Event"] = "Club night"
    assert read_back(game).tags["Event"] == "Club night"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("k2*/4/1+P2/3K w - - 0 1", "setup"),
        ("*k6/8/8/8/8/8/8/K6*", "setup"),
        ("KNR2rnk w - - 0 1", "setup"),
        ('FEN: "k3/3K b"', "setup"),
        ("k3/4/3K", "setup"),
        ("k3/4/3K[P] w", "setup"),
        ("1/2-1/2\n1. e4 *", "pgn"),
        ("e4 b6 *", "pgn"),
        ("*", "pgn"),
        ("12/25/2020\n1. e4 *", "pgn"),
        ('{"name": "x", "description": "y", "fen": "k3/3K"}', "layout"),
        ('{"name": "x", "description": "y", "fen": "k3/3K", "zones": {}}', "setup"),
        ('{"name": "x", "presets": []}', "setup"),
        ('{"id": "x", "name": "x"}', "profile"),
        ('{"pieces": [], "zones": {}}', "setup"),
        (json.dumps(MET), "piece"),
        (json.dumps({**MET, "pieces": [], "zones": {}}), "piece"),
    ],
)
def test_a_file_is_known_by_its_content(text, kind):
    assert recognise(io.StringIO(text)).kind == kind


def test_a_board_of_one_rank_opens_from_its_fen():
    assert read_document(io.StringIO("KNR2rnk w")).content["fen"] == "KNR2rnk w"


def test_a_setup_is_told_by_its_name_and_with_its_pieces():
    document = read_document(io.StringIO(json.dumps(MARSH)))
    assert document.details[0].startswith(MARSH["name"])
    assert any(line.startswith("General") and "palace" in line for line in document.details)


def test_a_piece_file_holds_the_pieces_and_zones_that_it_names():
    _, footman, gold, elephant, _ = MARSH["pieces"]
    file = {"version": 1, **footman, "pieces": [gold, elephant], "zones": MARSH["zones"]}
    document = read_document(io.StringIO(json.dumps(file)))
    assert (document.summary, document.content) == ("A piece: Footman.", file)
    assert read_document(io.StringIO(json.dumps(MET))).content == {"version": 1, **MET}
    with pytest.raises(HouserulesError, match="'Met' is confined to an unknown zone 'palace'"):
        read_document(io.StringIO(json.dumps(with_met(confinedTo="palace")["pieces"][0])))


def test_the_examples_in_the_manual_hold():
    page = (Path(__file__).parents[2] / "docs/files.md").read_text("utf-8")
    setups = re.findall(r"```json\n(.*?)```", page, re.S)
    assert len(setups) > 2
    assert {read_document(io.StringIO(text)).kind for text in setups} == {"setup", "houseRule"}
    examples = doctest.DocTestParser().get_doctest(page, {}, "files.md", None, 0)
    outcome = doctest.DocTestRunner().run(examples)
    assert outcome.attempted and not outcome.failed
