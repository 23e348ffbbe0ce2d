import pytest

from houserules import Game


def legal(game, origin=""):
    return sorted(move.uci() for move in game.legal_moves() if move.uci().startswith(origin))


def played(fen, *moves, layout="classic"):
    game = Game(layout, fen=fen)
    for move in moves:
        game.play(move)
    return game


def test_perft_gives_the_published_counts():
    assert [Game().perft(depth) for depth in range(4)] == [1, 20, 400, 8902]


def test_a_rook_crosses_the_largest_board():
    game = played("11k/12/12/12/12/12/12/12/12/12/11K/R11 w - - 0 1")
    assert len(legal(game, "a1")) == 22
    assert game.play("Ra12").san == "Ra12+"


def test_a_pawn_promotes_by_a_double_step_on_the_smallest_board():
    assert legal(played("3k/4/P3/3K w - - 0 1"), "a2") == [
        "a2a3",
        "a2a4b",
        "a2a4n",
        "a2a4q",
        "a2a4r",
    ]


def test_a_promoted_pawn_is_the_same_piece():
    game = played("7k/P7/8/8/8/8/8/K7 w - - 0 1")
    pawn = game.piece_at("a7")
    game.play("a8=R")
    assert (game.piece_at("a8").id, game.piece_at("a8").type) == (pawn.id, "rook")


def test_pawns_promote_to_the_fairy_types_of_the_layout_and_of_the_fen():
    game = played("7k/P7/8/8/8/8/8/KL6 w - - 0 1", layout="capablanca")
    assert {move[-1] for move in legal(game, "a7")} == set("qrbnacl")


def test_a_layout_can_withhold_the_double_step_from_one_side():
    game = played("4k3/4p3/8/8/8/8/4P3/8 w - - 0 1", layout="dunsany")
    assert legal(game) == ["e2e3"]
    game.play("e3")
    assert "e7e5" in legal(game)


def test_en_passant_is_open_for_one_half_move():
    game = played("4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5")
    assert "e5d6" in legal(game)
    game.play("Ke2")
    game.play("Ke7")
    assert "e5d6" not in legal(game)


def test_a_double_step_from_the_first_rank_cannot_be_taken_en_passant():
    assert legal(played("7k/8/8/8/8/1p6/8/P6K w - - 0 1", "a3"), "b3") == ["b3b2"]


def test_a_grasshopper_lands_right_behind_the_first_piece():
    assert legal(played("7k/8/8/n7/p7/2P5/8/G6K w - - 0 1"), "a1") == ["a1a5", "a1d4"]


def test_a_piece_may_not_become_the_hurdle_of_an_enemy_grasshopper():
    moves = legal(played("g6k/8/8/8/8/8/1R6/K7 w - - 0 1"), "b2")
    assert "b2a2" not in moves
    assert "b2c2" in moves


def test_a_nightrider_pins_along_its_leaps():
    assert legal(played("7k/8/8/2h5/8/1R6/8/K7 w - - 0 1"), "b3") == []


def test_on_ten_files_the_king_castles_to_the_last_file_but_one():
    game = played("5k4/10/10/10/10/10/10/R4K3R w KQ - 0 1")
    assert {"f1i1", "f1c1"} <= set(legal(game))
    game.play("O-O")
    assert game.fen().split()[0].endswith("/R6RK1")


def test_king_and_rook_may_swap_squares():
    game = played("k7/8/8/8/8/8/8/5KR1 w K - 0 1", "f1g1")
    assert game.fen() == "k7/8/8/8/8/8/8/5RK1 b - - 1 1"
    game.undo()
    assert game.fen() == "k7/8/8/8/8/8/8/5KR1 w K - 0 1"


@pytest.mark.parametrize("text", ["e1g1", "e1h1", "O-O", "0-0"])
@pytest.mark.parametrize("layout", ["classic", "chess960"])
def test_castling_is_read_in_every_form(layout, text):
    record = played("4k3/8/8/8/8/8/8/4K2R w K - 0 1", layout=layout).play(text)
    assert (record.san, record.uci) == ("O-O", "e1g1" if layout == "classic" else "e1h1")


def test_an_inner_rooks_right_is_written_as_its_file():
    fen = "k7/8/8/8/8/8/8/4K1RR w G - 0 1"
    assert played(fen).fen() == fen


def test_rights_that_cannot_hold_are_dropped():
    assert played("4k3/8/8/8/8/8/8/4K2R w KQkq e6 0 1").fen() == "4k3/8/8/8/8/8/8/4K2R w K - 0 1"


def test_an_attack_on_either_of_two_kings_is_check():
    game = played("r6k/8/8/8/8/8/8/K3K3 w - - 0 1")
    assert legal(game) == ["a1b1", "a1b2"]


def test_a_side_with_no_pieces_loses():
    result = played("7k/7P/8/8/8/8/8/8 b - - 0 1", "Kxh7").result
    assert (result.winner, result.reason) == ("black", "no-pieces")


def test_the_third_repetition_may_be_claimed_and_the_fifth_draws():
    game, claims = Game(), []
    for _ in range(4):
        for move in ("Nf3", "Nf6", "Ng1", "Ng8"):
            game.play(move)
        claims.append(game.can_claim_draw())
    assert claims == [False, True, True, False]
    assert game.result.reason == "repetition"


def test_rooks_that_have_changed_places_repeat_the_position():
    swap = ["a1a2", "Kh7", "b1a1", "Kh8", "a2b2", "Kh7", "b2b1", "Kh8"]
    game = played("7k/8/8/8/8/8/8/RR2K3 w - - 0 1")
    left = game.piece_at("a1").id
    for move in swap:
        game.play(move)
    assert game.piece_at("b1").id == left
    for move in swap:
        game.play(move)
    assert game.can_claim_draw()


def test_checkmate_comes_before_the_draw_clock():
    assert played("k7/8/1K6/8/8/8/8/7R w - - 149 90", "Rh8").result.reason == "checkmate"
    assert played("k7/8/1K6/8/8/8/8/7R w - - 149 90", "Rh7").result.reason == "move-clock"


def test_bare_kings_draw_only_while_no_preset_is_active():
    fen = "k7/8/8/8/8/8/8/7K w - - 0 1"
    assert Game(fen=fen).result.reason == "insufficient-material"
    assert Game(fen=fen, presets=["wrap-board"]).result is None
