import pytest

from houserules.gallery import GALLERY
from houserules.variants import load_variant, variant_names
from tests.server.client import play


def preview(server, **setup):
    answer = server.http.post("/api/preview", json={"setup": setup})
    assert answer.status_code == 200
    return answer.json()


def test_every_answer_carries_the_content_security_policy(server):
    for path in ("/", "/healthz", "/api/rooms/none/positions/0", "/nothing"):
        policy = server.http.get(path).headers["content-security-policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy


def test_health_metrics_and_the_description_are_served(server, pair):
    play(pair(), "e4")
    assert server.http.get("/healthz").json() == {"status": "ok"}
    assert 'houserules_request_seconds_count{type="game.move"}' in server.http.get("/metrics").text
    described = server.http.get("/openapi.json").json()
    assert "/api/catalogue" in described["paths"]
    assert "GameDelta" in described["components"]["schemas"]


def test_the_catalogue_lists_what_the_lobby_offers(server):
    catalogue = server.http.get("/api/catalogue").json()
    hit_points = next(preset for preset in catalogue["presets"] if preset["id"] == "piece-hp")
    assert hit_points["options"]["properties"]["hp"]["default"] == 2
    layouts = {layout["id"]: layout["facts"] for layout in catalogue["layouts"]}
    assert (layouts["capablanca"]["files"], len(layouts["capablanca"]["pieces"])) == (10, 40)
    assert [game["id"] for game in catalogue["games"]] == [game.id for game in GALLERY]


def test_the_catalogue_has_the_deck_of_every_game_that_has_one(server):
    offered = {deck["id"] for deck in server.http.get("/api/catalogue").json()["decks"]}
    assert offered == {name for name in variant_names() if load_variant(name).get("deck")} != set()


def test_every_ready_made_game_starts_with_no_warning(server, connect):
    for game in server.http.get("/api/catalogue").json()["games"]:
        seen = preview(server, **game["setup"])
        assert (seen["errors"], seen["warnings"]) == ([], []), game["id"]
        assert connect().create(game["setup"]).state["legalMoves"]


def test_a_preview_gives_the_position_and_the_rules_in_words(server):
    seen = preview(server, layout="Gardner", presets=["piece-hp:hp=3"])
    assert seen["setup"]["layout"] == "gardner"
    assert seen["position"]["facts"]["pieces"][0]["attributes"]["Hp"] == 3
    assert any("hit points" in sentence for sentence in seen["rules"]["words"])


@pytest.mark.parametrize(
    ("setup", "named"),
    [
        ({"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"}, "Ra8#"),
        ({"fen": "6k1/5ppp/8/8/8/8/P7/R3K3 w - - 0 1", "presets": ["double-move"]}, "8#"),
    ],
)
def test_a_preview_warns_when_the_first_turn_can_win(server, setup, named):
    (warning,) = preview(server, **setup)["warnings"]
    assert warning["code"] == "FIRST_MOVE_WINS"
    assert named in warning["message"]


def test_a_preview_warns_of_a_side_that_lacks_a_king_unless_that_is_meant(server):
    layout = {"fen": "4k3/8/8/8/8/8/P7/8 w - - 0 1"}
    assert [w["code"] for w in preview(server, layout=layout)["warnings"]] == ["E_PROFILE_NO_KING"]
    assert preview(server, layout=layout | {"kingless": ["white"]})["warnings"] == []


def test_a_faulty_layout_is_still_drawn_beside_its_error(server):
    seen = preview(server, layout={"fen": "4k3/4R3/8/8/8/8/8/4K3 w - - 0 1"})
    assert [error["code"] for error in seen["errors"]] == ["LAYOUT_INVALID"]
    assert (len(seen["facts"]["pieces"]), seen["position"]) == (3, None)
    assert preview(server, fen="nonsense")["facts"] is None


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"{", 400, "not JSON"),
        (b"{}", 400, "setup is missing"),
        (b"[" * 70 + b"]" * 70, 400, "64 levels"),
        (b" " * 300_000, 413, "too large"),
    ],
    ids=["not JSON", "incomplete", "too deep", "oversized"],
)
def test_a_bad_body_is_refused_in_words(server, body, status, words):
    answer = server.http.post("/api/preview", content=body)
    assert answer.status_code == status
    assert words in answer.json()["message"]


def test_a_share_link_gives_back_what_was_stored(server):
    share = {"kind": "profile", "content": {"name": "<b>é\0</b>", "perType": []}}
    link = server.http.post("/api/shares", json=share).json()
    assert server.http.post("/api/shares", json=share).json() == link
    assert server.http.get(f"/api/shares/{link['id']}").json() == share
    missing = server.http.get(f"/api/shares/{link['id'][:-1]}")
    assert (missing.status_code, missing.json()["code"]) == (404, "SHARE_NOT_FOUND")


def test_a_game_can_be_stepped_through_by_its_log(server, connect):
    player = connect().create({"presets": ["piece-hp"]}, mode="local")
    seen = [player.state["fen"]]
    for move in ("e4", "d5", "exd5"):
        seen.append(player.move(move)["fen"])
    positions = [
        server.http.get(f"/api/rooms/{player.code}/positions/{seq}").json() for seq in range(5)
    ]
    assert [position["fen"] for position in positions[:4]] == seen
    victims = [p for at in positions[2:4] for p in at["facts"]["pieces"] if p["square"] == "d5"]
    assert [victim["attributes"]["Hp"] for victim in victims] == [2, 1]
    assert positions[4]["code"] == "POSITION_NOT_FOUND"


def test_rooms_are_summarised_and_unknown_ones_left_out(server, pair, connect):
    white, black = pair({"layout": "gardner", "presets": ["wrap-board"]})
    play((white, black), "a3")
    waiting = connect().create()
    codes = [white.code, "AAAAAAAAAA", waiting.code]
    first, second = server.http.get("/api/rooms", params={"code": codes}).json()
    assert (first["turn"], first["seq"], len(first["presetNames"])) == ("black", 1, 1)
    assert "Gardner" in first["layoutName"]
    assert (first["waiting"], second["waiting"]) == (False, True)
