"""Each trigger, taking effect in a game. White's one special piece counts its firings."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.e2e.builder import block

ROOKS = "4k3/8/8/8/r7/8/8/R3K3"
COUNT = block("add-to-attribute", attr="Fired", delta=1)
PARAMS = {
    "on-moved-onto-square": {"filter": {"kind": "squares", "squares": ["c1"]}},
    "on-crossing": {"way": "leaves", "zone": ["first-rank"]},
}
PRESETS = {"on-hit": ["piece-hp"], "on-damaged": ["piece-hp"]}

# The position, the piece, moves that do not fire it, the move that does, and where it then stands.
SCENARIOS = {
    "on-turn-start": (f"{ROOKS} b", "rook", [], "e8-e7", "a1"),
    "on-turn-end": (f"{ROOKS} b", "rook", ["e8-e7"], "e1-e2", "a1"),
    "on-move": (f"{ROOKS} w", "rook", ["e1-e2", "e8-e7"], "a1-b1", "b1"),
    "on-moved-onto-square": (f"{ROOKS} w", "rook", ["a1-d1", "e8-e7"], "d1-c1", "c1"),
    "on-crossing": (f"{ROOKS} w", "rook", ["a1-d1", "e8-e7"], "d1-d2", "d2"),
    "on-capture": (f"{ROOKS} w", "rook", ["a1-a2", "e8-e7"], "a2-a4", "a4"),
    "on-hit": (f"{ROOKS} w", "rook", [], "a1-a4", "a1"),
    "on-damaged": (f"{ROOKS} w", "rook", ["a1-a4"], "a4-a1", "a1"),
    "on-check-delivered": (f"{ROOKS} w", "rook", ["a1-b1", "a4-a3"], "b1-b8", "b8"),
    "on-check-received": (f"{ROOKS} b", "king", [], "a4-e4", "e1"),
    "on-promotion": ("4k3/8/P7/8/8/8/8/4K3 w", "pawn", ["a6-a7", "e8-e7"], "a7-a8", "a8"),
}


def profile_with(piece_type, *primitives):
    entry = {"kind": "custom", "pieceType": piece_type, "color": "white", "value": "probe"}
    modifier = {"id": "probe", "name": "Probe", "primitives": primitives}
    return {"name": "Probe", "perType": [entry], "customModifiers": [modifier]}


@pytest.mark.parametrize("trigger", SCENARIOS)
def test_a_trigger_shows_on_the_board_and_in_the_move_list(one_screen, trigger):
    fen, piece_type, idle, firing, square = SCENARIOS[trigger]
    blocks = [block(trigger, COUNT, **PARAMS.get(trigger, {}))]
    if trigger == "on-promotion":
        blocks.append(block("override-promotion", to="queen"))
    profile = profile_with(piece_type, *blocks)
    player = one_screen(fen=fen, profile=profile, presets=PRESETS.get(trigger, []))

    player.play(*idle)
    expect(player.panel).not_to_contain_text("Fired")
    player.play(firing)
    expect(player.moves).to_contain_text(f"on {square} now has Fired 1.")
    player.sees(square, "Fired 1")
    player.saw_effect("ability", square)


def test_a_piece_that_dies_takes_its_killer_along(one_screen):
    revenge = block("on-captured", block("deal-damage", amount=1, target="attacker"))
    player = one_screen(fen=f"{ROOKS} b", profile=profile_with("rook", revenge))
    player.play("a4-a1")
    player.sees_empty("a1")
    player.sees_empty("a4")
    expect(player.moves).to_contain_text("Probe: the rook on a4")


def test_no_trigger_is_without_a_scenario(server):
    blocks = httpx.get(f"{server.url}/api/catalogue", trust_env=False).json()["blocks"]
    triggers = {each["id"] for each in blocks if each["category"] == "trigger"}
    assert triggers == {*SCENARIOS, "on-captured"}
