from tests.playing import board, squares, targets


def test_a_diagonal_reflects_at_the_side_edges_and_not_at_the_ends():
    game = board("Ka1 Be4 Pd5 Pd3 Pf3 kb6", "bouncing-pieces")
    assert targets(game, "e4") == squares("f5 g6 h7 g8")
    assert game.play("Bg8").lines == ("The bishop bounces off the edge.",)


def test_a_queens_bounce_gives_check():
    game = board("Ka1 Qe1 kg8", "bouncing-pieces")
    assert game.play("Qe4").is_check


def test_a_piece_on_the_cushion_blocks():
    assert "g8" not in targets(board("Ka1 Be4 Pd5 kb6 ph7", "bouncing-pieces"), "e4")


def test_a_short_reach_counts_the_steps_after_a_bounce():
    game = board("Ka1 Bg2 Pf1 Pf3 Ph1 kb6", "bouncing-pieces", "short-sliders")
    assert targets(game, "g2") == squares("h3 g4 f5")
