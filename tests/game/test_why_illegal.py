import pytest

from houserules import Game
from tests.modifiers.kit import block

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
IN_HAND = "4k3/8/8/8/8/8/8/4K3[P]"


def test_a_legal_move_has_no_reason():
    assert Game().why_illegal("e4") is None


@pytest.mark.parametrize(
    ("fen", "presets", "move", "reason"),
    [
        (None, [], "e4e5", "There is no piece on e4."),
        (None, [], "e7e5", "it is White's turn"),
        (None, [], "e2e5", "The pawn on e2 cannot move to e5."),
        (None, [], "a1a2", "You cannot capture your own pawn on a2."),
        (
            None,
            [],
            "Nd4",
            "The knight on b1 cannot move to d4. The knight on g1 cannot move to d4.",
        ),
        (None, [], "e2e9", "e9 is not on this 8x8 board."),
        (None, [], "O-O", "to be empty"),
        (None, [], "N@f3", "no such piece that can be dropped"),
        (None, [], "e2e4q", "does not promote"),
        ("7k/P7/8/8/8/8/8/K7 w - - 0 1", [], "a8=K", "only: queen, rook, bishop, knight"),
        ("4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1", [], "Nc3", "king on e1 in check from the rook on e8"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", [], "e1g1", "no right to castle"),
        ("k3r3/8/8/8/8/8/8/4K2R w K - 0 1", [], "O-O", "out of check"),
        ("k4r2/8/8/8/8/8/8/4K2R w K - 0 1", [], "O-O", "across an attacked square"),
        (CASTLES, ["suicide-chess"], "O-O", "cannot castle under Antichess"),
        (CASTLES, ["suicide-chess"], "Ra2", "under Antichess. You must capture"),
        (CASTLES, ["short-sliders"], "Ra6", "cannot move to a6 under Short sliders"),
        (None, ["berolina-pawns"], "e2e3", "under Berolina pawns"),
        ("7k/8/8/8/8/2n5/1B6/K7 w - - 0 1", ["knight-immunity"], "Bxc3", "under Knight immunity"),
        (
            "6k1/8/8/8/8/8/8/K1n4R w - - 0 1",
            ["explosive-rook"],
            "Rxc1",
            "kill your own king under Explosive rooks.",
        ),
        ("6k1/8/8/8/8/8/8/Kn5R w", ["atomic"], "Rxb1", "kill your own king under Atomic."),
        ("6k1/8/8/8/8/8/8/K1n4R w", ["atomic", "explosive-rook"], "Rxc1", "under Explosive rooks."),
        ("6k1/8/8/8/8/8/8/KB1r3R w", ["wrap-board"], "Rh2", "from the rook on d1 under Cylinder"),
        (f"{IN_HAND} w", ["crazyhouse"], "P@a8", "cannot be dropped on a8 under Pieces in hand"),
        (f"{IN_HAND} w", ["crazyhouse"], "P@e1", "The king on e1 is in the way"),
        (f"{IN_HAND} w", ["crazyhouse"], "N@a8", "no such piece that can be dropped"),
        ("7k/8/8/4K3/8/8/8/8 b - - 0 1", ["monster-rules"], "Kg7", "in check under Monster"),
    ],
)
def test_the_reason_names_the_rule_in_the_way(fen, presets, move, reason):
    game = Game(fen=fen, presets=presets)
    before = game.to_json()
    assert reason in game.why_illegal(move)
    assert game.to_json() == before


@pytest.mark.parametrize("move", ["Nf6", "g8f6", "e5"])
@pytest.mark.parametrize(
    ("preset", "name"), [("double-move", "Double move"), ("monster-rules", "Monster")]
)
def test_a_move_of_the_side_that_waits_names_the_rule_that_keeps_the_turn(move, preset, name):
    game = Game(presets=[preset])
    game.play("a3")
    before = game.to_json()
    assert f"is Black's, and it is still White's turn under {name}." in game.why_illegal(move)
    assert game.to_json() == before


@pytest.mark.parametrize(
    ("entry", "move", "reason"),
    [
        ({"kind": "custom", "pieceType": "rook", "value": "bomb"}, "Rxa8", "kill your own king"),
        ({"kind": "custom", "pieceType": "king", "value": "rooted"}, "O-O", "cannot castle"),
        ({"kind": "capture-flags", "pieceType": "rook", "value": 2}, "Rxa8", "cannot be captured"),
    ],
)
def test_a_modifier_in_the_way_is_named_by_its_profile(entry, move, reason):
    hurt = block("deal-damage", amount=1, target={"squares": ["e1"]})
    modifiers = [
        {"name": "Bomb", "primitives": [block("on-capture", hurt)]},
        {"name": "Rooted", "primitives": [block("block-move-type", moveType="castle")]},
    ]
    profile = {"name": "Odd", "perType": [entry], "customModifiers": modifiers}
    game = Game(fen="r7/4k3/8/8/8/8/8/R3K2R w K", profile=profile)
    assert f"{reason} under the modifiers of “Odd”." in game.why_illegal(move)
