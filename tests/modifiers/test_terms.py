"""The terms of house rules, in custom modifiers."""

import copy
import pickle
from random import Random

import pytest

from houserules import Game, Profile, validate_profile
from houserules.game.game import match_of
from houserules.game.views.wording import describe_rules
from tests.modifiers.inventor import Inventor
from tests.modifiers.kit import add, block, profile, when


def test_a_profile_with_terms_can_be_copied_and_pickled_after_it_has_been_played():
    inventor = Inventor(Random(1))
    for _ in range(5):
        whole = Profile.from_dict(inventor.profile([inventor.modifier("m")]))
        validate_profile(whole)
        for twin in (copy.deepcopy(whole), pickle.loads(pickle.dumps(whole))):
            assert (twin, twin.to_json()) == (whole, whole.to_json())
    central = when({"type": "on-squares", "filter": ["centre"]}, block("add-movement", betza="N"))
    original = Profile.from_dict(profile(pawn=[central]))
    for twin in (original, pickle.loads(pickle.dumps(original))):
        game = Game(fen="4k3/8/8/8/4P3/8/8/4K3 w", profile=twin)
        assert "e4f6" in [move.uci() for move in game.legal_moves()]


RANGE = {"type": "attribute", "attr": "RangeBonus"}
LEFT_BY_A_PAWN = {"type": "origin", "piece": {"type": "pieces", "types": "pawn"}}


@pytest.mark.parametrize(
    "blocks",
    [
        [block("move-like", like="bishop", instead=True), block("add-movement", betza="R")],
        [
            block("on-move", add("RangeBonus")),
            block(
                "on-capture", when({"type": "compare", "left": RANGE, "op": ">", "right": 1}, add())
            ),
        ],
    ],
    ids=["its own moves were replaced", "a term reads the bonus"],
)
def test_a_block_that_counts_through_a_new_block_or_term_is_not_called_idle(blocks):
    assert validate_profile(profile(rook=blocks)).warnings == []


def test_a_type_that_a_term_names_can_come_into_the_game():
    turns = block("on-move", block("transform-piece", pieceType=["amazon", "queen"]))
    assert validate_profile(profile(rook=[turns], amazon=[block("on-move", add())])).warnings == []


def test_what_a_house_rule_fills_counts_for_a_modifier():
    hardens = block("on-move", add("DamageResistance", 0.5))
    tough = when({"type": "attr", "attr": "DamageResistance", "op": ">", "value": 0})
    tough["children"] = [block("add-movement", betza="N")]
    game = Game(rules=[{"name": "Hard", "blocks": [hardens]}], profile=profile(rook=[tough]))
    assert any("like a knight" in line for line in describe_rules(match_of(game)))


def test_a_target_can_ask_for_the_square_that_a_piece_has_just_left():
    behind = {"type": "pieces", "types": "knight", "on": {"type": "around", "of": LEFT_BY_A_PAWN}}
    tally = block("on-turn-end", add(target=behind))
    game = Game(profile=profile(king=[tally]))
    game.play("a4")
    assert (game.piece_at("b1").get("Count"), game.piece_at("g1").get("Count")) == (1, None)
