from tests.server.client import game_of, play

HIT_POINTS = {"presets": ["piece-hp"]}


def preset_ids(client):
    return [preset["id"] for preset in client.state["rules"]["presets"]]


def test_a_change_waits_for_the_turn_boundary_and_both_see_it_in_words(pair, connect):
    white, black = pair({"presets": ["double-move"]})
    white.ask("room.set-presets", presets=["piece-hp"])
    words = black.settle().state["room"]["pending"]["words"]
    assert [word.split(":")[0] for word in words] == ["Switch on", "Switch off"]
    assert black.state["seq"] == 0
    play((white, black), "e4")
    assert preset_ids(black) == ["double-move"]
    play((white, black), "d4")
    assert (preset_ids(black), black.state["room"]["pending"]) == (["piece-hp"], None)
    assert black.piece_at("e8")["attributes"]["Hp"] == 2
    assert len(black.state["log"][-1]["notes"]) == 2
    assert game_of(black) == game_of(connect().join(white.code))


def test_a_change_is_immediate_with_no_opponent_to_surprise(connect):
    for mode in ("online", "local"):
        host = connect().create(mode=mode, ruleChanges="consent")
        delta = host.ask("room.set-presets", **HIT_POINTS)
        assert (delta["seq"], delta["record"]["move"], preset_ids(host)) == (1, None, ["piece-hp"])


def test_even_on_one_screen_a_change_waits_out_a_double_move(connect):
    player = connect().create({"presets": ["double-move"]}, mode="local")
    player.move("e4")
    assert player.ask("room.set-presets", presets=[])["pending"]["presets"] == []
    player.move("d4")
    assert preset_ids(player) == []


def test_changing_to_the_same_rules_changes_nothing(connect):
    player = connect().create(HIT_POINTS, mode="local")
    player.ask("room.set-presets", **HIT_POINTS)
    assert (player.state["seq"], player.state["log"]) == (0, [])


def test_only_the_host_changes_rules_and_not_when_they_are_locked(pair):
    assert pair()[1].refused("room.set-presets", **HIT_POINTS)["code"] == "NOT_HOST"
    host, _ = pair(ruleChanges="locked")
    assert host.refused("room.set-presets", **HIT_POINTS)["code"] == "RULES_LOCKED"


def test_an_invalid_change_is_refused_at_once(pair):
    for setting in ("host", "consent"):
        white, black = pair(ruleChanges=setting)
        before = game_of(black)
        for presets in (["no-such-rule"], 7, None):
            assert white.refused("room.set-presets", presets=presets)["code"] == "PRESETS_INVALID"
        assert game_of(black.settle()) == before


def test_under_consent_nothing_is_queued_until_the_opponent_agrees(pair):
    white, black = pair(ruleChanges="consent")
    first = white.ask("room.set-presets", presets=["wrap-board"])["proposal"]
    play((white, black), "e4")
    assert (preset_ids(black), black.state["room"]["proposal"]) == ([], first)
    assert black.ask("rule-change.answer", accept=False, proposalId=first["id"])["proposal"] is None

    second = white.ask("room.set-presets", **HIT_POINTS)["proposal"]
    answer = {"accept": True, "proposalId": second["id"]}
    assert white.refused("rule-change.answer", **answer)["code"] == "NO_OFFER"
    old = black.refused("rule-change.answer", accept=True, proposalId=first["id"])
    assert old["code"] == "STALE"
    assert black.ask("rule-change.answer", **answer)["pending"]["words"] == second["words"]
    play((white, black), "e5")
    assert preset_ids(white) == ["piece-hp"]


def test_taking_back_the_move_that_applied_a_change_queues_it_again(pair):
    white, black = pair()
    pending = white.ask("room.set-presets", **HIT_POINTS)["pending"]
    play((white, black), "e4")
    white.ask("takeback.ask", seq=1)
    black.ask("takeback.answer", accept=True)
    assert (preset_ids(black), black.state["room"]["pending"]) == ([], pending)
