"""What the profile editor is told in a game."""

from tests.modifiers.kit import on_square, on_type, profile
from tests.server.client import play


def try_out(server, client, tried, presets=(), **more):
    body = {"profile": tried, "presets": list(presets), **more}
    return server.http.post(f"/api/rooms/{client.code}/profile-trial", json=body).json()


def piece_at(trial, square):
    return next(piece for piece in trial["facts"]["pieces"] if piece["square"] == square)


def test_a_trial_shows_the_present_position_as_the_swap_will_leave_it(server, pair):
    white, black = pair({"presets": ["piece-hp"]})
    play([white, black], "Nf3 e5")
    tough = profile(on_square("hp-bonus", "g1", 3))
    trial = try_out(server, white, tough, ["piece-hp"])
    assert trial["homes"]["f3"] == "g1"
    promised = piece_at(trial, "f3")["attributes"]
    assert (promised["Hp"], promised["MaxHp"]) == (2, 5)
    assert white.settle().state["rules"]["profile"] is None

    white.ask("modifier-profile.update", roomCode=white.code, newProfile=tough, version=0)
    white.move("a3")
    assert white.settle().piece_at("f3")["attributes"] == promised


def test_an_entry_for_a_dead_piece_is_marked(server, pair):
    white, black = pair()
    play([white, black], "e4 d5 exd5")
    trial = try_out(server, white, profile(on_square("capture-flags", "d7", 2)))
    (warning,) = trial["report"]["warnings"]
    assert warning["path"] == ["perInstance", 0]
    assert "that piece has left the board" in warning["message"]


def test_a_piece_has_the_moves_of_the_square_that_it_is_on(server, pair):
    white, black = pair()
    play([white, black], "e4")
    retreating = profile(on_type("direction-additions", "pawn", ["backward"]))
    moves = try_out(server, white, retreating, square="e4")["moves"]
    assert {move["to"] for move in moves["moves"]} == {"e3", "e5"}
    assert {move["to"] for move in moves["plainMoves"]} == {"e5"}


def test_a_profile_that_would_be_refused_leaves_the_position_as_it_is(server, pair):
    white, black = pair()
    play([white, black], "e4")
    for refused in (on_type("capture-flags", "king", 2), on_type("hp-bonus", "king", 99)):
        trial = try_out(server, white, profile(refused))
        assert trial["report"]["errors"][0]["path"][:2] == ["perType", 0]
        assert piece_at(trial, "e1")["modifiers"] == []
        assert trial["homes"]["e4"] == "e2"
