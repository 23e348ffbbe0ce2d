"""The recent log on joining, and the rest on demand."""

from tests.server.client import play


def test_the_recent_log_and_its_earlier_parts_make_the_whole_across_takebacks(connect, server):
    player = connect().create(mode="local")
    play([player], "e4 e5 Nf3 Nc6 Bb5")
    player.ask("takeback.ask", seq=5, toSeq=2)
    play([player], "d4 d5")
    player.ask("takeback.ask", seq=8)
    player.ask("room.set-presets", presets=["piece-hp"])
    play([player], "c5 c4 b6")
    whole = connect().join(player.code).state
    assert (whole["log"], whole["logStart"]) == (player.state["log"], 0)

    for most in (1, 2, 3, 7, 8):
        part = connect().join(player.code, recentLog=most).state
        assert part["log"] == whole["log"][-most:]
        log = part["log"]
        while part["logStart"]:
            path = f"/api/rooms/{player.code}/log/{part['logStart']}"
            part = server.http.get(path, params={"most": most}).json()
            log = part["log"] + log
        assert log == whole["log"]


def test_a_log_spans_more_revisions_than_one_query_reads(connect, server):
    player = connect().create(mode="local")
    play([player], "e4 e5 Nf3")
    for request in [player.send("room.set-presets", presets=[]) for _ in range(510)]:
        player.answer_to(request)
    play([player], "Nc6")
    assert connect().join(player.code).moves == ["e4", "e5", "Nf3", "Nc6"]
    player.ask("takeback.ask", seq=4, toSeq=2)
    play([player], "d4")
    assert connect().join(player.code).moves == ["e4", "e5", "d4"]
    assert connect().join(player.code, recentLog=2).state["logStart"] == 1
    assert server.http.get(f"/api/rooms/{player.code}/log/9999").status_code == 404


def test_an_earlier_position_comes_with_the_rules_of_its_time(connect, server):
    player = connect().create({"presets": ["wrap-board"]}, mode="local")
    first = player.state["rules"]
    player.ask("room.set-presets", presets=["piece-hp"])
    rules = [
        server.http.get(f"/api/rooms/{player.code}/positions/{seq}").json()["rules"]
        for seq in (0, 1)
    ]
    assert rules == [first, player.state["rules"]]
