import json

import pytest

from houserules import Game
from tests.server.client import play

TWO_GAMES = """[White "Ann"]\r
[Black "Zoë"]\r
\r
1. f3 e5 2. g4 Qh4# 0-1\r
\r
[Event "Broken"]\r
\r
1. e4 e4 *\r
"""


def identify(server, content):
    answer = server.http.post("/api/import", content=content)
    assert answer.status_code == 200
    return answer.json()


def open_game(server, connect, content, index=0):
    opened = server.http.post("/api/import/open", params={"game": index}, content=content).json()
    return connect().join(opened["roomCode"], token=opened["token"]), opened["warnings"]


def export(server, client, file_format):
    return server.http.get(f"/api/rooms/{client.code}/export", params={"format": file_format})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_games_of_a_file_are_listed_with_their_problems(server, encoding):
    good, broken = identify(server, TWO_GAMES.encode(encoding))["games"]
    assert (good["title"], good["halfMoves"], good["result"]) == ("Ann vs Zoë", 4, "0-1")
    assert "e4" in broken["problem"]


def test_a_long_file_lists_its_first_games_and_opens_any(server, connect):
    content = "1. e4 *\n\n" * 300 + "1. d4 *\n"
    listed = identify(server, content)
    assert (len(listed["games"]), listed["moreGames"]) == (200, True)
    assert open_game(server, connect, content, 300)[0].moves == ["d4"]
    missing = server.http.post("/api/import/open", params={"game": 301}, content=content)
    assert missing.json()["code"] == "GAME_NOT_FOUND"


def test_pasted_text_is_told_apart_by_what_it_holds(server):
    assert identify(server, " 4k3/8/8/8/8/8/8/R3K3 w ")["setup"]["fen"].startswith("4k3/")
    assert identify(server, '{"presets": ["Piece-HP",]}')["setup"]["presets"][0]["id"] == "piece-hp"
    for unreadable in (b"", b"\x89PNG\r\n\x1a\n\0\0", b'{"presets": ["pice-hp"]}'):
        assert identify(server, unreadable)["kind"] == "unreadable"


def test_an_opened_game_can_be_stepped_through_and_played_on(server, connect):
    player, _ = open_game(server, connect, TWO_GAMES)
    assert (player.moves, player.state["result"]["winner"]) == (["f3", "e5", "g4", "Qh4#"], "black")
    seq = player.state["log"][1]["seq"]
    position = server.http.get(f"/api/rooms/{player.code}/positions/{seq}").json()
    assert player.ask("takeback.ask", seq=4, toSeq=seq)["fen"] == position["fen"]
    player.ask("room.set-presets", presets=["piece-hp"])
    play([player], "e4")
    assert player.moves == ["f3", "e5", "e4"]


@pytest.mark.parametrize("file_format", ["pgn", "json"])
def test_a_game_with_a_rule_change_and_a_takeback_survives_export(
    server, pair, connect, file_format
):
    white, black = pair({"layout": "chess960", "presets": ["wrap-board"]})
    play((white, black), "e4")
    white.ask("room.set-presets", presets=["piece-hp"])
    play((white, black), "d5 a3")
    white.ask("takeback.ask", seq=3)
    black.ask("takeback.answer", accept=True)
    play((white.settle(), black), "exd5")
    black.ask("game.resign")
    download = export(server, white, file_format)
    assert download.headers["content-disposition"].endswith(f'.{file_format}"')
    copy, warnings = open_game(server, connect, download.content)
    assert (copy.moves, warnings) == (["e4", "d5", "exd5"], [])
    for part in ("fen", "result", "rules"):
        assert copy.state[part] == black.state[part]
    assert copy.piece_at("d5")["attributes"]["Hp"] == 1


def test_a_saved_game_that_no_longer_replays_opens_at_its_end_with_a_warning(server, connect):
    game = Game()
    for move in ("e4", "e5"):
        game.play(move)
    saved = json.loads(game.to_json())
    saved["actions"][0]["move"] = "e2e5"
    player, warnings = open_game(server, connect, json.dumps(saved))
    assert (player.moves, player.state["fen"], len(warnings)) == (["e4", "e5"], game.fen(), 1)
    play([player], "Nf3")
    assert "2. Nf3" in export(server, player, "pgn").text


def test_a_file_past_the_limit_is_refused(server):
    answer = server.http.post("/api/import", content=b" " * (16 * 1024 * 1024 + 1))
    assert (answer.status_code, answer.json()["code"]) == (413, "TOO_LARGE")


@pytest.mark.parametrize("file_format", ["pgn", "json"])
def test_an_opened_game_keeps_its_tags_and_its_null_moves(server, connect, file_format):
    tags = '[Event "Club night"]\n[Site "?"]\n[Date "1999.01.02"]\n[Round "?"]\n[White "Zoë"]\n'
    client, _ = open_game(server, connect, f"{tags}\n1. e4 -- 2. d4 *".encode())
    client.ask("game.move", move="d5", seq=3)
    again, _ = open_game(server, connect, export(server, client, file_format).content)
    written = export(server, again, "pgn").text
    assert written.startswith(tags)
    assert written.endswith("1. e4 -- 2. d4 d5 *\n")


def test_tags_too_long_to_keep_are_left_out_with_a_warning(server, connect):
    client, warnings = open_game(server, connect, f'[White "Ann"] [A "{"x" * 20_000}"] 1. e4 *')
    assert "tags are too long" in warnings[0]
    assert len(export(server, client, "pgn").text) < 200


@pytest.mark.parametrize(
    ("fen", "presets"),
    [
        (Game(presets=["crazyhouse"]).fen(), ["crazyhouse"]),
        (Game(presets=["three-check"]).fen(), ["three-check"]),
        ("4k3/8/8/8/8/8/8/4R1K1 w - - 0 1", []),  # Black has ignored a check.
    ],
)
def test_any_fen_that_a_game_can_give_is_a_position(server, fen, presets):
    position = identify(server, fen)["position"]
    assert (position["fen"], [preset["id"] for preset in position["presets"]]) == (fen, presets)


def test_castling_rights_that_look_left_over_are_warned_of(server, connect):
    fen = "4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1"
    assert "as in Chess960" in open_game(server, connect, f'[FEN "{fen}"] *')[1][0]
    preview = server.http.post("/api/preview", json={"setup": {"fen": fen}}).json()
    assert [warning["code"] for warning in preview["warnings"]] == ["ODD_CASTLING"]
