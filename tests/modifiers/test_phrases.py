import pytest

from houserules.modifiers import CustomModifier
from houserules.modifiers.phrases import phrases

HEAL = {"kind": "add-to-attribute", "params": {"attr": "Hp", "delta": 1}}
LEAP = {"kind": "add-movement", "params": {"betza": "N"}}
IF_A_PAWN = {
    "kind": "conditional",
    "params": {"condition": {"type": "piece-type", "pieceType": "pawn"}},
}


def told(*blocks):
    return {tuple(each["path"][1:]): each["text"] for each in phrases({"primitives": list(blocks)})}


def test_each_block_is_told_without_those_inside_it():
    branch = {**IF_A_PAWN, "children": [HEAL], "elseChildren": [LEAP]}
    assert told(
        {"kind": "on-capture", "children": [branch]}, {**IF_A_PAWN, "children": [LEAP]}
    ) == {
        (0,): "when it captures",
        (0, "children", 0): "if it is a pawn",
        (0, "children", 0, "children", 0): "it regains 1 HP",
        (0, "children", 0, "elseChildren", 0): "it can also move like a knight from then on",
        (1,): "while it is a pawn",
        (1, "children", 0): "it can also move like a knight",
    }


def test_a_block_that_cannot_be_read_costs_no_other_its_phrase():
    assert told({"kind": "explode", "children": [LEAP]}, 7, LEAP).keys() == {
        (0, "children", 0),
        (2,),
    }


def test_a_tree_that_holds_itself_is_told_up_to_the_limit():
    loop = {"kind": "on-move", "children": []}
    loop["children"].append(loop)
    assert len(told(loop)) == 50


def test_a_phrase_names_its_piece_as_the_whole_sentence_does():
    win = {"kind": "win-game"}
    branch = {**IF_A_PAWN, "target": "defender", "children": [win]}
    assert list(told({"kind": "on-capture", "children": [branch, HEAL]}).values()) == [
        "when it captures",
        "for the defender, if the defender is a pawn",
        "the defender's side wins",
        "this piece regains 1 HP",
    ]


@pytest.mark.parametrize(
    ("block", "presets"),
    [
        (LEAP, []),
        ({"kind": "on-capture", "children": [HEAL]}, ["piece-hp"]),
        ({"kind": "on-hit", "children": [LEAP]}, ["piece-hp"]),
        ({"kind": "reflect-damage", "params": {"fraction": 0.25}}, ["piece-hp"]),
    ],
)
def test_hit_points_are_asked_for_only_where_a_block_needs_them(block, presets):
    modifier = CustomModifier.from_dict({"name": "x", "primitives": [block]})
    assert modifier.needed_presets() == presets
