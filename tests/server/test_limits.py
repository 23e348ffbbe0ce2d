import json
import socket

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from houserules.errors import HouserulesError
from houserules.server.settings import Limits
from tests.server.client import play
from tests.server.processes import UNLIMITED, wait_until


def message(kind="game.move", **fields):
    return json.dumps({"v": 1, "type": kind, "payload": {"move": "e4", "seq": 0}} | fields)


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


REFUSED = {
    "not JSON": ("e2e4", "BAD_MESSAGE", "not JSON"),
    "empty": ("", "BAD_MESSAGE", "not JSON"),
    "not UTF-8": (b'"\xff"', "BAD_MESSAGE", "not JSON"),
    "half a character": ('"\\ud800"', "BAD_MESSAGE", "not JSON"),
    "not a number": ('{"v": NaN}', "BAD_MESSAGE", "not JSON"),
    "not an object": ("[]", "BAD_MESSAGE", "is an object"),
    "a misspelt type": (message("game.mvoe"), "BAD_MESSAGE", "did you mean 'game.move'"),
    "another version": (message(v=2), "BAD_MESSAGE", "v: input should be 1"),
    "a missing field": (message(payload={"move": "e4"}), "BAD_MESSAGE", "payload.seq is missing"),
    "an unknown field": (message(colour=1), "BAD_MESSAGE", "colour is not a known field"),
    "a wrong type": (message(payload={"move": 4, "seq": 0}), "BAD_MESSAGE", "payload.move"),
    "a huge number": (message(payload={"move": "e4", "seq": 10**30}), "BAD_MESSAGE", "payload.seq"),
    "too deep": (message(payload=nested(64)), "BAD_MESSAGE", "64 levels"),
    "far too deep": ("[" * 100_000, "BAD_MESSAGE", "64 levels"),
    "oversized": (message(id="x" * 256 * 1024), "TOO_LARGE", "262,144 bytes"),
}


@pytest.mark.parametrize(("sent", "code", "words"), REFUSED.values(), ids=list(REFUSED))
def test_a_bad_message_is_refused_in_words_and_the_game_goes_on(connect, sent, code, words):
    player = connect().create()
    player.socket.send(sent)
    refusal = player.expect("error")
    assert refusal["code"] == code
    assert words in refusal["message"]
    assert player.move("e4")["seq"] == 1


def test_a_refusal_echoes_the_id(connect):
    client = connect()
    client.socket.send(message(v=2, id="mine"))
    assert client.receive()["id"] == "mine"


def test_a_message_far_over_the_limit_closes_the_socket_unread(connect):
    client = connect()
    with pytest.raises(ConnectionClosed):
        client.socket.send("x" * 2_000_000)
        client.receive()


def test_only_the_servers_own_pages_and_named_origins_may_connect(start_server, connect):
    server = start_server("--origin", "https://chess.example/")
    for origin in (server.url, "https://chess.example"):
        assert connect(server, origin=origin).ask("ping") == {}
    for origin in ("https://other.example", "null", server.url + ".other.example"):
        with pytest.raises(InvalidStatus) as refused:
            connect(server, origin=origin)
        assert refused.value.response.status_code == 403
        assert json.loads(refused.value.response.body)["code"] == "BAD_ORIGIN"
        posted = server.http.post("/api/preview", json={"setup": {}}, headers={"origin": origin})
        assert posted.json()["code"] == "BAD_ORIGIN"


def test_a_client_that_is_too_fast_is_warned_and_then_dropped(start_server, connect):
    server = start_server(limits={"messages-per-second": 1})
    hasty = connect(server, max_queue=None)
    with pytest.raises(ConnectionClosed):
        for _ in range(1000):
            hasty.answer_to(hasty.send("ping"))
    assert hasty.socket.close_code == 1008
    assert [heard["type"] for heard in hasty.heard[:4]] == ["pong"] * 4
    assert any(heard["payload"].get("code") == "RATE_LIMITED" for heard in hasty.heard)
    assert connect(server).ask("ping") == {}


def test_each_address_has_its_quotas(start_server, connect):
    limits = {"rooms-per-hour": 1, "shares-per-hour": 1, "connections-per-address": 3}
    server = start_server(limits=limits | {"spectators-per-room": 1})
    host = connect(server).create()
    refusal = host.refused("room.create", setup={})
    assert refusal["code"] == "RATE_LIMITED"
    assert "new games" in refusal["message"]
    assert host.refused("rematch.offer")["code"] == "RATE_LIMITED"

    share = {"kind": "setup", "content": {}}
    first, second = (server.http.post("/api/shares", json=share) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 429)
    assert int(second.headers["retry-after"]) > 3000
    behind_proxy = {"x-forwarded-for": "192.0.2.7"}
    assert server.http.post("/api/shares", json=share, headers=behind_proxy).status_code == 200

    connect(server).join(host.code, watch=True)
    late = connect(server)
    assert late.refused("room.join", roomCode=host.code, watch=True)["code"] == "ROOM_FULL"
    with pytest.raises(InvalidStatus, match="429"):
        connect(server)
    late.close()
    wait_until(lambda: server.metric("houserules_connections") == 2)
    assert connect(server).join(host.code).seat["color"] == "black"


def test_guessing_room_codes_is_rate_limited(start_server, connect):
    client = connect(start_server(limits={"requests-per-minute": 3}))
    codes = [client.refused("room.join", roomCode="AAAAAAAAAA")["code"] for _ in range(10)]
    assert codes[0] == "ROOM_NOT_FOUND"
    assert "RATE_LIMITED" in codes


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(start_server, pair, connect):
    server = start_server(limits=UNLIMITED | {"send-queue-bytes": 50_000})
    players = pair(on=server)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", httpx.URL(server.url).port))
    stalled = connect(server, sock=narrow, max_queue=1).join(players[0].code)
    for _ in range(2000):  # Each answer is a whole state, so the buffers on the way soon fill.
        if server.metric("houserules_stalled_readers_total"):
            break
        for _ in range(20):
            stalled.send("room.join", roomCode=players[0].code)
    assert server.metric("houserules_stalled_readers_total") == 1
    play(players, "e4 e5")
    players[0].until(lambda state: state["presence"]["spectators"] == 0)
    narrow.close()


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("room-per-hour=5", "rooms-per-hour"),
        ("idle-seconds=0", "from 1"),
        ("idle-seconds", "from 1"),
    ],
)
def test_a_bad_limit_is_refused_by_name(setting, words):
    with pytest.raises(HouserulesError, match=words):
        Limits.parse([setting])
