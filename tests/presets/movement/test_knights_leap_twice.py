from tests.playing import board, squares, targets


def test_a_knight_makes_one_leap_or_two_but_never_returns():
    game = board("Kh1 Na1 kh8", "knights-leap-twice")
    assert targets(game, "a1") == squares("b3 c2 a5 c5 d4 d2 c1 a3 b4 e3 e1")
    assert game.play("Nd4").lines == ("The knight leaps twice.",)


def test_the_square_between_must_be_empty():
    assert targets(board("Kh1 Na1 Pb3 kh8 pc2", "knights-leap-twice"), "a1") == {"c2"}


def test_a_double_leap_gives_check_which_can_be_blocked():
    game = board("Kh1 Nb5 kh8 bg8", "knights-leap-twice@white")
    assert game.play("Nd6").is_check
    assert targets(game, "g8") == {"f7"}


def test_on_a_cylinder_each_leap_may_wrap():
    game = board("Kd1 Na1 Pb3 Pc2 Pg2 kd8", "knights-leap-twice", "wrap-board")
    assert targets(game, "a1") == squares("h3 g5 f4 f2 g1 a5 b4 b2")
