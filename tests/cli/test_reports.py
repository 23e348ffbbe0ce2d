"""The commands that report: list, check, replay and perft."""

import json
from pathlib import Path

import pytest

from houserules import Game

THREE_GAMES = (
    '[White "Ann"]\n[Black "Bo"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 e4 *\n\n1. d4 1/2-1/2\n'
)
SMALL_LAYOUT = '{"name": "Tiny", "fen": "k3/4/4/3K w"}'


@pytest.mark.parametrize(
    ("topic", "member"),
    [
        ("presets", "piece-hp"),
        ("layouts", "chess960"),
        ("pieces", "grasshopper"),
        ("modifiers", "hp-bonus"),
        ("blocks", "on-capture"),
        ("blocks", "forbid"),
        ("terms", "last-moved"),
        ("profiles", "tough-knights"),
    ],
)
def test_list_shows_the_catalogue(cli, topic, member):
    ids = [entry["id"] for entry in json.loads(cli("list", topic, "--json").out)]
    assert member in ids
    table = cli("list", topic).out
    assert all(f"  {each} " in table for each in ids)


def test_perft_counts_and_divides(cli):
    assert cli("perft", "--depth", "3") == (0, "8902\n", "")
    assert "\ne2e4: 600\n" in cli("perft", "--depth", "3", "--divide").out
    report = json.loads(cli("perft", "--depth", "2", "--divide", "--json").out)
    assert (report["nodes"], set(report["moves"].values())) == (400, {20})


def test_a_deep_perft_goes_on_past_a_forced_draw(cli):
    fen = "k3/4/4/3K w - - 148 90"
    assert int(cli("perft", "--depth", "7", "--fen", fen).out) == Game(fen=fen).perft(7) > 0


def test_options_join_or_replace_the_parts_of_a_setup_file(cli):
    Path("setup.json").write_text('{"layout": "horde", "presets": ["wrap-board"]}')
    options = ["--layout", "gardner", "--preset", "double-move"]
    expected = Game("gardner", presets=["wrap-board", "double-move"]).perft(3)
    assert int(cli("perft", "setup.json", "--depth", "3", *options).out) == expected


@pytest.mark.parametrize("way", [["tiny.json"], ["--layout", "tiny.json"], ["-"]])
def test_a_layout_file_starts_a_game(cli, way):
    Path("tiny.json").write_text(SMALL_LAYOUT)
    assert cli("perft", "--depth", "1", *way, typed=SMALL_LAYOUT).out == "3\n"


def test_a_file_is_checked_only_once_the_options_have_completed_it(cli):
    count = ["perft", "-", "--depth", "1", "--preset"]
    assert cli(*count, "crazyhouse", typed="k3/4/4/3K[N] w").out == "17\n"
    assert cli(*count, "piece-hp", typed='{"Presets": "king-heals"}').out == "20\n"


def test_a_game_as_setup_must_be_alone_and_takes_no_options(cli):
    Path("one.pgn").write_text("1. e4 e5 *")
    Path("three.pgn").write_text(THREE_GAMES)
    assert cli("perft", "one.pgn", "--depth", "1").out == "29\n"
    assert "options" in cli("perft", "one.pgn", "--depth", "1", "--seed", "1").err
    assert "several games" in cli("perft", "three.pgn", "--depth", "1").err


def test_check_says_what_a_file_is(cli):
    Path("tiny.json").write_text(SMALL_LAYOUT)
    assert cli("check", "tiny.json") == (0, "A layout: Tiny, on a board of 4 by 4.\n", "")
    report = json.loads(cli("check", "tiny.json", "--json").out)
    assert (report["kind"], report["valid"], report["content"]["name"]) == ("layout", True, "Tiny")


def test_check_counts_the_bad_games_and_names_each(cli):
    status, out, err = cli("check", "-", typed=THREE_GAMES)
    assert (status, out) == (2, "A PGN file of 3 games, of which 1 cannot be read.\n")
    assert err.startswith("houserules: game 2, move 1... e4 (line 6): ")


def test_replay_reads_on_after_a_bad_game(cli):
    Path("games.pgn").write_text(THREE_GAMES)
    status, out, err = cli("replay", "games.pgn")
    assert status == 2 and err.count("\n") == 1
    assert out.startswith("Game 1: Ann vs Bo\n8  r n b . k b n r\n")
    assert "Black wins by checkmate." in out and "\nGame 3\n" in out
    lines = map(json.loads, cli("replay", "games.pgn", "--json").out.splitlines())
    assert [(line["game"], line["result"], line["reason"]) for line in lines] == [
        (1, "0-1", "checkmate"),
        (3, "1/2-1/2", "agreement"),
    ]


def test_replay_warns_where_the_moves_contradict_the_result(cli):
    status, _, err = cli("replay", "-", typed="1. f3 e5 2. g4 Qh4# 1-0")
    assert status == 0
    assert "recorded as 1-0, but its moves say: Black wins by checkmate" in err


def test_replay_opens_a_saved_game_and_refuses_a_layout(cli):
    game = Game(presets=["piece-hp"])
    game.play("e4")
    assert json.loads(cli("replay", "-", "--json", typed=game.to_json()).out)["fen"] == game.fen()
    assert "holds no game. A layout" in cli("replay", "-", typed=SMALL_LAYOUT).err


def test_replay_shows_what_is_said_of_the_moves(cli):
    pgn = "{Hi\x1b} 1. e4 {[%clk 0:01:00]} e5?! $16 {Too\nslow.} ({Or} 1... c5 2. Nf3! d6) *"
    shown = cli("replay", "-", typed=pgn).out.splitlines()
    assert shown[-3:] == ["Hi ", "1... e5?! ± Too slow. (Or 1... c5 2. Nf3! 2... d6)", ""]
    listed = json.loads(cli("replay", "-", "--json", typed=pgn).out)["annotations"]
    assert [entry["at"] for entry in listed] == [[0], [1], [2], [2, 0, 0], [2, 0, 2]]


def test_a_tag_cannot_drive_the_terminal(cli):
    assert "\x1b" not in cli("replay", "-", typed='[White "\x1b]0;x\x07"] 1. e4 *').out


def test_a_profile_comes_from_a_file_or_by_its_id(cli):
    entry = {"kind": "range-bonus", "pieceType": "rook", "value": -7}
    Path("lame.json").write_text(json.dumps({"name": "Lame", "perType": [entry]}))
    count = ["perft", "--depth", "1", "--fen", "k3/4/4/1R1K w"]
    assert cli(*count).out == "8\n"
    assert cli(*count, "--profile", "lame.json").out == cli(*count, "lame.json").out == "3\n"
    assert "Tough knights" in cli("play", "--profile", "tough-knights").out
    assert "did you mean 'tough-knights'" in cli("play", "--profile", "tough").err


def test_check_fails_a_profile_that_its_layout_refuses(cli):
    entry = {"kind": "damage-resistance", "pieceType": "king", "value": 1}
    status, out, err = cli("check", "-", typed=json.dumps({"name": "Cheat", "perType": [entry]}))
    assert status == 2 and out.startswith("A modifier profile.") and "king" in err
