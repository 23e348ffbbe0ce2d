import time

from houserules.server.rooms.clock import GameClock
from tests.server.client import play

MINUTE = GameClock.from_setting({"baseSeconds": 60, "incrementSeconds": 2})


def test_the_first_turn_is_not_timed_and_earns_nothing():
    clock = MINUTE.run_for("white", 1000).run_for("black", 9000, turn_ended=True)
    assert (clock.left("white", 10_000), clock.left("black", 10_000)) == (60_000, 59_000)


def test_a_turn_of_two_half_moves_earns_one_increment():
    clock = MINUTE.run_for("black", 0, turn_ended=True)
    clock = clock.run_for("black", 3000).run_for("white", 7000, turn_ended=True)
    assert clock.left("black", 99_000) == 60_000 - 7000 + 2000


def test_a_flag_falls_at_zero():
    clock = MINUTE.run_for("black", 0, turn_ended=True)
    assert (clock.flagged(59_999), clock.flagged(60_000)) == (None, "black")


def test_a_resumed_clock_is_as_it_was():
    clock = MINUTE.run_for("black", 0, turn_ended=True).run_for("white", 5000, turn_ended=True)
    assert clock.resumed("white", 500_000).shown(500_000) == clock.shown(5000)


def test_the_clock_waits_for_the_opponent_to_join(connect):
    host = connect().create(clock={"baseSeconds": 600, "incrementSeconds": 100})
    assert host.move("e4")["clock"]["running"] is None
    guest = connect().join(host.code)
    assert host.expect("game.clock")["running"] == "black"
    clock = guest.move("e5")["clock"]
    assert clock["running"] == "white"
    assert 600_000 < clock["black"] <= 700_000


def test_the_server_ends_the_game_when_a_flag_falls(pair):
    white, black = pair(clock={"baseSeconds": 1})
    play((white, black), "e4")
    for player in (white, black):
        player.until(lambda state: state["result"])
        assert (player.state["result"]["winner"], player.state["seq"]) == ("white", 2)
        assert player.state["result"]["reason"] == "timeout"
        assert (player.state["clock"]["black"], player.state["clock"]["running"]) == (0, None)


def test_a_flag_falls_at_its_time_though_an_earlier_one_was_watched_for(pair):
    white, black = pair(clock={"baseSeconds": 3, "incrementSeconds": 1})
    play((white, black), "e4 e5 Nf3")
    black.until(lambda state: state["result"])
    assert black.moves == ["e4", "e5", "Nf3"]
    assert (black.state["result"]["winner"], black.state["clock"]["black"]) == ("white", 0)


def test_a_flag_falls_at_its_time_though_a_later_one_was_watched_for(pair):
    white, black = pair(clock={"baseSeconds": 3, "incrementSeconds": 120})
    play((white, black), "e4 e5 Nf3 Nc6")
    white.ask("takeback.ask", seq=4, toSeq=1)
    black.ask("takeback.answer", accept=True)
    black.until(lambda state: state["result"])
    assert (black.moves, black.state["result"]["winner"]) == (["e4"], "white")


def test_downtime_is_not_charged(start_server, pair, connect):
    server = start_server()
    white, black = pair(on=server, clock={"baseSeconds": 600})
    began = time.monotonic()
    play((white, black), "e4")
    server.kill()
    killed = time.monotonic()
    time.sleep(1.5)
    restarted = time.monotonic()
    server.start()
    clock = connect(server).join(white.code, token=black.token).state["clock"]
    could_have_moved = (killed - began) + (time.monotonic() - restarted)
    assert clock["running"] == "black"
    assert 600_000 - clock["black"] <= could_have_moved * 1000
