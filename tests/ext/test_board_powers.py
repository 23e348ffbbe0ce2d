"""Defenders, a change of side, holes, hands and castling rights, and how the presets meet them."""

import pytest

from houserules import Game, HouserulesError, ext
from houserules.game.game import match_of
from houserules.testing import check_preset, hp_of, royals_of
from tests.playing import board, ending, hands, play, squares, standing, targets
from tests.sandbox import rule


def defenders(game, square):
    ctx = ext.Context(match_of(game).position)
    return {piece.square for piece in ctx.defenders(ctx.piece_at(square))}


def test_a_defender_could_capture_on_the_square_even_if_it_is_pinned():
    game = board("Ke1 Ne2 Pc2 Pd2 Ra3 Bc3 Rc1 kg8 re8")
    assert defenders(game, "c3") == squares("e2 d2 a3")


def test_defence_follows_the_rules_in_force():
    assert defenders(board("Ke1 Ph2 Na3 kh8", "wrap-board"), "a3") == {"h2"}

    @ext.only("rook")
    def override_piece_moves(self, ctx):
        return [ctx.move_to("h5")] if ctx.piece.square != "h5" else []

    game = board("Ke1 Ra1 Na3 Nh5 kh8", rule(override_piece_moves=override_piece_moves))
    assert (defenders(game, "a3"), defenders(game, "h5")) == (set(), {"a1"})


def test_a_condition_on_defenders_does_not_depend_on_itself():
    def modify_movement(self, ctx):
        ctx.lines = []

    frozen = rule(
        movement_applies=ext.only("rook")(lambda self, ctx: bool(ctx.defenders(ctx.piece))),
        modify_movement=ext.only("rook")(modify_movement),
    )
    game = board("Kh1 Ra3 Rc3 kh8", frozen)
    for move in ("Kg1", "Kg8", "Kh1", "Kh8"):
        game.play(move)
        assert targets(game, "a3") == targets(game, "c3") == set()


def turncoat():
    def on_after_capture(self, ctx):
        if not ctx.piece.is_a("king"):
            ctx.change_side(ctx.piece, "capture")

    return rule("turncoat", on_after_capture=on_after_capture)


def converting(square):
    def on_after_move(self, ctx):
        piece = ctx.piece_at(square)
        if piece and piece.color != ctx.color and ctx.move.to_square == "a2":
            ctx.change_side(piece, "spell")

    return rule(on_after_move=on_after_move)


def test_a_piece_that_changes_side_loses_its_castling_right_and_may_not_check_its_mover():
    game = board("Ke1 Ra1 ke8 rh8", converting("h8"), castling="k")
    game.play("Ra2")
    assert "Rh8" in standing(game) and " - - " in game.fen()
    game.undo()
    assert "rh8" in standing(game) and " k - " in game.fen()
    assert "e5" not in targets(board("Ke1 Ra5 kh8 ne5", turncoat()), "a5")


@pytest.mark.parametrize(("scope", "hp"), [("both", 2), ("white", 3), ("black", None)])
def test_it_keeps_its_wounds_and_has_hit_points_only_where_its_new_side_does(scope, hp):
    game = board("Ke1 Ra1 Bb1 ke8 nh7 pb7", f"piece-hp@{scope}:hp=3", converting("h7"))
    if scope != "white":
        play(game, "Bxh7 b6")
    game.play("Ra2")
    assert "Nh7" in standing(game) and hp_of(game, "h7") == hp


def test_a_royal_piece_that_changes_side_loses_the_game():
    game = board("Ke1 Ra1 ke8", converting("e8"))
    game.play("Ra2")
    assert ending(game) == ("white", "royal-loss")


def test_a_king_that_comes_to_a_side_with_none_is_crowned():
    game = board("Ra1 ke8 kh8", "royalty-transfer", converting("h8"))
    game.play("Ra2")
    assert (royals_of(game, "white"), royals_of(game, "black")) == (["h8"], ["e8"])


def test_the_last_of_a_type_dies_out_by_changing_side():
    game = board("Ke1 Ra1 ke8 ph7", "extinction-chess", converting("h7"))
    game.play("Ra2")
    assert ending(game) == ("white", "extinction")


def test_three_check_counts_what_is_left_when_every_rule_has_acted():
    game = board("Kb1 Ra1 ke8 na8", "three-check", turncoat())
    game.play("Rxa8")
    assert " 3+3 " in game.fen()


def test_a_pawn_that_changed_side_is_not_taken_en_passant():
    def on_after_move(self, ctx):
        if ctx.piece.is_a("pawn") and ctx.color == "white":
            ctx.change_side(ctx.piece, "step")

    game = board("Ka1 Pe2 Pd2 ke8 pf4", rule(on_after_move=on_after_move), "double-move")
    play(game, "Kb1 e4")
    assert not any(move.is_en_passant for move in game.legal_moves())


def digging():
    def on_piece_moved(self, ctx):
        if ctx.piece.is_a("knight") and ctx.is_free(ctx.origin):
            ctx.make_hole(ctx.origin)
        elif ctx.piece.is_a("king"):
            ctx.clear_hole("d4")

    return rule("digging", on_piece_moved=on_piece_moved)


def test_a_hole_stops_slides_and_drops_until_it_is_cleared():
    game = Game(fen="3r3k/8/8/8/3N4/8/8/K7[n] w", presets=["crazyhouse", digging()])
    game.play("Nb3")
    assert "/3*4/" in game.fen() and "d4" not in targets(game, None)
    assert targets(game, "d8") & squares("d5 d4 d3") == {"d5"}
    assert game.why_illegal("d8d4") == "There is a hole on d4, and nothing can stand in it."
    assert Game(fen=game.fen(), presets=game.presets).fen() == game.copy().fen() == game.fen()
    play(game, "Kg8 Kb1")
    assert "d1" in targets(game, "d8")


def test_no_rule_takes_a_hole_for_a_piece():
    game = board("Ka1 Nc4 Rh5 kg8 pd5 ph7", "atomic", digging())
    play(game, "Nb2 h6 Rxd5")
    ctx = ext.Context(match_of(game).position)
    assert ctx.is_hole("c4") and not ctx.pieces("neutral") and not ctx.piece_types("neutral")


def test_a_rule_that_uses_hands_gets_drops():
    def on_turn_start(self, ctx):
        ctx.set_hand(ctx.color, [*ctx.hand(ctx.color), "pawn"])

    game = board("Ke1 ke8", rule(uses_hands=True, on_turn_start=on_turn_start))
    play(game, "@e4 Kd8")
    assert hands(game) == "Pp"
    with pytest.raises(HouserulesError, match="uses_hands = True"):
        board("Ke1 ke8", rule("unsaid", on_turn_start=on_turn_start))


def granting():
    def on_piece_moved(self, ctx):
        if ctx.reason == "move":
            for king in ctx.pieces(ctx.piece.color, "king"):
                ctx.grant_castling(king, ctx.piece)

    return rule("granting", on_piece_moved=on_piece_moved)


def test_a_granted_right_is_played_written_stored_and_undone():
    game = board("Ke1 Rh5 ke8", granting())
    play(game, "Rh1 Kd8")
    assert " K - " in game.fen() and game.copy().play("O-O").is_castling
    game.undo()
    game.undo()
    assert " - - " in game.fen()


def test_a_grant_brings_no_lost_right_back_and_takes_none_away():
    game = board("Ke1 Ra1 Rh5 ke8", granting(), castling="Q")
    game.play("Rh1")
    assert " KQ - " in game.fen()
    play(game, "Kd8 Kd1 Ke8 Ke1 Kd8 Rg1")
    assert " K - " in game.fen()


def test_only_a_pair_that_could_castle_is_granted_the_right():
    game = board("Ke1 Nh3 Ra5 ke8", granting())
    play(game, "Ng1 Kd8 Ra2")
    assert " - - " in game.fen()


@pytest.mark.parametrize("make", [turncoat, digging, granting])
def test_each_keeps_the_engines_promises(make):
    presets = ["piece-hp@white:hp=1", "crazyhouse"]
    check_preset(make(), presets=presets, layouts=["los-alamos"], games=1, half_moves=30)
