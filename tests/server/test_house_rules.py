"""House rules in a room: in force, proposed, waiting, taken back and stored."""

import json

from houserules import Game
from houserules.house import narrate_rule
from tests.modifiers.kit import block
from tests.own_rules import (
    FLAG,
    FREEZE,
    GENTLE_KINGS,
    HOOFPRINTS,
    IDLE_KNIGHTS,
    PASSING,
    TALLY,
    eventful_game,
    moves,
    pieces,
    rule,
)
from tests.server.client import game_of, play
from tests.server.test_own_pieces import rematch, take_back


def names(listed):
    return [each["rule"]["name"] for each in listed]


def in_force(player):
    return names(player.state["rules"]["houseRules"])


def test_presets_house_rules_and_a_profile_make_one_offer_and_come_together(server, pair):
    players = white, black = pair({"rules": [GENTLE_KINGS]}, ruleChanges="consent")
    told = narrate_rule(IDLE_KNIGHTS)
    status = white.ask(
        "room.set-rules", presets=["piece-hp"], rules=[IDLE_KNIGHTS], profile={"name": "Plain"}
    )
    (offer,) = status["openOffers"]
    assert offer["summary"].endswith(
        "Switch on: Idle knights. Switch off: Gentle kings. Use the profile: Plain."
    )
    assert f"Switch on: Idle knights. {told}" in offer["terms"]
    assert status["proposal"]["houseRules"][0]["text"] == told

    pending = black.ask("rule-change.answer", accept=True, proposalId=offer["id"])["pending"]
    assert names(pending["houseRules"]) == ["Idle knights"] and in_force(black) == ["Gentle kings"]
    play((white.settle(), black), "Nf3")
    assert in_force(black) == ["Idle knights"] and black.state["room"]["profileVersion"] == 1
    assert "Idle knights" in black.refused("game.move", move="Nf6", seq=1)["message"]
    (summary,) = server.http.get("/api/rooms", params={"code": white.code}).json()
    assert summary["houseRuleNames"] == ["Idle knights"]

    assert "Switch off: Idle knights." in take_back(players)["terms"]
    assert in_force(white) == ["Gentle kings"]


def test_the_older_requests_leave_house_rules_alone_in_force_or_proposed(pair):
    white, black = pair({"rules": [GENTLE_KINGS]}, ruleChanges="consent")
    white.ask("room.set-rules", rules=[GENTLE_KINGS, PASSING])
    proposal = white.ask("room.set-presets", presets=["wrap-board"])["proposal"]
    black.ask("rule-change.answer", accept=True, proposalId=proposal["id"])
    play((white.settle(), black), "e4")
    proposal = white.ask("room.set-presets", presets=[])["proposal"]
    black.ask("rule-change.answer", accept=True, proposalId=proposal["id"])
    play((white.settle(), black), "pass")
    assert in_force(white) == ["Gentle kings", "Passing"] and not white.state["rules"]["presets"]


def test_a_rule_with_the_same_id_is_changed_and_a_new_order_is_told(connect):
    player = connect().create({"rules": [GENTLE_KINGS, PASSING, TALLY]}, mode="local")
    delta = player.ask("room.set-rules", rules=[TALLY, PASSING, GENTLE_KINGS | {"scope": "white"}])
    assert delta["record"]["notes"] == [
        "Change: Gentle kings (White only).",
        "Change the order in which the house rules act.",
    ]


def test_a_faulty_request_is_refused_whole_and_an_outlook_says_where(server, connect):
    player = connect().create({"rules": [PASSING]}, mode="local")
    odd = rule("Odd", block("forbid", moves={"type": "moves", "by": 3}))
    refusal = player.refused("room.set-rules", presets=["piece-hp"], rules=[odd])
    assert refusal["code"] == "RULES_INVALID" and "Odd" in refusal["message"]
    assert player.refused("room.set-rules", rules=None)["code"] == "RULES_INVALID"
    assert player.refused("room.set-rules")["code"] == "BAD_MESSAGE"
    assert player.refused("room.set-rules", profile=None, profileVersion=1)["code"] == "STALE"
    assert player.state["seq"] == 0
    for route, query in (
        (f"rooms/{player.code}/outlook", {"seq": 0, "rules": [PASSING, odd]}),
        ("preview", {"setup": {"rules": [PASSING, odd]}}),
    ):
        (error,) = server.http.post(f"/api/{route}", json=query).json()["errors"]
        assert error["path"] == ["rules", 1, "blocks", 0, "params", "moves", "by"]


def test_the_check_of_a_setup_warns_of_a_block_by_its_path(server):
    idle = rule("No dragons", block("forbid", moves=moves(by=pieces(types="amazon"))))
    setup = {"rules": [PASSING, idle]}
    (warning,) = server.http.post("/api/preview", json={"setup": setup}).json()["warnings"]
    assert warning["path"][:4] == ["rules", 1, "blocks", 0] and "No dragons" in warning["message"]
    imported = server.http.post("/api/import", content=json.dumps(setup)).json()
    assert warning["message"] in imported["description"]


def test_an_outlook_tells_of_lost_counts_and_new_holes(server, connect):
    def outlook(*rules):
        query = {"seq": 3, "rules": rules}
        return server.http.post(f"/api/rooms/{player.code}/outlook", json=query).json()

    player = connect().create({"rules": [TALLY]}, mode="local")
    play([player], "e4 d5 exd5")
    assert outlook()["consequences"] == ["Catches (White): 1 now, not counted afterwards."]
    pits = rule("Pits", block("on-start", block("hole", on=["a4", "h4"])))
    assert outlook(TALLY, pits)["consequences"] == ["a4 and h4 become holes."]


def test_the_clock_changes_sides_only_with_the_turn(pair):
    clock = {"baseSeconds": 600, "incrementSeconds": 1000}
    players = white, _ = pair({"rules": [FREEZE, FLAG, PASSING]}, clock=clock)
    play(players, "e4 @a3:plant")
    seen = []
    for move in ("@g1:freeze", "pass", "@h6:plant"):
        play(players, move)
        seen.append((white.state["clock"]["running"], white.state["clock"]["black"] // 10**6))
    assert seen == [("black", 0), ("black", 0), ("white", 1)]


def test_a_takeback_undoes_a_move_with_the_steps_that_closed_its_turn(pair):
    players = white, _ = pair({"rules": [FREEZE, FLAG]})
    play(players, "@g8:freeze e4 @a3:plant e5")
    offer = take_back(players)
    assert (
        offer["summary"] == "White asks to take back e4, @a3:plant and e5." and not offer["terms"]
    )
    assert white.moves == ["@g8:freeze"]
    take_back(players)
    assert white.moves == []


def test_on_one_screen_a_change_waits_once_a_free_move_has_begun_the_turn(connect):
    player = connect().create({"rules": [FREEZE]}, mode="local")
    player.move("freeze g8")
    assert player.ask("room.set-rules", rules=[])["pending"]["houseRules"] == []
    player.move("e4")
    assert in_force(player) == []


def test_a_rematch_has_the_house_rules_that_the_game_began_with(server, pair, connect):
    players = pair({"rules": [HOOFPRINTS]})
    players[0].ask("room.set-rules", rules=[PASSING])
    play(players, "Nf3")
    offer, again = rematch(connect, server, players)
    assert "Switch off: Passing." in offer["terms"] and in_force(again) == ["Hoofprints"]


def test_a_game_is_whole_after_an_import_a_restart_and_an_export(start_server, connect):
    server, game = start_server(), eventful_game()
    opened = server.http.post("/api/import/open", content=game.to_pgn()).json()
    before = connect(server).join(opened["roomCode"], token=opened["token"])
    server.restart()
    player = connect(server).join(opened["roomCode"], token=opened["token"])
    assert game_of(player) == game_of(before)
    for move in ("e5", "plant a3"):
        player.move(move)
        game.play(move)
    saved = Game.from_json(server.http.get(f"/api/rooms/{player.code}/export?format=json").text)
    assert json.loads(saved.to_json())["facts"] == json.loads(game.to_json())["facts"]
    assert saved.rules == game.rules == [e["rule"] for e in player.state["rules"]["houseRules"]]


def test_a_house_rule_can_be_imported_and_shared_by_itself(server):
    found = server.http.post("/api/import", content=json.dumps(GENTLE_KINGS)).json()
    share = {"kind": found["kind"], "content": found["houseRule"]}
    link = server.http.post("/api/shares", json=share).json()
    assert server.http.get(f"/api/shares/{link['id']}").json() == share
    faulty = rule("Odd", block("forbidd"))
    found = server.http.post("/api/import", content=json.dumps(faulty)).json()
    assert found["faulty"] == {"kind": "houseRule", "content": faulty}
