import pytest

from houserules import Game

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"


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
        ("6k1/8/8/8/8/8/8/K1n4R w - - 0 1", ["explosive-rook"], "Rxc1", "kill your own king"),
        ("7k/8/8/4K3/8/8/8/8 b - - 0 1", ["monster-rules"], "Kg7", "in check under Monster"),
    ],
)
def test_the_reason_names_the_rule_in_the_way(fen, presets, move, reason):
    game = Game(fen=fen, presets=presets)
    before = game.to_json()
    assert reason in game.why_illegal(move)
    assert game.to_json() == before
