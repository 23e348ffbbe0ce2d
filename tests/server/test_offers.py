"""Resigning, draws, takebacks and rematches."""

from tests.server.client import game_of, play


def test_a_player_may_resign_out_of_turn_but_not_for_the_opponent(pair):
    white, black = pair()
    assert black.refused("game.resign", color="white")["code"] == "NOT_YOUR_SIDE"
    delta = black.ask("game.resign")
    assert (delta["seq"], delta["result"]["winner"]) == (1, "white")
    assert white.expect("game.delta")["record"]["notes"] == [delta["result"]["description"]]


def test_on_one_screen_the_side_to_move_resigns(connect):
    player = connect().create(mode="local")
    player.move("e4")
    assert player.ask("game.resign")["result"]["winner"] == "white"


def test_a_draw_needs_the_opponents_yes_and_an_offer_does_not_count_in_seq(pair):
    white, black = pair()
    assert black.refused("draw.answer", accept=True)["code"] == "NO_OFFER"
    assert white.ask("draw.offer")["offers"]["draw"] == "white"
    assert white.refused("draw.answer", accept=True)["code"] == "NO_OFFER"
    assert black.ask("draw.answer", accept=False)["offers"]["draw"] is None
    white.ask("draw.offer")
    delta = black.ask("draw.answer", accept=True)
    assert (delta["seq"], delta["result"]["winner"]) == (1, None)


def test_offers_that_cross_are_an_agreement(pair):
    white, black = pair()
    white.ask("draw.offer")
    assert black.ask("draw.offer")["result"]["winner"] is None


def test_a_draw_offer_stands_through_ones_own_move_and_lapses_at_the_opponents(pair):
    white, black = pair()
    white.ask("draw.offer")
    play((white, black), "e4")
    assert black.state["room"]["offers"]["draw"] == "white"
    play((white, black), "e5")
    assert white.state["room"]["offers"]["draw"] is None


def test_nobody_can_be_offered_a_draw_before_joining(connect):
    assert connect().create().refused("draw.offer")["code"] == "NO_OPPONENT"


def test_the_side_to_move_claims_a_third_repetition(pair):
    white, black = pair()
    play((white, black), "Nf3 Nf6 Ng1 Ng8")
    assert white.refused("draw.claim")["code"] == "NO_CLAIM"
    play((white, black), "Nf3 Nf6 Ng1 Ng8")
    assert black.refused("draw.claim")["code"] == "NOT_YOUR_TURN"
    assert white.ask("draw.claim")["result"]["winner"] is None


def test_a_takeback_returns_to_the_askers_last_move_and_seq_goes_on(pair, connect):
    white, black = pair({"presets": ["piece-hp"]})
    play((white, black), "e4 d5")
    before = game_of(white)
    play((white, black), "exd5 Nf6")
    white.ask("takeback.ask", seq=4)
    delta = black.ask("takeback.answer", accept=True)
    assert (delta["seq"], delta["undoneTo"], delta["record"]) == (5, 2, None)
    assert game_of(white.settle()) == before | {"seq": 5}
    play((white, black), "Nc3")
    assert connect().join(white.code).moves == ["e4", "d5", "Nc3"]


def test_a_takeback_can_be_declined_and_lapses_at_a_move(pair):
    white, black = pair()
    play((white, black), "e4")
    assert black.refused("takeback.ask", seq=1)["code"] == "NO_TAKEBACK"
    white.ask("takeback.ask", seq=1)
    assert black.ask("takeback.answer", accept=False)["offers"]["takeback"] is None
    white.ask("takeback.ask", seq=1)
    black.move("e5")
    assert black.refused("takeback.answer", accept=True)["code"] == "NO_OFFER"


def test_undo_on_one_screen_walks_back_one_change_at_a_time(connect):
    player = connect().create(mode="local")
    start = game_of(player)
    play([player], "f3 e5 g4 Qh4")
    assert player.ask("takeback.ask", seq=4)["result"] is None
    play([player], "Nc6")
    for expected in (["f3", "e5", "g4"], ["f3", "e5"], ["f3"], []):
        player.ask("takeback.ask", seq=player.state["seq"])
        assert player.moves == expected
    assert game_of(connect().join(player.code)) == start | {"seq": 10}
    assert player.refused("takeback.ask", seq=10)["code"] == "NO_TAKEBACK"


def test_one_screen_plays_on_from_any_earlier_position(connect):
    player = connect().create(mode="local")
    play([player], "e4 e5 Nf3 Nc6")
    player.ask("takeback.ask", seq=4, toSeq=1)
    play([player], "c5")
    assert player.moves == ["e4", "c5"]


def test_a_rematch_is_a_new_room_with_the_colours_exchanged(pair):
    white, black = pair({"layout": "gardner"}, clock={"baseSeconds": 600})
    assert white.refused("rematch.offer")["code"] == "GAME_NOT_OVER"
    play((white, black), "a3")
    white.ask("game.resign")
    assert white.ask("rematch.offer")["rematchCode"] is None
    code = black.ask("rematch.answer", accept=True)["rematchCode"]
    assert white.ask("rematch.offer")["rematchCode"] == code
    for player in (white, black):
        player.join(code, token=player.token)
    assert (white.seat["color"], white.seat["host"]) == ("black", True)
    assert (black.state["facts"]["files"], black.state["clock"]["black"]) == (5, 600_000)
    assert black.move("a3")["seq"] == 1
