"""The blocks for hands, capturing in place, lasting en passant, draw counts and barred squares."""

from random import Random

import pytest

from houserules import Game, HouserulesError
from houserules.house import HouseRule, narrate_rule
from houserules.testing.audit import Audit
from tests.modifiers.kit import block, profile
from tests.playing import board, ending, hands, play, squares, standing, targets

PAWNS = {"type": "pieces", "types": "pawn"}


def rules(*blocks, scope="both"):
    return [{"name": "Trial", "scope": scope, "blocks": list(blocks)}]


def under(pieces, *blocks, presets=(), scope="both", **settings):
    return board(pieces, *presets, setup={"rules": rules(*blocks, scope=scope)}, **settings)


def on(trigger, child, target=None):
    return {"kind": trigger, "children": [{**child, **({"target": target} if target else {})}]}


def hand(**params):
    return {"kind": "to-hand", "params": params}


def test_a_captured_piece_can_go_back_to_its_owners_hand_as_what_it_was():
    game = under("Ke1 Pa7 kh5 rh8", on("on-captured", hand(side="owner")))
    assert "the queen on a8 goes to White's hand" in play(game, "a8=Q Rxa8").lines[0]
    assert hands(game) == "P" and game.play("@e4").san == "@e4"


def test_a_living_piece_leaves_the_board_for_the_hand_but_no_royal_one():
    game = under("Ke1 Nb1 ke8", on("on-move", hand()))
    play(game, "Nc3 Kd8")
    assert (standing(game), hands(game)) == ({"Ke1", "kd8"}, "N")


def test_a_piece_may_not_leave_for_the_hand_if_that_bares_its_king():
    assert targets(under("Ke1 Re2 ke8 re7", on("on-move", hand())), "e2") == {"e7"}


def test_pieces_are_given_up_to_a_full_hand_and_never_a_royal_one():
    gift = hand(do="give", types=["pawn", "rook", "king"], count=2)
    assert hands(under("Ke1 ke8", on("on-start", gift), scope="black")) == "rrpp"
    game = under("Ke1 ke8", on("on-turn-start", hand(do="give", types="pawn", count=60)))
    play(game, "Kd1 Kd8")
    assert hands(game) == "P" * 99 + "p" * 60


@pytest.mark.parametrize(
    ("params", "left"), [({}, "npp"), ({"count": 2}, "pp"), ({"types": "pawn", "count": 5}, "qn")]
)
def test_the_best_pieces_are_taken_away_first(params, left):
    theft = on("on-move", hand(do="take", side="opponent", **params))
    game = Game(fen="4k3/8/8/8/8/8/8/4K3[qnpp] w", rules=rules(theft))
    game.play("Kd1")
    assert hands(game) == left


def test_a_modifier_brings_the_hands_too():
    loot = on("on-capture", hand(), "defender")
    game = board("Ke1 Ra1 ke8 na5", profile=profile(rook=[loot]))
    assert play(game, "Rxa5 Kd8 N@c3").san == "N@c3"


def test_the_hands_pass_from_a_preset_to_a_house_rule():
    game = Game(fen="4k3/8/8/8/8/8/8/4K3[Q] w", presets=["crazyhouse"])
    game.set_rules(rules(on("on-captured", hand())))
    game.set_presets([])
    assert hands(game) == "Q"
    game.set_rules([])
    assert "[" not in game.fen()


@pytest.mark.parametrize(
    ("params", "words"), [({"do": "give"}, "say which type"), ({"count": 2}, "goes as it is")]
)
def test_params_that_do_not_fit_are_refused(params, words):
    with pytest.raises(HouserulesError, match=words):
        Game(rules=rules(on("on-move", hand(**params))))


@pytest.mark.parametrize(
    ("params", "words"),
    [
        ({"side": "opponent"}, "goes to your opponent's hand"),
        ({"do": "give", "types": ["pawn", "rook"], "count": 2}, "get 2 pawns and 2 rooks in hand"),
        (
            {"do": "give", "types": {"type": "lost"}},
            "you get a piece of a type that you have lost in hand",
        ),
        ({"do": "take", "side": "black"}, "Black loses the best piece from Black's hand"),
    ],
)
def test_it_says_what_it_does(params, words):
    assert words in narrate_rule(HouseRule.from_dict(rules(on("on-move", hand(**params)))[0]))


def test_the_chosen_pieces_capture_in_place():
    game = under("Ke1 Pb7 Rh1 ke6 na8 nh5", {"kind": "capture-in-place", "target": PAWNS})
    play(game, "bxa8 Kd6 Rxh5")
    assert standing(game) == {"Ke1", "Pb7", "Rh5", "kd6"}


def test_lasting_en_passant_holds_for_the_sides_in_scope():
    for scope, is_open in [("white", True), ("black", False)]:
        lasting = {"kind": "lasting-en-passant"}
        game = under("Ke1 Pb2 ke8 pa4", lasting, presets=["double-move"], scope=scope)
        play(game, "b4 Kd1")
        assert ("b3" in targets(game, "a4")) == is_open


def test_an_ending_comes_at_its_count():
    game = Game(rules=rules(block("ending", when="repetition", result="lose", count=2)))
    play(game, "Nf3 Nf6 Ng1 Ng8")
    assert ending(game) == ("white", "repetition")
    game = Game(rules=rules(block("ending", when="move-clock", result="draw", count=2)))
    play(game, "Nf3 Nf6 Nc3 Nc6")
    assert ending(game) == (None, "move-clock")


LEAP = {
    "kind": "move-like",
    "params": {"like": "knight", "notOnto": ["first-rank", "last-rank", "h4"]},
    "target": PAWNS,
}


def test_a_borrowed_move_neither_lands_nor_checks_where_it_is_barred():
    game = under("Ka1 Pg2 Pf6 kg8", LEAP, turn="black")
    assert not game.is_check()
    game.play("Kh8")
    assert targets(game, "g2") == squares("g3 g4 f4 e3")
    assert "(but not onto its first rank, the last rank or h4)" in narrate_rule(game_rule(LEAP))


def test_a_pawn_that_borrows_a_move_still_promotes_by_its_own():
    assert targets(under("Ka1 Pb7 kh5", LEAP), "b7") == squares("b8 a5 c5 d6")


def game_rule(*blocks):
    return HouseRule.from_dict(rules(*blocks)[0])


def test_together_they_keep_the_engines_promises():
    blocks = [LEAP, {"kind": "capture-in-place"}, {"kind": "lasting-en-passant"}]
    blocks.append(on("on-captured", hand(side="owner")))
    audit = Audit({"presets": ["double-move"], "rules": rules(*blocks)})
    rng = Random(0)
    while len(audit.game.move_log) < 30 and audit.game.result is None:
        audit.play_at_random(rng)
    audit.finish()
