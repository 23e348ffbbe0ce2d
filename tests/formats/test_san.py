import pytest

from houserules import Game, HouserulesError, IllegalMoveError

QUEENS = "6k1/8/8/8/Q2Q4/8/8/Q6K w - - 0 1"


@pytest.mark.parametrize(
    ("uci", "san"), [("a1d1", "Q1d1"), ("d4d1", "Qdd1"), ("a4d1", "Qa4d1"), ("d4h4", "Qh4")]
)
def test_san_names_just_enough_of_the_origin(uci, san):
    assert Game(fen=QUEENS).play(uci).san == san
    assert Game(fen=QUEENS).play(san).uci == uci


def test_two_pawns_that_reach_one_square_are_told_apart():
    game = Game(presets=["pawn-diagonal-no-capture"])
    assert [game.copy().play(uci).san for uci in ("d2e3", "e2e3")] == ["de3", "e3"]
    assert [game.copy().play(san).uci for san in ("de3", "e3")] == ["d2e3", "e2e3"]


@pytest.mark.parametrize("text", ["Nf3", "Ngf3", "Ng1-f3", "nf3", "♘f3", "Nf3!?", " g1f3 ", "G1F3"])
def test_a_move_is_read_as_people_type_it(text):
    assert Game().play(text).uci == "g1f3"


@pytest.mark.parametrize("text", ["a8=N", "a8N", "a8(N)", "a7a8n", "a7-a8=N"])
def test_a_promotion_is_read_as_people_type_it(text):
    assert Game(fen="7k/P6p/8/8/8/8/8/K7 w - - 0 1").play(text).promotion == "knight"


def test_a_small_b_is_always_the_pawn():
    game = Game(fen="4k3/8/8/2p5/8/4B3/8/4K3 w - - 0 1")
    with pytest.raises(IllegalMoveError):
        game.play("bxc5")
    assert game.play("Bxc5").piece == "bishop"


def test_an_ambiguous_move_lists_what_it_could_be():
    with pytest.raises(IllegalMoveError, match="more than one move; choose from Q1d1, Qa4d1, Qdd1"):
        Game(fen=QUEENS).play("Qd1")


@pytest.mark.parametrize("text", ["", "hello", "2e", "N", "e4" * 40, 7, None])
def test_what_is_no_move_at_all_is_refused(text):
    with pytest.raises(HouserulesError, match="is not a move"):
        Game().play(text)
