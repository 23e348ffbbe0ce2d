"""A house rule that is endless or too costly is named, and holds up no other room."""

import pytest

from tests.modifiers.kit import block
from tests.own_rules import PASSING, compare, moves, pieces, rule
from tests.server.client import play
from tests.server.processes import wait_until


def never(depth):
    """A condition that fails only after it has counted the pieces, for each piece, so deep."""
    everyone = pieces()
    for _ in range(depth):
        everyone = pieces(where=compare({"type": "count", "of": everyone}, ">=", 0))
    return compare({"type": "count", "of": everyone}, "<", 0)


def census(from_turn):
    """From that turn on, it costs more than any move may."""
    when = {"type": "all", "of": [compare({"type": "turn"}, ">=", from_turn), never(4)]}
    return rule("Census", block("result", result="win", when=when))


def test_a_rule_that_is_too_costly_at_once_is_refused_by_name(server, pair):
    players = pair()
    refusal = players[0].refused("room.set-rules", rules=[PASSING, census(1)])
    assert refusal["code"] == "TOO_MUCH_WORK" and "“Census”" in refusal["message"]
    play(players, "e4")
    preview = server.http.post("/api/preview", json={"setup": {"rules": [PASSING, census(1)]}})
    assert preview.json()["errors"][0]["path"] == ["rules", 1, "blocks", 0]


def test_one_that_is_too_costly_when_it_is_due_is_dropped_and_the_game_goes_on(pair):
    players = white, _ = pair()
    play(players, "e4")
    white.ask("room.set-rules", rules=[census(2)])
    play(players, "e5")
    assert "“Census” needs too much work" in white.expect("error")["message"]
    play(players, "Nf3")
    assert white.state["rules"]["houseRules"] == [] and white.state["room"]["pending"] is None


@pytest.fixture
def gated_server(start_server, tmp_path):
    """Under its preset, a move that has the whole budget waits while a file exists."""
    (tmp_path / "gate.py").write_text(f"""
import pathlib, time
from houserules.ext import Preset, register

FOLDER = pathlib.Path({str(tmp_path)!r})

@register
class Gate(Preset):
    id, name, description, category = "gate", "Gate", "It waits.", "turns"

    def on_turn_end(self, event):
        while (FOLDER / "shut").exists() and event._position.work_left > 100_000:
            (FOLDER / "reached").touch()
            time.sleep(0.01)
""")
    yield start_server(plugin=tmp_path / "gate.py")
    (tmp_path / "shut").unlink(missing_ok=True)


def test_one_that_grows_too_costly_ends_its_own_game_while_the_others_play_on(
    gated_server, pair, tmp_path
):
    costly = white, black = pair({"presets": ["gate"], "rules": [census(2)]}, on=gated_server)
    light = pair({"rules": [PASSING]}, on=gated_server)
    audit = rule("Audit", *[block("forbid", moves=moves(where=never(1)))] * 4)
    middling = pair({"rules": [audit]}, on=gated_server)
    play(costly, "e4")
    (tmp_path / "shut").touch()
    asked = black.send("game.move", move="e5", seq=1)
    wait_until((tmp_path / "reached").exists, "the costly move to reach a worker")

    jobs = gated_server.metric("houserules_worker_jobs_total")
    play(light, "e4 pass")
    assert gated_server.metric("houserules_worker_jobs_total") == jobs
    play(middling, "e4 e5")
    assert gated_server.metric("houserules_worker_jobs_total") == jobs + 2

    (tmp_path / "shut").unlink()
    result = black.answer_to(asked)["payload"]["result"]
    assert result["description"] == "Draw: the house rule “Census” needs too much work to go on."
    white.until(lambda state: state["result"] == result)


def test_endless_rules_are_stopped_and_the_turn_passes(connect):
    tick = block("add-to-attribute", attr="Ticks", delta=1, target=pieces())
    nested = block("for-each", block("for-each", tick, target=pieces()), target=pieces())
    rules = [rule("Ticking", block("on-move", nested))]
    player = connect().create({"rules": rules}, mode="local")
    delta = player.move("e4")
    assert delta["turn"] == "black"
    assert "stopped at 1,000 block runs, in “Ticking”." in delta["record"]["move"]["lines"][-1]

    player = connect().create({"rules": [rule("Again", block("on-move", block("move-again")))]})
    while player.state["turn"] == "white":
        player.move(player.state["legalMoves"][-1]["uci"])
    assert len(player.moves) <= 16
