"""The library's games that are made of house rules."""

import pytest

from houserules import IllegalMoveError, load_recipe, load_variant
from tests.house.positions import game_after, untrue


def check(name, pieces, moves, claims):
    game = game_after(load_variant(name), pieces, moves)
    assert untrue(game, claims) == []
    return game


class TestCirce:
    def test_a_pawn_is_reborn_on_the_file_where_it_was_taken(self):
        check("circe", "Ra4 pd4", "a4d4", "Rd4 pd7")

    def test_so_is_one_that_is_taken_en_passant(self):
        check("circe", "Pe5 pd7", "h2h3 d7d5 e5d6", "Pd6 pd7 !pd5")

    def test_a_knight_goes_to_its_home_of_that_squares_colour(self):
        check("circe", "Ra4 nd4", "a4d4", "nb8 !ng8")
        check("circe", "Ra4 ne4", "a4e4", "ng8 !nb8")

    def test_a_queen_goes_home_from_either_colour(self):
        check("circe", "Ra5 qd5 pf3", "a5d5", "qd8")
        check("circe", "Ra5 qe5", "a5e5", "qd8")

    def test_a_piece_whose_home_is_taken_is_lost(self):
        check("circe", "Ra4 nd4 bb8", "a4d4", "bb8 !nb8 !ng8")

    def test_you_may_not_take_a_piece_whose_rebirth_would_check_you(self):
        check("circe", "Kd1 Ra5 qe5 kh8", "", "!a5e5 a5a6")


class TestAndernach:
    def test_a_capturer_changes_side_unless_it_is_a_king(self):
        check("andernach", "Ra4 pd4", "a4d4", "rd4")
        check("andernach", "ng2", "h1g2", "Kg2")

    def test_a_pawn_promotes_first(self):
        check("andernach", "Pa7 rb8", "a7b8n", "nb8")

    def test_a_pawn_changes_side_en_passant_too(self):
        check("andernach", "Pe5 pd7", "h2h3 d7d5 e5d6", "pd6 !pd5")

    def test_a_capture_is_illegal_if_the_turned_piece_would_check_you(self):
        check("andernach", "Ra4 na1", "", "!a4a1")


class TestMadrasi:
    def test_two_rooks_that_attack_each_other_cannot_move(self):
        check("madrasi", "Ra4 rd4", "", "!a4d4 !a4a5")
        check("madrasi", "Ra4 rd4", "h2h3", "!d4a4 !d4d5")

    def test_a_paralysed_piece_gives_no_check(self):
        check("madrasi", "Ra4 ra1", "", "h2h3")

    def test_paralysing_the_checker_answers_a_check(self):
        check("madrasi", "Rd4 ra1", "", "d4a4 !d4b4")

    def test_a_paralysed_piece_still_paralyses(self):
        check("madrasi", "Ra4 rd4 Rd2", "", "!d2c2")

    def test_castling_is_the_kings_move_so_a_paralysed_rook_takes_part(self):
        check("madrasi", "Ke1 Rh1 K rh5 ke8", "", "e1g1 !h1g1")


class TestKnightRelay:
    def test_a_defended_piece_also_moves_and_captures_like_a_knight(self):
        check("knight-relay", "Nb1 Rc3 pd5", "", "c3d5 c3b5 c3c7")

    def test_a_king_borrows_nothing(self):
        check("knight-relay", "Nf2", "", "!h1g3")

    def test_knights_neither_capture_check_nor_are_captured(self):
        check("knight-relay", "Nb1 pc3 ng3", "", "!b1c3 !h2g3 h2h3")

    def test_a_pawn_does_not_leap_onto_an_end_rank(self):
        check("knight-relay", "Nb4 Pc6 Pd3", "", "!c6b8q !c6b8 c6e7 !d3e1 d3f2")

    def test_so_it_gives_no_check_there(self):
        check("knight-relay", "Ke1 Nb3 Pc6 kd8 pa7", "b3d4", "a7a6")
        check("knight-relay", "Ke1 Nb3 Pc6 ke7 ph7", "b3d4", "!h7h6")


class TestBenedict:
    def test_only_what_the_moved_piece_attacks_changes_side(self):
        check("benedict", "Ra1 Bb1 pd4 pa7 pe4", "a1a4", "Pd4 Pa7 pe4")

    def test_nothing_is_captured_and_check_is_ignored(self):
        check("benedict", "Ra4 ra1", "", "!a4a1 h2h3")

    def test_turning_the_king_wins(self):
        check("benedict", "Ra1", "a1a8", "1-0")

    def test_a_pawn_turns_what_it_attacks_as_its_new_piece(self):
        check("benedict", "Pa7 pc7", "a7a8n", "Pc7")


class TestRifle:
    def test_a_capturer_stays_where_it_is(self):
        check("rifle", "Ra4 pd4", "a4d4", "Ra4 !pd4 !Rd4")

    def test_a_pawn_that_shoots_onto_the_last_rank_does_not_promote(self):
        check("rifle", "Pa7 rb8", "a7b8", "Pa7 !rb8")

    def test_a_rook_that_has_shot_may_still_castle(self):
        check("rifle", "Ke1 Rh1 K ph5 ke8", "h1h5 e8d8", "e1g1")

    def test_a_king_may_shoot_a_defended_piece(self):
        check("rifle", "qg2 pf3", "h1g2", "Kh1 !qg2")

    def test_a_pawn_shoots_en_passant(self):
        check("rifle", "Pe5 pd7", "h2h3 d7d5 e5d6", "Pe5 !pd5")


class TestCheckless:
    def test_a_check_that_does_not_mate_is_illegal(self):
        check("checkless", "Ra1", "", "!a1a8 a1a7")

    def test_a_mate_is_legal(self):
        check("checkless", "Ra1 pg7", "a1a8", "1-0")

    def test_it_is_no_mate_if_the_only_answer_gives_check(self):
        check("checkless", "Kh5 Ra1 kh8 pg7 ph7 bb5", "", "!a1a8")

    def test_castling_and_promotion_may_not_check_either(self):
        check("checkless", "Ke1 Rh1 K Pa7 kf8", "", "!e1g1 !a7a8q a7a8n")


class TestProgressive:
    def test_each_turn_has_one_more_move(self):
        check("progressive", "", "a2a3 a7a6", "black")
        check("progressive", "", "a2a3 a7a6 b7b6 b2b3 c2c3", "white")
        check("progressive", "", "a2a3 a7a6 b7b6 b2b3 c2c3 d2d3", "black")

    def test_a_check_ends_the_turn_and_the_count_goes_on(self):
        check("progressive", "", "e2e4 d7d6 a7a6 f1b5", "black")
        check("progressive", "", "e2e4 d7d6 a7a6 f1b5 a6b5 h7h6 h6h5", "black")


class TestMarseillais:
    def test_every_turn_but_the_first_has_two_moves(self):
        check("marseillais", "", "e2e4 e7e5", "black")
        check("marseillais", "", "e2e4 e7e5 d7d6 a2a3 b2b3", "black")

    def test_a_check_ends_the_turn_and_must_be_answered_at_once(self):
        check("marseillais", "", "e2e4 d7d6 a7a6 f1b5", "black !h7h6 c7c6")

    def test_a_double_step_can_be_taken_en_passant_only_with_the_first_move(self):
        check("marseillais", "Pe4 pd7", "e4e5 d7d5 h7h6", "e5d6")
        check("marseillais", "Pe4 pd7", "e4e5 d7d5 h7h6 h2h3", "!e5d6")

    def test_two_double_steps_can_both_be_taken(self):
        check("marseillais", "Pe4 Pa5 pd7 pb7", "e4e5 d7d5 b7b5 e5d6 a5b6", "!pd5 !pb5")


class TestSelfCapture:
    def test_a_piece_may_take_its_own_side_but_not_its_king(self):
        check("self-capture", "", "", "d1d2 e1e2 !d1e1")

    def test_taking_the_rook_that_may_castle_ends_that_right(self):
        game = check("self-capture", "Ke1 Rh1 Ra1 KQ Ng3 ke8", "g3h1 e8d8", "Nh1 !e1g1 e1c1")
        assert game.fen().split()[2] == "Q"

    def test_a_king_escapes_mate_through_its_own_pawn(self):
        check("self-capture", "Ra1 pg7", "a1a8", "h8h7")

    def test_a_pawn_promotes_by_taking_its_own_piece(self):
        check("self-capture", "Pa7 Nb8", "a7b8q", "Qb8")


class TestStalemateWins:
    def test_the_side_that_gives_stalemate_wins(self):
        check("stalemate-wins", "Kf7 Qg5 kh8", "g5g6", "1-0")

    def test_a_lone_knight_is_enough_to_play_on_and_to_win(self):
        check("stalemate-wins", "Kg6 Nd5 kh8", "d5f6", "1-0")


class TestGravity:
    def test_a_piece_falls_until_something_stops_it_and_a_pawn_stays(self):
        check("gravity", "", "g1f3", "Nf6")
        check("gravity", "", "b2b4", "Pb4 Nb3")

    def test_black_pieces_fall_the_same_way(self):
        check("gravity", "", "a2a3 g8f6", "nf6")
        check("gravity", "", "a2a3 f7f5 h2h3 g8f6", "nf7")

    def test_check_is_judged_after_the_fall(self):
        check("gravity", "Ke1 Pe2 Pa2 rb3 pb4 kh8", "", "!e2e4 e2e3")

    def test_pieces_fall_after_a_capture_from_afar(self):
        rifle = load_recipe("shoot", "pawn")
        setup = load_variant("gravity")
        game = game_after({**setup, "rules": [*setup["rules"], rifle]}, "Pa4 Nb4 pb5", "a4b5")
        assert untrue(game, "Pa4 Nb8") == []

    def test_only_white_may_castle(self):
        pieces = "Ke1 Rh1 Pe2 Pf2 Pg2 Ph2 ke8 rh8 Kk"
        check("gravity", pieces, "e1g1", "Kg1 Rf1 !e8g8")


class TestSpell:
    def test_freeze_holds_nine_squares_through_the_opponents_move(self):
        check("spell", "", "@b7:freeze e2e4", "!a7a6 !c7c6 !b8c6 d7d6")
        check("spell", "", "@b7:freeze e2e4 h7h6 a2a3", "a7a6")

    def test_it_freezes_the_casters_pieces_too(self):
        check("spell", "", "@e2:freeze", "!e2e4 a2a3")

    def test_both_sides_may_slide_through_a_jumped_piece(self):
        check("spell", "Ra1 Pa4 ra8", "@a4:jump", "a1a8")
        check("spell", "Ra1 Pa4 ra8", "@a4:jump h2h3", "a8a1")
        check("spell", "Ra1 Pa4 ra8", "@a4:jump h2h3 h7h6", "!a1a8")

    def test_a_turn_has_one_spell(self):
        game = game_after(load_variant("spell"), "", "@e5")
        assert not any(move.is_action for move in game.legal_moves())

    def test_a_spell_returns_three_turns_later_and_jump_comes_twice(self):
        game, turns = game_after(load_variant("spell"), "Pa2"), []
        for turn in range(1, 9):
            if any(move.label == "Jump" for move in game.legal_moves()):
                turns.append(turn)
                game.play("@h2:jump")
            game.play({3: "a2a3", 4: "a3a4"}.get(turn, "h1g1" if turn % 2 else "g1h1"))
            game.play("h8g8" if turn % 2 else "g8h8")
        assert turns == [1, 4]

    @pytest.mark.parametrize("rook", ["re8", "rf8", "rg8"])
    def test_a_king_does_not_castle_out_of_through_or_into_attack(self, rook):
        check("spell", f"Ke1 Rh1 K kb8 {rook}", "", "!e1g1 e1f1")
        check("spell", "Ke1 Rh1 K kb8 rh8", "", "e1g1")

    def test_taking_the_king_wins(self):
        check("spell", "", "e2e3 a7a6 d1h5 a6a5 @f7:jump h5e8", "1-0")


class TestSetup:
    def test_pieces_go_on_the_first_three_ranks_and_pawns_not_on_the_first(self):
        check("setup", "", "", "Q@a1 N@h3 !N@h4 P@a2 P@a3 !P@a1")
        check("setup", "", "Q@a1", "black Q@a6 !Q@a5 !P@a8")

    def test_nothing_moves_until_the_armies_stand(self):
        check("setup", "", "Q@a1 Q@b8", "!a1a2")

    def test_an_army_costs_at_most_39_points(self):
        four_queens = "Q@a1 P@a7 Q@b1 P@b7 Q@c1 P@c7 Q@d1 P@d7"
        check("setup", "", four_queens, "!R@e1 N@e1")
        check("setup", "", f"{four_queens} N@e1 P@e7", "!P@e2 K@h1")

    def test_the_king_ends_an_army_and_the_other_side_finishes_before_play(self):
        check("setup", "", "R@a1 K@e8 P@a2 P@b2", "white P@c2")
        check("setup", "", "R@a1 K@e8 P@a2 P@b2 K@e1", "black e8e7 !P@a7")

    @pytest.mark.parametrize("moves", ["R@a1 K@e8 R@e1", "R@a1 K@a8"])
    def test_no_placement_gives_check_or_walks_into_it(self, moves):
        with pytest.raises(IllegalMoveError):
            game_after(load_variant("setup"), "", moves)

    def test_a_placed_pawn_double_steps_from_its_second_rank_but_nobody_castles(self):
        check("setup", "", "R@h1 P@a7 P@b2 P@b7 P@c3 P@c7 K@e1 K@e8", "b2b4 !c3c5 !e1g1")
