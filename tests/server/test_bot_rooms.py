import pytest

from tests.server.processes import wait_until

MATE_IN_ONE = {"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"}

# The bot's thinking passes this hook, and can be held up there or made to fail.
GATE = """
import time
from pathlib import Path

from houserules.ext import Preset, register

HERE = Path(__file__).parent


@register
class Gated(Preset):
    id = "gated"
    name = "Gated"
    description = "The bot waits at a gate."
    category = "turns"

    def evaluate(self, ctx):
        while (HERE / "closed").exists():
            (HERE / "waiting").touch()
            time.sleep(0.01)
        return "nonsense" if (HERE / "broken").exists() else 0
"""


def at_seq(seq):
    return lambda state: state["seq"] == seq


@pytest.fixture
def gate(tmp_path):
    (tmp_path / "gate.py").write_text(GATE)
    return tmp_path / "gate.py"


def test_the_bot_plays_its_whole_turn_and_a_takeback_undoes_that_too(connect):
    player = connect().create({"presets": ["double-move@black"]}, mode="bot", level=1)
    assert (player.state["room"]["botLevel"], player.state["room"]["waiting"]) == (1, False)
    player.move("e4")
    player.until(at_seq(3))
    assert [entry["move"]["color"] for entry in player.state["log"]] == ["white", "black", "black"]
    player.ask("takeback.ask", seq=3)
    assert (player.moves, player.state["turn"]) == ([], "white")


def test_the_bot_opens_and_a_rematch_exchanges_the_colours(connect):
    player = connect().create(MATE_IN_ONE, mode="bot", level=5, color="black")
    player.until(lambda state: state["result"])
    assert player.moves == ["Ra8#"]
    player.join(player.ask("rematch.offer")["rematchCode"], token=player.token)
    assert (player.seat["plays"], player.state["room"]["botLevel"]) == (["white"], 5)


def test_nobody_can_take_the_bots_seat_or_agree_a_draw_with_it(connect):
    player = connect().create(mode="bot")
    assert connect().join(player.code).seat["plays"] == []
    assert player.refused("draw.offer")["code"] == "NO_OPPONENT"


@pytest.mark.parametrize("options", [{"mode": "bot", "level": 6}, {"level": 3}])
def test_a_level_out_of_place_is_refused(connect, options):
    refusal = connect().refused("room.create", setup={}, **options)
    assert refusal["code"] == "BAD_MESSAGE" and "level" in refusal["message"]


def test_a_hint_is_for_games_without_a_second_person(server, connect):
    def hint(mode):
        return server.http.post(f"/api/rooms/{connect().create(MATE_IN_ONE, mode=mode).code}/hint")

    assert hint("bot").json() == {"seq": 0, "uci": "a1a8", "san": "Ra8", "squares": ["a1", "a8"]}
    assert hint("online").json()["code"] == "NO_HINT"


def test_the_bot_moves_once_whichever_servers_are_alive(start_server, connect, gate):
    closed, waiting = gate.with_name("closed"), gate.with_name("waiting")
    first, second, third = (start_server(plugin=gate) for _ in range(3))
    closed.touch()
    player = connect(first).create({"presets": ["gated"]}, mode="bot", level=1)
    player.move("e4")
    wait_until(waiting.exists, "the bot to think")
    first.kill()

    # Both of the others now think about the same move.
    seats = [connect(server).join(player.code, token=player.token) for server in (second, third)]
    for server in (second, third):
        wait_until(lambda server=server: server.metric("houserules_worker_jobs_total"))
    closed.unlink()
    seats[0].until(at_seq(2))
    seats[1].until(at_seq(2))
    seats[1].move("h3")
    for seat in seats:
        seat.until(at_seq(4))
        assert [entry["move"]["color"] for entry in seat.state["log"]] == ["white", "black"] * 2
        assert all(message["type"] != "error" for message in seat.heard)

    gate.with_name("broken").touch()
    seats[1].move("a3")
    assert (
        "the bot cannot move: the hook evaluate of 'gated'" in seats[1].expect("error")["message"]
    )
    seats[1].ask("takeback.ask", seq=5)
    assert len(seats[1].moves) == 4
