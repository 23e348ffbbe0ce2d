"""What a game shows of its house rules: holes, marks, counters, long turns and pieces' notes."""

import pytest

from houserules import Game, HouserulesError
from houserules.game.game import match_of
from houserules.game.views import view
from houserules.game.views.guides import guide
from tests.game.house_rules import CHOSEN, DIG, EMPTY, FILL, action, block, pieces, rule

ATTACKED = {"type": "related", "how": "attacked-by"}
FRIGHT = block("block-move-type", moveType="any", target=pieces(types="pawn", where=ATTACKED))
QUEENS = {"type": "moves", "by": pieces(types="queen")}


def after(moves, *blocks, **setup):
    game = Game(rules=[rule("Ours", *blocks)], **setup)
    for move in moves.split(", "):
        game.play(move)
    return game


def test_a_hole_made_in_play_is_a_hole_and_no_piece():
    game = after("dig e4", DIG, FILL)
    match = match_of(game)
    assert (game.piece_at("e4"), len(game.pieces()), game.explain("e4")) == (None, 32, [])
    assert (view.board(match)["holes"], len(view.board(match)["pieces"])) == (["e4"], 32)
    assert "4  . . . . * . . ." in str(game)
    assert "hole on e4" in game._repr_svg_()
    assert guide.to_unfamiliar(match) == []
    with pytest.raises(HouserulesError, match="no piece on e4"):
        guide.to_piece(match, "e4")
    game.play("fill e4")
    assert "holes" not in view.board(match)


def test_the_boards_own_holes_stay_beside_those_of_play():
    game = after("dig e4", DIG, FILL, fen="4k3/p7/8/*7/8/8/P7/4K3 w")
    dug = view.empty_board(match_of(game))
    game.play("fill e4")
    assert view.empty_board(match_of(game), dug)["holes"] == ["a5"]
    assert dug["holes"] == ["a5", "e4"]


def test_a_mark_has_its_name_and_the_turns_that_it_has_left():
    game = after(
        "freeze e4, e5", action("Freeze", block("mark", name="Ice", on=CHOSEN, turns=3), on=EMPTY)
    )
    (mark,) = view.display(match_of(game))["squares"]
    assert (mark["square"], mark["label"], mark["turnsLeft"]) == ("e4", "Ice", 2)
    assert "Ice, 2 turns left (*): e4" in str(game)


def test_a_counter_is_written_as_a_whole_number():
    game = after("e4", block("on-move", block("add-to-attribute", attr="Steps", of="you", delta=1)))
    assert "Steps (White): 1\nSteps (Black): 0\n" in str(game)


def test_a_long_turn_counts_the_moves_that_were_earned_in_it():
    again = block("on-move", block("move-again"), target=pieces(types="knight"))
    game = after("e4", block("turn-length", moves=3), again)
    assert str(game).endswith("White to move (move 2 of 3).")
    game.play("Nf3")
    assert str(game).endswith("White to move (move 3 of 4).")


def test_a_paralysed_piece_says_so_and_by_which_rule():
    game = after("e4, Nf6", FRIGHT)
    (note,) = view.display(match_of(game))["notes"]
    assert (note["piece"], note["rule"], note["stuck"]) == (game.piece_at("e4").id, "Ours", True)
    assert note["text"].startswith("cannot move")
    assert guide.to_piece(match_of(game), "e4")["words"][0] == "It cannot move."


def test_a_long_rule_refuses_a_move_by_what_it_does_to_that_piece():
    game = after("e4, Nf6", FRIGHT, DIG, FILL)
    (note,) = view.display(match_of(game))["notes"]
    assert game.why_illegal("e5").endswith(f"under “Ours”. It {note['text']}.")


def test_a_guide_names_the_rule_that_keeps_a_piece_from_a_move_and_no_other():
    match = match_of(after("d4, d5", block("forbid", moves=QUEENS)))
    (sentence,) = guide.to_piece(match, "d8")["untold"]
    assert sentence.startswith("“Ours” keeps it from going to d7 or d6 at present. Queens may not")
    assert guide.to_piece(match, "b1")["untold"] == []
    assert guide.to_type(match, "queen")["untold"][0].startswith("“Ours” may forbid")


def test_a_hand_is_shown_once_it_holds_something():
    gift = block(
        "on-move", block("to-hand", do="give", types="pawn"), target=pieces(types="knight")
    )
    game = after("e4", gift)
    assert view.display(match_of(game))["reserves"] == []
    game.play("Nf6")
    (reserve,) = view.display(match_of(game))["reserves"]
    assert reserve == {"color": "black", "pieceType": "pawn", "count": 1}
