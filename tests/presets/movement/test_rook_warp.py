from tests.playing import board, squares, targets


def test_a_rook_goes_on_past_any_edge():
    game = board("Ke3 Ra1 Pa2 Nb1 ke8 pa6 bf1", "rook-warp")
    assert targets(game, "a1") == squares("a8 a7 h1 g1")
    assert game.play("Rh1").lines == ("The rook warps past the edge.",)


def test_past_an_edge_it_gives_no_check():
    assert not board("Ke1 Rb1 Pa2 ka8", "rook-warp").play("Ra1").is_check


def test_a_move_that_needs_no_warp_gets_no_line():
    assert board("Ke3 Ra1 ke8", "rook-warp").play("Rh1").lines == ()


def test_on_a_cylinder_it_has_the_moves_of_both_rules():
    game = board("Ke3 Ra1 Pa2 Nb1 ke8 pa6 bf1", "rook-warp", "wrap-board")
    assert targets(game, "a1") == squares("a8 a7 h1 g1 f1")
