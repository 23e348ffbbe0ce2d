"""What a room's clients are told while house rules change the board."""

from tests.game.house_rules import DIG, FILL, block, pieces, rule
from tests.server.client import play


def test_holes_come_and_go_in_deltas_and_are_never_pieces(server, pair, connect):
    white, black = pair({"rules": [rule("Spades", DIG, FILL)]})
    delta = white.move("@e4:dig")
    assert (delta["holes"], delta["changedPieces"]) == (["e4"], [])
    assert delta["record"]["move"]["action"] == "Dig"
    assert "holes" not in black.settle().move("a6")
    late = connect().join(white.code)
    assert (late.state["facts"]["holes"], len(late.state["facts"]["pieces"])) == (["e4"], 32)
    delta = white.settle().move("fill e4")
    assert (delta["holes"], delta["removedPieces"]) == ([], [])
    earlier = server.http.get(f"/api/rooms/{white.code}/positions/1").json()
    assert earlier["facts"]["holes"] == ["e4"]


def test_a_piece_that_changes_side_where_it_stands_keeps_its_id(pair):
    turn = block("change-side", target=pieces(on="a7"))
    white, black = pair({"rules": [rule("Turncoat", block("on-move", turn))]})
    before = white.piece_at("a7")
    play([white, black], "e4")
    assert black.settle().piece_at("a7") == before | {"color": "white"}
