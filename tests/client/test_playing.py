"""`play_online` in rooms of a real server."""

from threading import Event

import pytest

from houserules import HouserulesError, IllegalMoveError
from houserules.client import play_online
from houserules.client.connection import Connection, OutageError
from tests.client.seats import EnoughError, answered, in_order, invitation, seat_link, seated
from tests.server.client import SECRETS
from tests.server.processes import PATIENCE, free_port, frozen


def test_two_functions_play_by_a_seats_link_and_an_invitation(server, connect):
    host, white = connect().create(), in_order("f3 g2g4")
    first = seated(seat_link(server, host), white, name="Fool")
    host.until(lambda state: "names" in state["room"])
    result = play_online(invitation(server, host), in_order("e5 Qh4"))
    assert (result.winner, result.reason) == ("black", "checkmate")
    assert first.result(PATIENCE) == result == play_online(seat_link(server, host), white)
    assert host.settle().state["room"]["names"] == {"white": "Fool", "black": None}
    statuses = [
        each["payload"] for each in host.heard if each["type"].startswith(("room.st", "game.d"))
    ]
    assert [each.get("waiting") for each in statuses[:3]] == [True, False, None], "White waited"
    assert [record.san for record in white.games[1].move_log] == ["f3", "e5"]


def test_the_function_may_do_as_it_likes_with_its_game(server, connect):
    def choose(game):
        move = ["f3", "e5", "g4", "Qh4"][len(game.move_log)]
        game.play(move)
        game.result or game.resign("white")
        return move

    assert play_online(seat_link(server, connect().create(mode="local")), choose).winner == "black"


def test_it_gets_the_clock_if_it_asks_for_it(server, connect):
    terms = {"baseSeconds": 300, "incrementSeconds": 2, "waitForBoth": True}
    host, clocks = connect().create(clock=terms), []

    def choose(game, clock):
        clocks.append(clock)
        return ["e5", "Qh4"][len(game.move_log) // 2]

    outcome = seated(invitation(server, host), choose)
    answered(host, "f3")
    answered(host, "g4")
    assert outcome.result(PATIENCE).winner == "black"
    assert clocks[0] == (300, 300, 2)
    assert clocks[1].opponent == host.state["clock"]["white"] / 1000 > 300


def test_a_flag_that_falls_while_it_thinks_ends_the_game(server, connect):
    host, has_fallen = connect().create(clock={"baseSeconds": 1}), Event()
    outcome = seated(invitation(server, host), lambda game: has_fallen.wait(PATIENCE) and "e5")
    answered(host, "e4")
    has_fallen.set()
    assert outcome.result(PATIENCE).reason == "timeout"


def test_it_declines_every_offer_unless_told_otherwise(server, connect):
    host = connect().create(ruleChanges="consent")
    outcome = seated(invitation(server, host), in_order("e5"))
    answered(host, "e4")
    offers = {
        "draw": ("draw.offer", {}),
        "takeback": ("takeback.ask", {"seq": 2}),
        "rules": ("room.set-presets", {"presets": ["atomic"]}),
    }
    for kind, (request, payload) in offers.items():
        host.ask(request, **payload)
        host.until(lambda state, k=kind: state["room"]["declined"] == {"kind": k, "by": "black"})
    host.ask("game.resign")
    assert outcome.result(PATIENCE).reason == "resignation"


def test_it_follows_a_takeback_and_new_rules_and_accepts_a_draw(server, connect):
    host, black = connect().create(ruleChanges="consent"), in_order("e5 d5 Nf6 a6")
    outcome = seated(invitation(server, host), black, accept=["draw", "takeback", "rules"])
    answered(host, "d4")
    host.ask("takeback.ask", seq=2)
    host.until(lambda state: state["seq"] == 3)
    answered(host, "e4")
    host.ask("room.set-presets", presets=["piece-hp"])
    host.until(lambda state: state["room"]["pending"])
    answered(host, "Nc3")
    answered(host, "exd5")
    host.ask("draw.offer")
    assert outcome.result(PATIENCE).reason == "agreement"
    assert [record.san for record in black.games[1].move_log] == ["e4"]
    assert black.games[2].piece_at("d5").get("Hp") == 2
    assert black.games[3].piece_at("d5").get("Hp") == 1


def test_it_plays_on_when_fog_falls_and_lifts(server, connect):
    host, black = connect().create(**SECRETS), in_order("a6 a5 a4 h6")
    outcome = seated(invitation(server, host), black, accept=["rules"])
    answered(host, "e4")
    for presets, move in ((["fog-of-war"], "Nf3"), (["fog-of-war", "atomic"], "Nc3"), ([], "h3")):
        host.ask("room.set-presets", presets=presets)
        host.until(lambda state: state["room"]["pending"])
        answered(host, move)
        assert [each["id"] for each in black.games[-1].presets] == [
            each["id"] for each in host.state["rules"]["presets"]
        ]
    host.ask("game.resign")
    assert outcome.result(PATIENCE).winner == "black"
    assert "e4" not in black.games[2].view("black").squares
    assert black.games[3].move_log[-1].san == "h3"


def test_no_move_is_lost_or_doubled_when_the_server_is_killed(start_server, connect):
    server = start_server(port=free_port())
    host, asked = connect(server).create({"presets": ["double-move@black"]}), []
    link, is_frozen, is_chosen = invitation(server, host), Event(), Event()

    def choose(game):
        asked.append(len(game.move_log))
        if len(asked) == 1:
            is_chosen.set()
            is_frozen.wait(PATIENCE)
        return ["a6", "a5", "h6", "h5"][len(asked) - 1]

    host.move("e4")
    outcome = seated(link, choose)
    assert is_chosen.wait(PATIENCE)
    with frozen(server.process):  # Its first move is never answered.
        is_frozen.set()
        server.kill()
    server.start()
    host = connect(server).join(host.code, token=host.token)
    host.until(lambda state: state["seq"] == 3)
    host.move("d4")
    host.until(lambda state: state["seq"] == 6)
    host.ask("game.resign")
    assert outcome.result(PATIENCE).winner == "black"
    assert host.moves == ["e4", "a6", "a5", "d4", "h6", "h5"] and asked == [1, 2, 4, 5]

    def kill_and_move(game):
        server.kill()
        return "e4"

    link = seat_link(server, connect(server).create(mode="local"))
    with pytest.raises(HouserulesError, match="cannot reach") as lost:
        play_online(link, kill_and_move, patience=0.2)
    assert lost.value.code == "UNAVAILABLE" and link in lost.value.__notes__[0]


def test_a_move_whose_answer_was_lost_is_not_sent_again(server, connect, monkeypatch):
    listen, lost = Connection.listen, []

    def lossy(self, seconds=None):
        message = listen(self, seconds)
        if "id" in message and message["type"] not in lost:
            lost.append(message["type"])
            raise OutageError("the answer was lost")
        return message

    monkeypatch.setattr(Connection, "listen", lossy)
    host, black = connect().create({"presets": ["double-move@black"]}), in_order("e5 Qh4 Qxe1")
    host.move("f3")
    outcome = seated(invitation(server, host), black)
    host.until(lambda state: state["seq"] == 3)
    host.ask("game.resign")
    assert outcome.result(PATIENCE).winner == "black"
    assert lost == ["room.joined", "game.delta"] and len(black.games) == 2


def test_an_exception_comes_through_with_the_link_to_go_on_by(server, connect):
    def fail(game):
        raise EnoughError

    host = connect().create()
    host.move("f3")
    with pytest.raises(EnoughError) as failure:
        play_online(invitation(server, host), fail)
    outcome = seated(failure.value.__notes__[0].split()[-1], in_order("e5 Qh4"))
    host.until(lambda state: state["seq"] == 2)
    host.move("g4")
    assert outcome.result(PATIENCE).winner == "black"


@pytest.mark.parametrize(
    ("move", "words"),
    [("e5", "choose_move gave 'e5'. "), ("help", "gave 'help'. "), (None, "must return a Move")],
)
def test_an_illegal_move_is_named_and_not_played(server, connect, move, words):
    host = connect().create(mode="local")
    with pytest.raises(IllegalMoveError, match=words):
        play_online(seat_link(server, host), lambda game: move)
    assert host.settle().state["seq"] == 0


def test_a_link_that_gives_no_seat_says_why(server, connect):
    host, ended = connect().create(), connect().create()
    connect().join(host.code)
    ended.ask("game.resign")
    links = {
        invitation(server, host): "ROOM_FULL",
        invitation(server, ended): "GAME_OVER",
        invitation(server, host) + "#seat=wrong": "BAD_TOKEN",
        invitation(server, host) + "&watch": "BAD_LINK",
        f"{server.url}/?room=NOSUCHROOM": "ROOM_NOT_FOUND",
        f"{server.url}/elsewhere/?room={host.code}": "UNAVAILABLE",
        **dict.fromkeys([server.url, host.code, "http://[/?room=A", None], "BAD_LINK"),
    }
    for link, code in links.items():
        with pytest.raises(HouserulesError) as refusal:
            play_online(link, in_order(""))
        assert refusal.value.code == code and not hasattr(refusal.value, "__notes__")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"choose_move": "e4"}, "must be a function"),
        ({"accept": ["takebacks"]}, "did you mean 'takeback'"),
        ({"patience": None}, "number of seconds"),
    ],
)
def test_bad_arguments_are_refused_before_a_seat_is_taken(server, connect, arguments, words):
    host = connect().create()
    with pytest.raises(HouserulesError, match=words):
        play_online(invitation(server, host), **{"choose_move": in_order(""), **arguments})
    assert host.settle().state["room"]["waiting"]
