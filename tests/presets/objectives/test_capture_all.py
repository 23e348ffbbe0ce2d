from tests.playing import board, ending, play


def test_a_side_wins_by_taking_every_piece_and_the_king_is_only_one_of_them():
    game = board("Ke1 Ra1 ka5 pa7", "capture-all")
    assert game.play("Rxa5").lines == ("Black has 1 piece left.",)
    play(game, "a6 Rxa6")
    assert ending(game) == ("white", "no-pieces")


def test_a_side_with_no_move_is_stalemated():
    game = board("Pa3 pa5", "capture-all")
    game.play("a4")
    assert ending(game) == (None, "stalemate")


def test_a_blast_may_take_the_last_pieces():
    game = board("Ra1 na5 kb5", "capture-all", "explosive-rook")
    game.play("Rxa5")
    assert ending(game) == ("white", "no-pieces")
