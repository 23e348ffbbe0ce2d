"""A room keeps the annotations of the file that it was opened from, and exports its clock times."""

import io

import pytest

from houserules import Annotation, Game, Variation, read_pgn
from tests.server.client import play

SECRETS = {"features": ["secrets"]}
MOVES = (
    "{Hello} 1. e4 $1 {Best. [%eval 0.3] [%clk 0:03:00] [%cal Ge2e4]} 1... e5 "
    "({Or} 1... c5 2. Ke3 {Typo} 2... d6) 2. Nf3 {Last} *"
)
BLANK = {"text": "", "nags": [], "clock": None, "evaluation": None, "arrows": [], "variations": []}


def opened(server, connect, content):
    answer = server.http.post("/api/import/open", content=content).json()
    client = connect(server).join(answer["roomCode"], token=answer["token"], **SECRETS)
    return client, answer["warnings"]


def get(server, client, path, **query):
    return server.http.get(f"/api/rooms/{client.code}/{path}", params=query)


def annotations(server, client):
    return get(server, client, "annotations").json()["annotations"]


def movetext(pgn):
    return " ".join(pgn.split("\n\n", 1)[1].split())


def test_the_page_is_given_each_annotation_with_its_variations_played(server, connect):
    client, _ = opened(server, connect, MOVES)
    assert client.state["room"]["annotated"]
    hello, first, second, last = annotations(server, client)
    assert (hello, last) == (
        BLANK | {"seq": 0, "text": "Hello"},
        BLANK | {"seq": 3, "text": "Last"},
    )
    told = {"seq": 1, "text": "Best.", "nags": [1], "clock": 180, "evaluation": "0.3"}
    assert first == BLANK | told | {"arrows": [{"color": "green", "from": "e2", "to": "e4"}]}
    (variation,) = second["variations"]
    assert variation["intro"]["text"] == "Or"
    assert [tuple(move.values()) for move in variation["moves"]] == [
        ("c5", "c7c5", "black", 1, None),
        ("Ke3", None, "white", 2, BLANK | {"text": "Typo"}),
        ("d6", None, "black", 2, None),
    ]


def test_a_game_without_annotations_says_so(server, connect):
    client, _ = opened(server, connect, "1. e4 *")
    assert "annotated" not in client.state["room"]
    assert get(server, client, "annotations").json() == {"seq": 1, "annotations": []}


def test_annotations_last_through_a_takeback_a_restart_and_export(start_server, connect):
    server = start_server()
    client, _ = opened(server, connect, MOVES)
    client.ask("takeback.ask", seq=3, toSeq=2)
    play([client], "Nc3")
    server.restart()
    expected = MOVES.replace("Nf3 {Last}", "Nc3")
    assert movetext(get(server, client, "export").text) == expected
    again, _ = opened(server, connect, get(server, client, "export", format="json").content)
    assert movetext(get(server, again, "export").text) == expected


def test_an_annotation_has_the_seq_of_its_move_although_the_rules_changed(server, connect):
    game = Game()
    game.activate("wrap-board")
    game.play("e4")
    game.annotate(1, Annotation("Mine", variations=[Variation(["d2d4"])]))
    client, _ = opened(server, connect, game.to_pgn())
    assert [(each["seq"], each["text"]) for each in annotations(server, client)] == [(2, "Mine")]
    assert client.state["log"][1]["move"]["san"] == "e4"
    assert movetext(get(server, client, "export").text) == movetext(game.to_pgn())


def test_the_deepest_variations_reach_the_page(server, connect):
    client, _ = opened(server, connect, "1. e4 " + "(1. d4 " * 64 + ")" * 64)
    assert get(server, client, "annotations").text.count('"d2d4"') == 64


@pytest.mark.parametrize("long", ["{" + "x" * 2**20 + "}", "(" + "Nf6 " * 20_000 + ")"], ids=len)
def test_annotations_too_long_to_keep_are_left_out_with_a_warning(server, connect, long):
    client, warnings = opened(server, connect, f"1. e4 {{a}} e5 {long} 2. d4 {{b}} *")
    assert "those of one move are left out" in warnings[0]
    assert [each["text"] for each in annotations(server, client)] == ["a", "b"]


def test_a_hidden_games_annotations_are_told_to_nobody_until_it_ends(server, connect):
    game = Game(presets=["fog-of-war"])
    game.play("e4")
    game.annotate(1, Annotation("The pawn hides on e4"))
    client, _ = opened(server, connect, game.to_pgn())
    assert get(server, client, "annotations").json()["code"] == "HIDDEN"
    assert "hides on" not in str(client.heard) + get(server, client, "log/1").text
    client.ask("game.resign")
    assert annotations(server, client)[0]["text"] == "The pawn hides on e4"


@pytest.mark.parametrize("file_format", ["pgn", "json"])
def test_a_timed_game_is_exported_with_what_each_move_left_on_the_clock(server, pair, file_format):
    white, black = pair(clock={"baseSeconds": 3600, "incrementSeconds": 100})
    play((white, black), "e4 e5")
    black.ask("takeback.ask", seq=2)
    white.ask("takeback.answer", accept=True)
    left = [3_600_000, black.settle().move("c5")["clock"]["black"]]
    left.append(white.settle().move("Nf3")["clock"]["white"])
    text = get(server, white, "export", format=file_format).text
    game = Game.from_json(text) if file_format == "json" else next(read_pgn(io.StringIO(text)))
    assert game.annotations[1].comment == "[%clk 1:00:00]"
    clocks = [each.clock for each in game.annotations.values()]
    assert clocks == pytest.approx([each // 100 / 10 for each in left], abs=0.01)
