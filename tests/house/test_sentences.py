"""Twenty things that players say, each as its recipe has it."""

import re

from houserules import load_recipe, recipes
from tests.house.positions import game_after, untrue


def saying(sentence):
    """A check of the rule that has this sentence, with the usual values in its blanks."""
    [name] = [k for k, r in recipes().items() if re.sub(r"[][]", "", r.sentence) == sentence]
    setup = {"rules": [load_recipe(name)]}

    def check(pieces, moves, claims, turn=1):
        assert untrue(game_after(setup, pieces, moves, turn), claims) == []

    return check


def test_kings_may_not_capture():
    check = saying("Kings may not capture")
    check("ng2 Rg4", "", "!h1g2 g4g2")
    check("Kh1 qg8 ka8", "h1h2 g8g2", "0-1")


def test_you_may_not_move_the_same_piece_twice_running():
    check = saying("You may not move the same piece twice running")
    check("", "g1f3 g8f6", "!f3d4 b1c3")
    check("", "g1f3 g8f6 b1c3 a7a6", "f3d4 !c3d5")


def test_queens_may_not_move_before_turn_6():
    check = saying("Queens may not move before turn 6")
    check("Qd1 qc7", "h1g1", "!c7c6", turn=5)
    check("Qd1 qc7", "h1g1 h7h6", "d1d2", turn=5)


def test_you_must_give_check_if_you_can():
    check = saying("You must give check if you can")
    check("", "e2e4 d7d6", "f1b5 !a2a3")
    check("", "e2e4 e7e6", "a2a3")


def test_whoever_takes_three_pawns_first_wins():
    check = saying("Whoever takes three pawns first wins")
    pieces, two_and_a_knight = "Ra1 pa3 nb3 pb4 pe4", "a1a3 h8g8 a3b3 g8h8 b3b4 h8g8"
    check(pieces, two_and_a_knight, "white")
    check(pieces, f"{two_and_a_knight} b4e4", "1-0")


def test_you_lose_if_you_have_no_piece_in_the_enemy_half_after_turn_10():
    check = saying("You lose if you have no piece in the enemy half after turn 10")
    check("Pa4 pb5", "a4a5", "black", turn=10)
    check("Pa4 pb5", "a4a5 h7h6", "1-0", turn=10)
    check("Pa4 pb5", "a4a5 b5b4", "white", turn=10)
    check("Pa4 pb5", "h2h3 h7h6", "1/2", turn=10)


def test_after_turn_40_more_material_wins():
    check = saying("After turn 40, more material wins")
    check("Na1 rb7", "h2h3", "black", turn=40)
    check("Na1 rb7", "h2h3 h7h6", "0-1", turn=40)
    check("Na1 bb8", "h2h3 h7h6", "white", turn=40)


def test_a_capture_earns_another_move():
    check = saying("A capture earns another move")
    check("Ra1 pa3 nb3", "a1a3 a3b3", "white")
    check("Ra1 pa3 nb3", "a1a3 a3b3 b3b4", "black")
    check("Ra1 na8", "a1a8", "black")


def test_a_piece_that_moves_to_the_rim_is_stuck_for_a_turn():
    check = saying("A piece that moves to the rim is stuck for a turn")
    check("", "g1h3 e7e6", "!h3f4")
    check("", "g1h3 e7e6 e2e3 d7d6", "h3f4")


def test_every_ten_turns_the_outer_ring_of_the_board_falls_away():
    check = saying("Every ten turns the outer ring of the board falls away")
    pieces = "Kd3 Ra2 Rb3 Pe4 kf6 pg7"
    check(pieces, "d3c3", "Ra2", turn=9)
    check(pieces, "d3c3 f6e6", "!Ra2 Rb3 pg7 b3b2 !b3b1", turn=9)
    check(pieces, "d3c3 f6e6", "!Rb3 !pg7 Pe4", turn=19)
    check("Kd3 Pe4 kh6", "d3c3 h6h5", "1-0", turn=9)


def test_a_square_that_a_knight_has_left_becomes_a_hole():
    check = saying("A square that a knight has left becomes a hole")
    check("Nd4 Rd1", "d4f5 h7h6", "d1d3 !d1d4 !d1d5 !f5d4")


def test_a_rook_pushes_the_piece_that_it_hits_one_square():
    check = saying("A rook pushes the piece that it hits one square")
    check("Rd1 nd5", "d1d5", "Rd5 nd6")
    check("Rd1 nd5 pd6", "d1d5", "Rd5 !nd5 pd6")


def test_a_capturer_takes_on_its_victims_type():
    check = saying("A piece that captures takes on its victim's type")
    check("Pd4 qe5", "d4e5", "Qe5")
    check("ng2", "h1g2", "Kg2")


def test_defended_pieces_cannot_be_captured():
    check = saying("Defended pieces cannot be captured")
    check("Rd1 nd5 pe6", "", "!d1d5")
    check("Rd1 nd5 pe6", "h2h3 e6e5", "d1d5")


def test_bishops_beside_a_king_move_like_queens():
    check = saying("Bishops beside a king move like queens")
    check("Bg1", "", "g1g6 g1a7")
    check("Bg1", "g1g5 h7h6", "!g5g4")


def test_once_a_game_swap_your_king_with_a_pawn():
    check = saying("Once a game, swap your king with a pawn")
    check("Pa2 Pb4 Nc3 pc5", "", "h1a2 !h1b4 !h1c3")
    check("Pa2 Pe4", "h1a2 h7h6", "Ka2 Ph1 !a2e4")


def test_the_side_that_is_behind_by_five_points_moves_twice():
    check = saying("The side that is behind by five points moves twice")
    check("ra7", "h2h3", "white")
    check("na7 pb7", "h2h3", "black")


def test_every_fifth_turn_each_side_gets_a_pawn_in_hand():
    check = saying("Every fifth turn, each side gets a pawn in hand")
    check("Pa2", "a2a3", "[]", turn=4)
    check("Pa2", "a2a3 h7h6 a3a4", "[Pp] P@e4", turn=4)


def test_pawns_promote_only_to_pieces_that_you_have_lost():
    check = saying("Pawns promote only to pieces that you have lost")
    check("Pa7 Qd1 Nb2 rb7", "", "!a7a8n !a7a8q")
    check("Pa7 Qd1 Nb2 rb7", "h2h3 b7b2", "a7a8n !a7a8q !a7a8r !a7a8b")


def test_you_may_pass_but_not_twice_running():
    check = saying("You may pass, but not twice running")
    check("", "0000", "black 0000")
    check("", "0000 e7e5", "!0000")
    check("", "0000 e7e5 e2e4 a7a6", "0000")
    check("ra1", "", "!0000")
