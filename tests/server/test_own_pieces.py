"""A room's own pieces and zones stay with it, and large tables stay off the event loop."""

import json
from string import ascii_lowercase

import pytest

from houserules import Game, ext
from tests.modifiers.kit import block, profile
from tests.own_games import MARSH, NAMING_PRESETS, TOUGH_TOADS, piece
from tests.sandbox import registrations_taken_back
from tests.server.client import game_of, play

PLUGIN = """
import os
from pathlib import Path

from houserules.ext import Preset, register


@register
class Witness(Preset):
    id = "witness"
    name = "Witness"
    description = "It notes each process that works out a table."
    category = "movement"

    def modify_movement(self, ctx):
        Path(__file__).with_name(f"built-by-{os.getpid()}").touch()


@register
class Fanfare(Preset):
    id = "a-fanfare-with-a-long-name-for-a-preset"
    name = "Fanfare"
    description = "A king may step ahead with a fanfare."
    category = "movement"

    def side_moves(self, ctx):
        kings = [(k, ctx.offset(k.square, 0, 1, k.color)) for k in ctx.royal_pieces(ctx.color)]
        tag = "with-trumpets-and-drums-and-a-long-tag"
        return [ctx.special_move(k, to, tag) for k, to in kings if ctx.is_free(to)]

    def apply_special_move(self, ctx):
        king = ctx.piece_at(ctx.move.from_square)
        ctx.move_piece(king, ctx.move.to_square, "fanfare")
        ctx.set(king, "Fanfares", 1)
"""
FANFARE = "a-fanfare-with-a-long-name-for-a-preset"
LETTERS = [*ascii_lowercase, *(f"+{letter}" for letter in "abcdefghijlmno")]
FAR = {"a": "mQmNN", "l": "mQmCC", "x": "mQmZZ", "y": "mQmNNmCC"}
FORTY = {
    "pieces": [piece(f"type-{n}", c, FAR.get(c, "BW")) for n, c in enumerate(LETTERS) if c != "k"]
    + [piece("lord", "k", "K", royal=True)],
    "fen": "k*10/**10/12/abcdefghijlm/12/12/12/12/NOPQRSTUVWXY/12/**10/K*10 w",
    "presets": ["witness"],
}
RIDER = [block("add-movement", betza="QNNCCZZ")]
FAR_REACHING = profile(pawn=RIDER, knight=RIDER, bishop=RIDER, rook=RIDER, queen=RIDER)


@pytest.fixture
def plugins_taken_back():
    with registrations_taken_back():
        yield


def serve(start_server, folder):
    (folder / "rules.py").write_text(PLUGIN)
    return start_server(plugin=folder / "rules.py")


def back(connect, server, players):
    return [connect(server).join(player.code, token=player.token) for player in players]


def take_back(players, **request):
    seq = players[0].state["seq"]
    (offer,) = players[0].ask("takeback.ask", seq=seq, **request)["openOffers"]
    players[1].ask("takeback.answer", accept=True, offerId=offer["id"])
    players[0].until(lambda state: state["seq"] > seq)
    return offer


def rematch(connect, server, players):
    players[1].settle().ask("game.resign")
    (offer,) = players[0].settle().ask("rematch.offer")["openOffers"]
    code = players[1].ask("rematch.answer", accept=True)["rematchCode"]
    return offer, connect(server).join(code, token=players[1].token)


def test_the_event_loop_builds_no_large_tables(start_server, pair, connect, tmp_path):
    def has_built(server):
        return (tmp_path / f"built-by-{server.process.pid}").exists()

    first, second = serve(start_server, tmp_path), serve(start_server, tmp_path)
    players = pair(FORTY, on=first, guest_on=second)
    white = players[0]
    room = f"/api/rooms/{white.code}"
    play(players, "c4c5 c9c8")
    assert white.refused("game.move", move="a1a2", seq=2)["code"] == "ILLEGAL_MOVE"
    white.ask("room.set-presets", presets=["witness", "piece-hp"])
    play(players, "d4d5")
    take_back(players, toSeq=1)
    for path in (f"{room}/positions/1", f"/api/rooms?code={white.code}", f"{room}/export"):
        answer = second.http.get(path).raise_for_status()
    opened = second.http.post("/api/import/open", content=answer.content).json()
    connect(first).join(opened["roomCode"], token=opened["token"]).move("c9c8")
    rematch(connect, second, players)[1].move("c4c5")

    fen = "kp10/pp10/12/12/12/12/12/12/12/12/PP10/KPNBRQ6 w"
    setup = {"fen": fen, "profile": FAR_REACHING, "presets": ["witness"]}
    host = connect(first).create(setup, mode="local")
    host.move(host.state["legalMoves"][0]["uci"])
    connect(second).join(host.code)
    assert not has_built(first) and not has_built(second)

    connect(first).create({"presets": ["witness"]})
    assert has_built(first)


def test_two_rooms_give_one_letter_and_one_id_to_different_pieces(
    start_server, pair, connect, tmp_path, plugins_taken_back
):
    def setup(beast, prize, zone):
        pawn = piece("pawn", "p", "mfWcfF", promotion={"to": [prize["id"]], "forced": False})
        return {
            "fen": "x3k/1P3/5/5/K4[Xx] w",
            "pieces": [beast, prize, pawn],
            "zones": {"den": zone},
            "presets": ["crazyhouse", FANFARE],
        }

    setups = [
        setup(piece("beast", "x", "W", confinedTo="den"), piece("prize", "+p", "F"), ["a1-e3"]),
        setup(piece("prize", "x", "N"), piece("beast", "z", "D"), ["a1"]),
    ]
    tagged = f"a1a2:{FANFARE}-with-trumpets-and-drums-and-a-long-tag"
    scripts = [
        ["b4a5+", "X@c4", "X@c2", "e5e4", tagged, "c4c3", "c2c3", "e4e5", "X@a1"],
        ["b4a5z", "X@c4", "X@c2", "c4a5", tagged, "P@b4", "c2b4", "e5e4", "P@a3"],
    ]
    server = serve(start_server, tmp_path)
    rooms = [pair(each, on=server) for each in setups]
    ext.load_plugin(tmp_path / "rules.py")
    games = [Game.from_setup(each) for each in setups]
    for number, moves in enumerate(zip(*scripts, strict=True)):
        if number == 5:
            before = [game_of(players[0]) for players in rooms]
            server.restart()
            rooms = [back(connect, server, players) for players in rooms]
            assert [game_of(players[0]) for players in rooms] == before
        for players, game, move in zip(rooms, games, moves, strict=True):
            play(players, move)
            game.play(move)
            assert players[1].state["fen"] == game.fen()
            assert [
                (m["uci"], m.get("promotion"), m.get("drop"))
                for m in players[1].state["legalMoves"]
            ] == [(m.uci(), m.promotion, m.drop) for m in game.legal_moves()]
    for (white, _), script, type_of_x in zip(rooms, scripts, ("beast", "prize"), strict=True):
        assert [entry["move"]["uci"] for entry in white.state["log"]] == script
        assert white.piece_at("a2")["attributes"] == {"Fanfares": 1}
        assert [t["id"] for t in white.state["pieceTypes"] if t["letter"] == "x"] == [type_of_x]
        saved = server.http.get(f"/api/rooms/{white.code}/export?format=json").text
        assert [record.uci for record in Game.from_json(saved).move_log] == script


def test_rule_changes_takebacks_and_rematches_name_a_rooms_own_pieces(server, pair, connect):
    players = white, black = pair(MARSH, ruleChanges="consent")
    room, named = f"/api/rooms/{white.code}", {"presets": NAMING_PRESETS, "profile": TOUGH_TOADS}
    assert server.http.post(f"{room}/outlook", json={"seq": 0, **named}).json()["errors"] == []
    trial = server.http.post(f"{room}/profile-trial", json={**named, "square": "c1"}).json()
    assert trial["report"]["errors"] == [] and trial["moves"]["modifiers"]

    white.ask("room.set-presets", presets=NAMING_PRESETS)
    white.ask("modifier-profile.update", roomCode=white.code, newProfile=TOUGH_TOADS, version=0)
    proposal = white.settle().state["room"]["proposal"]
    assert "Toad (both): HP +1" in " ".join(proposal["words"])
    black.ask("rule-change.answer", accept=True, proposalId=proposal["id"])
    play((white.settle(), black), "d3d2")
    assert white.piece_at("c1")["attributes"]["MaxHp"] == 3
    (summary,) = server.http.get("/api/rooms", params={"code": white.code}).json()
    assert (summary["name"], summary["description"]) == (MARSH["name"], MARSH["description"])
    assert "toad" in " ".join(summary["presetNames"]).lower()
    assert "toad" in " ".join(take_back(players, toSeq=0)["terms"]).lower()
    assert white.state["fen"] == MARSH["fen"]

    play(players, "d3d2")  # The change is waiting again.
    offer, again = rematch(connect, server, players)
    assert "toad" in " ".join(offer["terms"]).lower()
    assert again.seat["setup"] == white.seat["setup"] == Game(**MARSH).setup
    assert again.state["rules"]["name"] == MARSH["name"]


def test_the_bot_hints_files_and_links_keep_a_rooms_own_pieces(server, connect):
    player = connect().create(MARSH, mode="bot", level=1)
    hint = server.http.post(f"/api/rooms/{player.code}/hint").json()
    player.move(hint["uci"])
    player.until(lambda state: state["seq"] == 2)
    for kind in ("pgn", "json"):
        file = server.http.get(f"/api/rooms/{player.code}/export?format={kind}").content
        opened = connect().join(
            server.http.post("/api/import/open", content=file).json()["roomCode"]
        )
        assert (opened.seat["setup"], opened.moves) == (player.seat["setup"], player.moves)
    found = server.http.post("/api/import", content=json.dumps(MARSH)).json()
    link = server.http.post("/api/shares", json={"kind": "setup", "content": found["setup"]}).json()
    assert server.http.get(f"/api/shares/{link['id']}").json()["content"] == player.seat["setup"]


def test_the_editors_read_rules_in_the_names_of_their_setup(server):
    query = {"profile": TOUGH_TOADS, "setup": {**MARSH, "presets": NAMING_PRESETS}}
    assert server.http.post("/api/profiles/validate", json=query).json()["errors"] == []
    block = {"kind": "add-to-attribute", "params": {"attr": "Hp", "delta": 1}}
    modifier = {"id": "hardy", "name": "Hardy", "primitives": [block]}
    query = {"modifier": modifier, "pieceType": "toad", "setup": query["setup"]}
    told = server.http.post("/api/modifiers/narrate", json=query).json()
    assert (told["errors"], told["preview"]["files"], told["preview"]["ranks"]) == ([], 4, 5)
